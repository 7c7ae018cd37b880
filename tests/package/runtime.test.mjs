import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { root } from '../../scripts/process.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';

test('a runtime that is refused its memory reports asset-load, and the next reading succeeds', () => {
  const program = `
    import { createReader } from 'chesslens';
    const reader = await createReader();
    const refusal = await reader.readBoard(process.argv[1]).catch(({ code, message }) => ({ code, message }));
    console.log(JSON.stringify([refusal, await reader.readBoard(process.argv[1])]));`;
  const env = { ...process.env, NODE_OPTIONS: '--require ./tests/fixtures/short-of-memory.cjs' };
  const args = ['--input-type=module', '--eval', program, wood.path];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  const [refusal, reading] = JSON.parse(stdout);
  assert.equal(refusal.code, 'asset-load');
  assert.match(refusal.message, /short of memory/);
  assert.equal(placementOf(reading.fen), wood.fen);
  assert.deepEqual(stderr.match(/^\d+$/gm), ['512', '512'], 'the megabytes that were asked for');
});
