// Measures what going through a scanned book, page by page, does to the memory of a process.
import sharp from 'sharp';
import { markdownTable } from '../../table.mjs';
import { hosts, memoryOf } from './hosts.mjs';
import { pdfOf } from './pdf.mjs';

const [pages, stretchPages] = [300, 50];

/** @param {import('./memory.mjs').Save} save @param {string} scan the path of the picture on every page */
export async function printBook(save, scan) {
  const book = pdfOf(Array(pages).fill(await sharp(scan).resize(1700).jpeg({ quality: 90 }).toBuffer()));
  const path = save('book.pdf', book);
  const rows = [];
  for (const name of /** @type {const} */ (['Node, fixed mmap threshold', 'Chromium'])) {
    const host = await hosts[name]();
    for (let first = 1; first <= pages; first += stretchPages) {
      const begun = performance.now();
      await host.turnPages(path, first, stretchPages);
      rows.push({
        [`pages of a ${Math.round(book.length / 1e6)} MB scan`]: `${first} to ${first + stretchPages - 1}`,
        in: name,
        'ms a page': ((performance.now() - begun) / stretchPages).toFixed(0),
        'RSS, MB': memoryOf(host).now,
      });
    }
    await host.close();
  }
  console.log(`${markdownTable(rows)}\n`);
}
