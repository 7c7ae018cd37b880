// The built module's FEN, check and orientation against chess.js, with a classifier that is told what to see.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { squaresOf } from '../../scripts/evaluate/boards/metrics.mjs';
import createCore from '../../wasm/module/core.js';
import { seeded } from '../fixtures/samples.mjs';

const wasmBinary = readFileSync(new URL('../../wasm/module/core.wasm', import.meta.url));
const core = await createCore({ wasmBinary, locateFile: (name) => name });
const picture = { data: new Uint8Array(64 * 64 * 4), width: 64, height: 64 };
const corners = { a8: [0, 0], h8: [64, 0], h1: [64, 64], a1: [0, 64] };
const zeros = (...dims) => ({ dims, data: new Float32Array(dims.reduce((a, b) => a * b)) });
const locator = async () => [zeros(1, 9, 48, 48)];
const networks = { locator, squares: locator, diagram: locator, coordinates: locator, caption: locator };

async function read(fen, turn) {
  const logits = zeros(64, 13);
  for (const [square, piece] of squaresOf(fen).entries())
    logits.data[square * 13 + '.PNBRQKpnbrqk'.indexOf(piece)] = 30;
  const squares = async () => [logits, zeros(64, 16), zeros(64, 1), zeros(64, 1)];
  return (await core.readBoard([picture], { ...networks, squares }, { corners, turn })).value;
}

test('positions of random games keep their FEN, and are illegal just when the wrong side is in check', async () => {
  const random = seeded(11);
  let checks = 0;
  for (let games = 0; games < 4; games++) {
    const game = new Chess();
    for (let ply = 0; ply < 120 && !game.isGameOver(); ply++) {
      const moves = game.moves();
      game.move(moves[Math.floor(random() * moves.length)]);
      if (!game.inCheck() && ply % 10 !== 0) continue;
      checks += game.inCheck();
      const [placement, turn, rights] = game.fen().split(' ');
      const reading = await read(placement, turn);
      assert.deepEqual([reading.fen.split(' ', 2), reading.warnings], [[placement, turn], []]);
      for (const right of rights.replace('-', '')) assert.ok(reading.fen.split(' ')[2].includes(right));
      const flipped = await read(placement, turn === 'w' ? 'b' : 'w');
      assert.equal(flipped.warnings.includes('illegal-position'), game.inCheck(), game.fen());
    }
  }
  assert.ok(checks >= 10);
});

test('castling is granted only where king and rook are at home', async () => {
  assert.equal((await read('r3k1r1/8/8/8/8/8/8/1R2K2R')).fen, 'r3k1r1/8/8/8/8/8/8/1R2K2R w Kq - 0 1');
  assert.equal((await read('R3k2R/8/8/8/8/8/8/r2K3r', 'w')).fen.split(' ')[2], '-');
});

test('a network that fails ends the reading with its message', async () => {
  const outcome = await core.readBoard([picture], { ...networks, locator: async () => 'out of memory' }, {});
  assert.deepEqual(outcome, { message: 'out of memory' });
});
