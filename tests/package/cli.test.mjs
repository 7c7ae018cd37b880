import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist } from '../../scripts/package.mjs';
import { root } from '../../scripts/process.mjs';
import { endgame, placementOf, wood } from '../fixtures/samples.mjs';

const chesslens = (...args) => spawnSync(process.execPath, [join(dist, 'cli.js'), ...args], { encoding: 'utf8' });

test('one bad file does not stop the rest', () => {
  const { status, stdout, stderr } = chesslens('board', wood.path, join(root, 'LICENSE'), endgame.path);
  assert.deepEqual(stdout.trim().split('\n').map(placementOf), [wood.fen, endgame.fen]);
  assert.match(stderr, /LICENSE: unsupported-image/);
  assert.equal(status, 1);
});

test('--json prints the whole reading', () => {
  const { status, stdout } = chesslens('board', '--json', '--turn', 'Black', wood.path);
  const { fen, file, pieces, count } = JSON.parse(stdout);
  assert.deepEqual([status, fen.split(' ', 2), file, pieces.length], [0, [wood.fen, 'b'], wood.path, count]);
});

test('a mistaken command shows the usage', () => {
  for (const args of [[], ['bored', wood.path], ['board'], ['board', '--jason', wood.path]]) {
    const { status, stdout, stderr } = chesslens(...args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /Usage: chesslens/);
  }
});
