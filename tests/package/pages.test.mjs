import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import { book, pdfWith, savePadded } from '../fixtures/diagram-samples.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
const folder = mkdtempSync(join(tmpdir(), 'chesslens-'));
after(async () => {
  await reader.dispose();
  rmSync(folder, { recursive: true });
});

const thick = pdfWith(1200, { 7: book.bytes, 1200: wood.bytes });

test('any page of a thick book can be counted, decoded and read', async () => {
  assert.deepEqual([await reader.countPages(thick), await reader.countPages(wood.path)], [1200, 1]);
  const pictures = await reader.decodePictures(thick, { page: 1200 });
  assert.equal(pictures.length, 1);
  assert.equal(placementOf((await reader.readBoard(pictures[0].blob)).fen), wood.fen);
  assert.equal(placementOf((await reader.readBoard(thick, { page: 1200 })).fen), wood.fen);
  const boards = await reader.readBoards(thick, { page: 7, turn: 'b' });
  assert.deepEqual(
    boards.map(({ fen }) => fen.split(' ', 2)),
    book.fens.map((placement) => [placement, 'b']),
  );
  assert.deepEqual(await reader.readBoards(thick, { page: 1 }), []);
});

test('a page that is not there, or not named, is refused', async () => {
  for (const method of ['readBoard', 'readBoards', 'decodePictures']) {
    const refused = (file, page, message) =>
      assert.rejects(reader[method](file, { page }), { code: 'invalid-argument', message }, method);
    for (const page of [0, 1.5, '2', Number.NaN]) await refused(thick, page, /counted from 1/);
    await refused(thick, 1201, /no page 1201.*has 1200/);
    await refused(wood.bytes, 2, /has only one/);
  }
  await assert.rejects(reader.readBoards(thick), { code: 'invalid-argument', message: /1200 pages.*`page`/ });
  await assert.rejects(reader.countPages(pdfWith(10_001, {})), { code: 'too-large', message: /10000 pages/ });
});

test('a PDF may be heavier than a picture, up to 500 MB', async () => {
  const path = join(folder, 'heavy.pdf');
  savePadded(path, pdfWith(2, { 2: wood.bytes }), 120e6);
  assert.equal(placementOf((await reader.readBoard(path, { page: 2 })).fen), wood.fen);
  truncateSync(path, 500e6 + 1);
  await assert.rejects(reader.countPages(path), { code: 'too-large', message: /500 MB/ });
  for (const heavy of [new Uint8Array(100e6 + 1), new Blob([new Uint8Array(100e6 + 1)])]) {
    await assert.rejects(reader.countPages(heavy), { code: 'too-large', message: /100 MB/ });
  }
});

test('readBoards can be aborted while it runs, and the reader works on', async () => {
  await reader.preload('board');
  await assert.rejects(reader.readBoards(book.bytes, { signal: AbortSignal.timeout(200) }), { name: 'TimeoutError' });
  assert.equal(placementOf((await reader.readBoard(wood.bytes)).fen), wood.fen);
});
