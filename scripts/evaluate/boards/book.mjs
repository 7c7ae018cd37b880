// Scores the reading of whole books.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createReader } from 'chesslens';
import { pdfOf } from '../../bench/files/pdf.mjs';
import { dataFolder, setLabels } from '../../data.mjs';
import { markdownTable } from '../../table.mjs';
import { heldOutLabels, placementOf } from './held-out.mjs';

/** @import { BoardReading, Reader } from 'chesslens' */
/** @typedef {{ fen: string, number: number, turn: string, shown: boolean }} Printed */

/** Each page's boards. @param {Reader} reader @param {(string | Uint8Array)[]} files */
async function readBooks(reader, files) {
  const pages = [];
  for (const file of files) for await (const { boards } of reader.readBook(file)) pages.push(boards);
  return pages;
}

/** @param {string} given @param {Printed[][]} truths @param {BoardReading[][]} pages */
function rowOf(given, truths, pages) {
  const all = truths.flatMap((page, index) =>
    page.map((truth, place) => {
      const reading = pages[index]?.at(place);
      const [placement, turn] = reading?.fen.split(' ') ?? [];
      const [digits] = reading?.label?.match(/\d+/) ?? [];
      const side = reading?.turnFrom === 'assumed' ? undefined : turn;
      return { ...truth, exact: placement === truth.fen, reliable: reading?.reliable, digits, side };
    }),
  );
  const count = (/** @type {(one: (typeof all)[number]) => unknown} */ holds) => all.filter(holds).length;
  return {
    given,
    diagrams: all.length,
    found: pages.flat().length,
    exact: count(({ exact }) => exact),
    reliable: count(({ reliable }) => reliable),
    misreads: count(({ exact, reliable }) => reliable && !exact),
    'with their number': count(({ digits, number }) => Number(digits) === number),
    'with another': count(({ digits, number }) => digits && Number(digits) !== number),
    'side right': `${count(({ side, turn, shown }) => shown && side === turn)} of ${count(({ shown }) => shown)}`,
    'side wrong': count(({ side, turn }) => side && side !== turn),
  };
}

/** Its problems are numbered from 1, and each is for White to solve. @param {Reader} reader */
async function realRows(reader) {
  const labels = setLabels(join(dataFolder, 'diagrams/book'));
  const decoded = await reader.decodePictures(labels[0].path);
  const pictures = await Promise.all(decoded.map(async ({ blob }) => Buffer.from(await blob.arrayBuffer())));
  let number = 0;
  const truths = pictures.map((_, index) =>
    (labels.find(({ page }) => page === index + 1)?.fens ?? []).map((/** @type {string} */ fen) => ({
      fen,
      number: ++number,
      turn: 'w',
      shown: true,
    })),
  );
  return [
    rowOf('the PDF', truths, await readBooks(reader, [labels[0].path])),
    rowOf('a PDF of its pictures', truths, await readBooks(reader, [pdfOf(pictures)])),
    rowOf('each picture alone', truths, await readBooks(reader, pictures)),
  ];
}

/** @param {Reader} reader */
async function composedRows(reader) {
  const labels = await heldOutLabels('models.diagrams.books', 'books_held_out', () => ({ set: 'composed' }));
  const pages = labels.map(({ path }) => ({ path, ...JSON.parse(readFileSync(path.replace(/jpg$/, 'json'), 'utf8')) }));
  const truths = pages.map(({ boards }) =>
    boards.map((/** @type {Printed & { squares: string }} */ board) => ({ ...board, fen: placementOf(board.squares) })),
  );
  const books = [...new Set(pages.map(({ book }) => book))].map((own) =>
    pdfOf(pages.filter(({ book }) => book === own).map(({ path }) => readFileSync(path))),
  );
  const alone = pages.map(({ path }) => path);
  return [
    rowOf('composed books', truths, await readBooks(reader, books)),
    rowOf('each composed page alone', truths, await readBooks(reader, alone)),
  ];
}

export async function evaluateBook() {
  const reader = await createReader();
  for (const rowsOf of [realRows, composedRows]) console.log(`${markdownTable(await rowsOf(reader))}\n`);
  await reader.dispose();
}
