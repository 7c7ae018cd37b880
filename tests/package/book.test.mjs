// A whole book, page after page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader } from 'chesslens';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { dataFolder, setLabels } from '../../scripts/data.mjs';
import { book } from '../fixtures/diagram-samples.mjs';
import { captionedPdf, printed } from '../fixtures/marked-diagrams.mjs';
import { needsData, placementOf } from '../fixtures/samples.mjs';
import { chesslensWith } from './command.mjs';

const reader = await createReader();
after(() => reader.dispose());

const [white, black] = ['White to move', 'Black to move'];
// The second page is numbered down its columns.
const pdf = captionedPdf(
  'The rook belongs behind the passed pawn, whoever may own it.',
  [
    ['No. 9', white],
    ['No. 11', black],
    ['No. 10', black],
    ['No. 12', white],
  ],
  [['No. 13', black]],
);

async function pagesOf(file, options) {
  const pages = [];
  for await (const page of reader.readBook(file, options)) pages.push(page);
  return pages;
}

const summaryOf = ({ page, boards }) => [page, ...boards.map(({ label, fen }) => `${label} ${fen.split(' ')[1]}`)];

test('every page comes in turn, with its boards in the order of their numbers', async () => {
  assert.deepEqual((await pagesOf(pdf)).map(summaryOf), [
    [1],
    [2, 'No. 9 w', 'No. 10 b', 'No. 11 b', 'No. 12 w'],
    [3, 'No. 13 b'],
  ]);
});

test('chosen pages come as they were listed, and a picture with no text is one page, row by row', async () => {
  assert.deepEqual((await pagesOf(pdf, { pages: [3, 1], turn: 'w' })).map(summaryOf), [[3, 'No. 13 w'], [1]]);
  const pages = await pagesOf(book.path);
  assert.deepEqual(
    pages.map(({ boards }) => boards.map(({ fen }) => placementOf(fen))),
    [book.fens],
  );
});

test('pages that the book lacks are refused before any is read, and so is what is no book', async () => {
  const first = (file, options) => reader.readBook(file, options)[Symbol.asyncIterator]().next();
  for (const pages of [[1, 4], [0], [1.5], [null], 2, '1-3'])
    await assert.rejects(first(pdf, { pages }), { code: 'invalid-argument' }, String(pages));
  await assert.rejects(first(Buffer.from('1. e4 e5')), { code: 'unsupported-image' });
});

test('an abort ends the loop, and the bytes are taken as they were at the call', async () => {
  const [bytes, stop, seen] = [Buffer.from(pdf), new AbortController(), []];
  const pages = reader.readBook(bytes, { signal: stop.signal });
  bytes.fill(0);
  const loop = async () => {
    for await (const { page } of pages) {
      seen.push(page);
      stop.abort();
    }
  };
  await assert.rejects(loop, { name: 'AbortError' });
  assert.deepEqual(seen, [1]);
});

test('the command makes a PGN of the book that chess.js loads', () => {
  const { stdout, status } = chesslensWith({ input: pdf }, 'board', '--all', '--format', 'pgn', '-');
  const games = stdout.split(/(?=\[Event )/).map((pgn) => {
    const game = new Chess();
    game.loadPgn(pgn);
    assert.equal(placementOf(game.fen()), printed.fen);
    return [game.getHeaders().Source, game.getHeaders().Label, game.turn()].join(' | ');
  });
  assert.deepEqual(games, [
    'standard input, page 2, board 1 | No. 9 | w',
    'standard input, page 2, board 2 | No. 10 | b',
    'standard input, page 2, board 3 | No. 11 | b',
    'standard input, page 2, board 4 | No. 12 | w',
    'standard input, page 3, board 1 | No. 13 | b',
  ]);
  assert.equal(status, 0);
});

test('a real book whose black kings and rooks are half white teaches itself, from any page on', needsData, async () => {
  const labels = setLabels(join(dataFolder, 'diagrams/book'));
  const fensOf = (pages) => pages.flatMap(({ boards }) => boards.map(({ fen }) => fen));
  const pages = await pagesOf(labels[0].path, { pages: labels.map(({ page }) => page) });
  const truths = labels.flatMap(({ fens }) => fens);
  const wrong = fensOf(pages).filter((fen, index) => placementOf(fen) !== truths[index]);
  assert.equal(fensOf(pages).length, truths.length);
  assert.ok(wrong.length <= 1, wrong.join('\n'));
  assert.deepEqual(await pagesOf(readFileSync(labels[0].path), { pages: [pages[1].page] }), [pages[1]]);
});

test('a page that cannot be read fails in its own turn, and not before', async () => {
  let scans = 0;
  const whole = pdfOf(Array(3).fill(printed.bytes)).toString('latin1');
  const enlarged = (size) => (++scans === 2 ? '/Width 60000 /Height 60000' : size);
  const file = Buffer.from(whole.replace(/\/Width 330 \/Height 330/g, enlarged), 'latin1');
  assert.deepEqual(
    (await pagesOf(file, { pages: [1, 3] })).map(({ boards }) => placementOf(boards[0].fen)),
    [printed.fen, printed.fen],
  );
  await assert.rejects(pagesOf(file), { code: 'too-large' });
});
