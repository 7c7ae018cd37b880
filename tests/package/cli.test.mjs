import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { dist } from '../../scripts/package.mjs';
import { root } from '../../scripts/process.mjs';
import { endgame, placementOf, sheet, wood } from '../fixtures/samples.mjs';

const chesslens = (...args) =>
  spawnSync(process.execPath, [join(dist, 'cli.js'), ...args], { encoding: 'utf8', maxBuffer: 2 ** 24 });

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

test('sheet prints the PGN of the pages that can be read', () => {
  const { status, stdout, stderr } = chesslens('sheet', sheet.path, join(root, 'LICENSE'));
  const game = new Chess();
  game.loadPgn(stdout);
  assert.deepEqual([status, game.history()], [1, sheet.moves]);
  assert.match(stderr, /LICENSE: unsupported-image/);
});

test('sheet --each --json prints a reading a line', () => {
  const { status, stdout } = chesslens('sheet', '--each', '--json', '--language', 'EN', sheet.path, sheet.path);
  const lengths = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).moves.length);
  assert.deepEqual([status, lengths], [0, [80, 80]]);
});

test('a mistaken command shows the usage', () => {
  for (const args of [
    [],
    ['bored', wood.path],
    ['board'],
    ['sheet', '--turn', 'w', sheet.path],
    ['board', '--jason', wood.path],
  ]) {
    const { status, stdout, stderr } = chesslens(...args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /Usage: chesslens/);
  }
});
