import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { root } from '../../scripts/process.mjs';
import { documentTests } from '../fixtures/document-tests.mjs';
import { animationOf, flat, scanOf, slowPdf } from '../fixtures/documents.mjs';
import { assertLooksLike } from '../fixtures/likeness.mjs';
import { club, placementOf, sheet, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
const folder = mkdtempSync(join(tmpdir(), 'chesslens-'));
after(async () => {
  await reader.dispose();
  rmSync(folder, { recursive: true });
});

async function decodePictures(file, { page, abortAfterMs } = {}) {
  const pictures = await reader.decodePictures(file, {
    page,
    signal: abortAfterMs && AbortSignal.timeout(abortAfterMs),
  });
  return Promise.all(pictures.map(async (one) => ({ ...one, bytes: Buffer.from(await one.blob.arrayBuffer()) })));
}

for (const [name, check] of Object.entries(documentTests)) {
  test(name, () => check({ ...reader, decodePictures }, ['webp']));
}

test('a photo without its end marker gives its FEN', async () => {
  assert.equal(placementOf((await reader.readBoard(wood.bytes.subarray(0, -2))).fen), wood.fen);
});

test("a TIFF's pages count as pages of the game", async () => {
  const { width, height } = await sharp(sheet.bytes).metadata();
  // Each of the sheet's two columns of moves is a page.
  const cut = 310;
  const columns = [
    { left: 0, width: cut },
    { left: cut - 8, width: width - cut + 8 },
  ];
  const pages = columns.map((part) =>
    sharp(sheet.bytes)
      .extract({ ...part, top: 0, height })
      .png()
      .toBuffer(),
  );
  const both = await scanOf(await Promise.all(pages));
  const { moves } = await reader.readScoresheet(both);
  assert.deepEqual([moves.map(({ san }) => san), moves.at(-1).cell.page], [sheet.moves, 1]);
  const blank = await flat('white').png().toBuffer();
  await assert.rejects(reader.readScoresheet(await scanOf(Array(13).fill(blank))), { code: 'too-large' });
  await assert.rejects(reader.readBoard(both), { code: 'invalid-argument', message: /^This file has 2 pages/ });
});

test('each frame of a GIF gives its own board', async () => {
  const frames = [wood, club].map(({ bytes }) => sharp(bytes).resize(1000, 900, { fit: 'contain' }).png().toBuffer());
  const gif = await animationOf(await Promise.all(frames), 'gif');
  assert.equal(placementOf((await reader.readBoard(gif, { page: 1 })).fen), wood.fen);
  assert.equal(placementOf((await reader.readBoard(gif, { page: 2 })).fen), club.fen);
  await assert.rejects(reader.readBoard(gif), { code: 'invalid-argument', message: /has 2 pages/ });
});

test('an SVG, which only sharp knows, is still read', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48"><path d="M0 0h64v48H0" fill="tan"/></svg>';
  await assertLooksLike((await decodePictures(Buffer.from(svg)))[0], await flat('tan').png().toBuffer(), 'SVG');
});

test('a file or a buffer that has changed is read anew, though its size and its date are the same', async () => {
  const scans = await Promise.all(['red', 'blue'].map((colour) => flat(colour).jpeg().toBuffer()));
  const versions = [pdfOf(scans), pdfOf(scans.toReversed())];
  const [path, buffer] = [join(folder, 'book.pdf'), Buffer.alloc(versions[0].length)];
  for (const [index, version] of versions.entries()) {
    writeFileSync(path, version);
    utimesSync(path, 1e9, 1e9);
    await assertLooksLike((await decodePictures(path, { page: 1 }))[0], scans[index], `file ${index}`);
  }
  for (const [index, version] of versions.entries()) {
    version.copy(buffer);
    await assertLooksLike((await decodePictures(buffer, { page: 1 }))[0], scans[index], `buffer ${index}`);
  }
});

test('a process ends with a document open, also after an abort, and when its reader is disposed of in mid-page', () => {
  const slow = join(folder, 'slow.pdf');
  writeFileSync(slow, slowPdf());
  const program = `import { createReader } from 'chesslens';
    const [idle, disposed, slow] = [await createReader(), await createReader(), process.argv[1]];
    await Promise.all([idle.countPages(slow), disposed.countPages(slow)]);
    const drawing = disposed.decodePictures(slow).catch(({ code }) => code);
    console.log(await idle.decodePictures(slow, { signal: AbortSignal.timeout(500) }).catch(({ name }) => name));
    await disposed.dispose();
    console.log(await drawing, await idle.countPages(slow));`;
  const options = { cwd: root, encoding: 'utf8', timeout: 120_000 };
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program, slow], options);
  assert.equal(output, 'TimeoutError\ninvalid-argument 2\n');
});
