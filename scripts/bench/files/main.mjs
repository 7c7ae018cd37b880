// The parts of the bench that read files as people bring them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../process.mjs';
import { printBook } from './book.mjs';
import { heic, labels, largeForms } from './forms.mjs';
import { printLongTasks } from './long-tasks.mjs';
import { printLargePhotos, printMixedReads, printRefusals } from './memory.mjs';
import { pdfOf } from './pdf.mjs';

const folder = join(root, 'build/bench-files');
const sheet = join(root, 'web/public/samples/sheet.jpg');

/** @type {import('./memory.mjs').Save} */
function save(name, bytes) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** @param {import('../rounds.mjs').Bench} bench */
export async function benchLarge({ reader }) {
  await printLargePhotos(save, labels.wood.fen);
  await printRefusals(reader, heic('tiled'));
  await printBook(save, join(root, 'web/public/samples/book.jpg'));
}

export const benchMixed = () => printMixedReads(save);

export async function benchPage() {
  const { JPEG, HEIC } = await largeForms();
  await printLongTasks([
    ['a JPEG of 48 megapixels', 'board', save('large.jpg', JPEG)],
    ['a HEIC of 48 megapixels', 'board', save('large.heic', HEIC)],
    ['a scoresheet', 'sheet', sheet],
    ["a scoresheet's PDF", 'sheet', save('sheet.pdf', pdfOf([readFileSync(sheet)]))],
  ]);
}
