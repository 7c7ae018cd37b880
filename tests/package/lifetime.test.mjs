import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createReader } from 'chesslens';
import { dist } from '../../scripts/package.mjs';
import { frames, moves } from '../fixtures/frames.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';

test('preload reports rising progress up to the total', async () => {
  const reports = [];
  const reader = await createReader({ onProgress: (progress) => reports.push(progress) });
  await reader.preload('board');
  await reader.dispose();
  const loaded = reports.map((report) => report.loaded);
  assert.deepEqual(
    loaded,
    loaded.toSorted((a, b) => a - b),
  );
  assert.deepEqual([loaded[0], loaded.at(-1)], [0, reports[0].total]);
});

const screenshot = wood.path.replace('wood.jpg', 'screenshot.jpg');

test('missing assets reject with asset-load, and a later call tries again', async (context) => {
  const assets = mkdtempSync(join(tmpdir(), 'chesslens assets '));
  context.after(() => rmSync(assets, { recursive: true }));
  const reader = await createReader({ assets });
  await assert.rejects(reader.readBoard(wood.path), { code: 'asset-load' });
  cpSync(join(dist, 'assets'), assets, { recursive: true });
  assert.equal(placementOf((await reader.readBoard(wood.path)).fen), wood.fen);
  await reader.dispose();
});

test('dispose rejects the calls that are running, and later ones', async () => {
  const reader = await createReader();
  const running = assert.rejects(reader.readBoard(wood.path), /disposed/);
  await reader.dispose();
  await running;
  await assert.rejects(reader.preload('board'), /disposed/);
  await reader.dispose();
});

test('each asset is loaded once, by the first call that needs it', async () => {
  let loads = [];
  const reader = await createReader({ onProgress: ({ loaded, total }) => loaded === 0 && loads.push(total) });
  const assertLoads = async (work, ...downloads) => {
    loads = [];
    await work();
    const bytesOf = (names) => names.reduce((sum, name) => sum + statSync(join(dist, 'assets', name)).size, 0);
    assert.deepEqual(loads, downloads.filter((names) => names.length > 0).map(bytesOf));
  };
  const [{ path, fen }] = frames;
  await assertLoads(() => reader.preload('occupancy'), ['core.wasm']);
  await assertLoads(() => reader.readOccupancy(path), []);
  await assertLoads(async () => reader.readSquares(path, await reader.calibrateCamera({ picture: path, fen })), []);
  await assertLoads(
    () => reader.preload('recorder'),
    ['moves.bin', 'runtime.wasm', 'locator.onnx', 'squares.onnx', 'coordinates.onnx'],
  );
  await assertLoads(async () => (await reader.recordGame()).push(path), []);
  await assertLoads(() => reader.readBoard(wood.path), []);
  await assertLoads(() => reader.readBoard(screenshot), ['diagram.onnx'], ['caption.onnx']);
  await assertLoads(() => reader.preload('scoresheet'), ['finder.onnx', 'recogniser.onnx']);
  await reader.dispose();
});

test('a model that only some pictures need is tried again, and comes with a preload of the board', async (context) => {
  const assets = mkdtempSync(join(tmpdir(), 'chesslens-'));
  context.after(() => rmSync(assets, { recursive: true }));
  const supply = (...names) => {
    for (const name of names) cpSync(join(dist, 'assets', name), join(assets, name));
  };
  supply('core.wasm', 'runtime.wasm', 'locator.onnx', 'squares.onnx');
  const reader = await createReader({ assets });
  await reader.preload('photo');
  await assert.rejects(reader.readBoard(screenshot), { code: 'asset-load', message: /diagram\.onnx/ });
  const later = ['diagram.onnx', 'coordinates.onnx', 'caption.onnx'];
  supply(...later);
  await reader.preload('board');
  for (const name of later) rmSync(join(assets, name));
  assert.equal((await reader.readBoard(screenshot)).diagram, true);
  await reader.dispose();
});

test('a game is recorded where there are only the assets that it lists', async (context) => {
  const assets = mkdtempSync(join(tmpdir(), 'chesslens-'));
  context.after(() => rmSync(assets, { recursive: true }));
  const listed = ['core.wasm', 'moves.bin', 'runtime.wasm', 'locator.onnx', 'squares.onnx', 'coordinates.onnx'];
  for (const name of listed) cpSync(join(dist, 'assets', name), join(assets, name));
  const reader = await createReader({ assets });
  const recorder = await reader.recordGame();
  await recorder.push(frames[0].path);
  await assert.rejects(reader.readBoard(screenshot), { code: 'asset-load' });
  assert.deepEqual((await recorder.push(frames[1].path)).moves, moves.slice(0, 1));
  await reader.dispose();
});

test('a stored game opens and is corrected with no model', async () => {
  const loaded = [];
  const reader = await createReader({ onProgress: ({ total }) => loaded.push(total) });
  await reader.preload('occupancy');
  const resume = JSON.parse(readFileSync(new URL('../fixtures/recorder-2.json', import.meta.url), 'utf8'));
  const recorder = await reader.recordGame({ resume });
  assert.deepEqual((await recorder.correct({ ply: 2, san: null })).moves, moves.slice(0, 2));
  assert.equal(loaded.at(-1), statSync(join(dist, 'assets', 'moves.bin')).size);
  await reader.dispose();
});

test('a recorder ends with its own dispose, or with that of its reader', async () => {
  const reader = await createReader();
  const [first, second] = [await reader.recordGame(), await reader.recordGame()];
  const [{ path }] = frames;
  await first.dispose();
  for (const call of [() => first.push(path), first.current, first.snapshot]) {
    await assert.rejects(call, { code: 'invalid-argument', message: /recorder was disposed/ });
  }
  assert.equal((await second.push(path)).state, 'following');
  const running = [second.push(path), second.push(path)].map((push) => assert.rejects(push, /reader was disposed/));
  await reader.dispose();
  await Promise.all(running);
  await assert.rejects(second.current(), /reader was disposed/);
  await Promise.all([first.dispose(), second.dispose()]);
});

test('a recorder whose worker has crashed says so, and its snapshot resumes in the next worker', async () => {
  const reader = await createReader();
  const started = once(process, 'worker');
  const recorder = await reader.recordGame();
  await recorder.push(frames[0].path);
  const resume = await recorder.snapshot();
  const [worker] = await started;
  worker.emit('error', new Error('out of memory'));
  await assert.rejects(recorder.push(frames[1].path), { code: 'invalid-argument', message: /stopped.*resume/ });
  assert.deepEqual((await (await reader.recordGame({ resume })).push(frames[1].path)).moves, moves.slice(0, 1));
  await reader.dispose();
});
