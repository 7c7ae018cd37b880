// The page's sample screenshot and book page, with their true placements in reading order, and a PDF made of them.
import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { root } from '../../scripts/process.mjs';

const labels = JSON.parse(readFileSync(join(root, 'tests/fixtures/diagrams.json'), 'utf8'));

export const [screenshot, book] = ['screenshot.jpg', 'book.jpg'].map((name) => {
  const path = join(root, 'web/public/samples', name);
  return { ...labels[name], path, bytes: readFileSync(path) };
});

export const blankPage = await sharp({ create: { width: 60, height: 80, channels: 3, background: 'white' } })
  .jpeg()
  .toBuffer();

/** Zeros are white space to a PDF, and take no room on the disk. */
export function savePadded(path, pdf, bytes) {
  writeFileSync(path, pdf);
  truncateSync(path, bytes);
  appendFileSync(path, pdf.subarray(pdf.lastIndexOf('startxref')));
}

/** `pictures` has a JPEG by page number. The other pages are blank. */
export const pdfWith = (length, pictures) =>
  pdfOf(Array.from({ length }, (_, index) => pictures[index + 1] ?? blankPage));
