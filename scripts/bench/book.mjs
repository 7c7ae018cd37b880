// Reads a book of 300 pages, to see that time and memory stay flat.
import { join } from 'node:path';
import sharp from 'sharp';
import { root } from '../process.mjs';
import { markdownTable } from '../table.mjs';
import { pdfOfObjects, stream } from './files/pdf.mjs';
import { Stopwatch } from './rounds.mjs';

const [stretches, stretchPages] = [6, 50];
const pagesPerYardstick = 5;
const prose = "(The rook belongs behind the passed pawn, whoever may own it, and the king goes to the centre.) '";

/** Each page of diagrams has its own copy of the sample's scan. @param {('text' | 'diagrams')[]} pages */
export async function bookOf(pages) {
  const { data, info } = await sharp(join(root, 'web/public/samples/book.jpg')).toBuffer({ resolveWithObject: true });
  const format = `/Width ${info.width} /Height ${info.height} /ColorSpace /DeviceRGB /BitsPerComponent 8`;
  const height = (595 * info.height) / info.width;
  const objects = pages.flatMap((kind, index) => [
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${5 + 3 * index} 0 R
      /Resources << /Font << /Type 3 0 R >> /XObject << /Scan ${6 + 3 * index} 0 R >> >> >>`,
    stream(
      '',
      kind === 'text'
        ? `BT /Type 11 Tf 13.5 TL 60 790 Td ${Array(52).fill(prose).join('\n')} ET`
        : `595 0 0 ${height} 0 ${842 - height} cm /Scan Do`,
    ),
    kind === 'text' ? 'null' : stream(`/Subtype /Image ${format} /Filter /DCTDecode`, data.toString('latin1')),
  ]);
  const pdf = pdfOfObjects([
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 3 * index} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman >>',
    ...objects,
  ]);
  return new Blob([pdf]);
}

/** Every other page has four diagrams. @param {import('./rounds.mjs').Bench} bench */
export async function benchBook({ reader, yardstick }) {
  const book = await bookOf(
    Array.from({ length: stretches * stretchPages }, (_, at) => (at % 2 ? 'diagrams' : 'text')),
  );
  const pages = reader.readBook(book)[Symbol.asyncIterator]();
  const rows = [];
  for (let stretch = 0; stretch < stretches; stretch++) {
    const watch = new Stopwatch();
    let diagrams = 0;
    for (let page = 0; page < stretchPages; page++) {
      diagrams += (await watch.time('pages', () => pages.next())).value.boards.length;
      if (page % pagesPerYardstick === 0) await watch.time('yardsticks', yardstick);
    }
    rows.push({
      pages: `${stretch * stretchPages + 1} to ${(stretch + 1) * stretchPages}`,
      diagrams,
      'ms a page': (watch.round.pages / stretchPages).toFixed(0),
      yardsticks: (watch.round.pages / watch.round.yardsticks / pagesPerYardstick).toFixed(2),
      'RSS, MB': (process.memoryUsage.rss() / 1e6).toFixed(0),
    });
  }
  console.log(`${markdownTable(rows)}\n`);
}
