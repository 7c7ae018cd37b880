import assert from 'node:assert/strict';
import { appendFileSync, copyFileSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import { claiming, heic } from '../../scripts/bench/files/forms.mjs';
import { mixedReads } from '../../scripts/bench/files/mixed.mjs';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { dist } from '../../scripts/package.mjs';
import { flat } from '../fixtures/documents.mjs';
import { testPictures } from '../fixtures/picture-tests.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
const folder = mkdtempSync(join(tmpdir(), 'chesslens-'));
after(async () => {
  await reader.dispose();
  rmSync(folder, { recursive: true });
});

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

testPictures({
  ...reader,
  async decodePictures(file) {
    const pictures = await reader.decodePictures(file);
    return Promise.all(pictures.map(async (one) => ({ ...one, bytes: Buffer.from(await one.blob.arrayBuffer()) })));
  },
  mixedReads: (...args) => mixedReads(reader, ...args),
});

test("a file's name does not matter", async () => {
  const files = { 'IMG_1.JPG': heic('tiled'), 'IMG_2.HEIC': wood.bytes, 'scan[1]': pdfOf([wood.bytes]) };
  for (const [name, bytes] of Object.entries(files)) {
    assert.equal(placementOf((await reader.readBoard(saved(name, bytes))).fen), wood.fen, name);
  }
});

test('a picture that is too large is refused without waiting for the worker or a model', async (context) => {
  const bare = await createReader({ assets: join(folder, 'nowhere') });
  context.after(() => bare.dispose());
  const heavy = saved('heavy.jpg', wood.bytes);
  truncateSync(heavy, 100_000_001);
  const wide = await claiming(20_000, 20_000);
  for (const picture of [heavy, wide, saved('wide.jpg', wide)]) {
    await assert.rejects(bare.readScoresheet(picture), { code: 'too-large' });
  }
});

test('each decoder loads only for its own format, and libheif can be replaced', async (context) => {
  const bare = await createReader({ assets: folder });
  context.after(() => bare.dispose());
  assert.equal((await bare.decodePictures(wood.bytes)).length, 1);
  const files = {
    'libheif.js': heic('plain'),
    'pdfium.wasm': pdfOf([wood.bytes]),
    'formats.js': await flat('tan').gif().toBuffer(),
    'mozjpeg.wasm': wood.bytes.subarray(0, -2),
  };
  for (const [asset, file] of Object.entries(files)) {
    await assert.rejects(bare.decodePictures(file), { code: 'asset-load', message: new RegExp(asset) });
    copyFileSync(join(dist, 'assets', asset), join(folder, asset));
    if (asset === 'libheif.js') appendFileSync(join(folder, asset), '\n// Another build.\n');
    assert.equal((await bare.decodePictures(file)).length, 1);
  }
});
