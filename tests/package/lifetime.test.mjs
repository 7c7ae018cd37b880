import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createReader } from 'chesslens';
import { dist } from '../../scripts/package.mjs';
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
