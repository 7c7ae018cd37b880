// The built module's moves, SAN, FEN and PGN against chess.js, over seeded random games.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Chess, SQUARES } from 'chess.js';
import createCore from '../../wasm/module/core.js';
import { seeded } from '../fixtures/samples.mjs';

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const core = await createCore({ wasmBinary: file('wasm/module/core.wasm'), locateFile: (name) => name });
const prior = file('models/moves.bin');
const random = seeded(5);
const pick = (list) => list[Math.floor(random() * list.length)];

function play(fen, settled, correction) {
  const corrections = settled.map((san, ply) => ({ ply, san, from: '' }));
  const review = { fen, moves: [], corrections, replacedGames: [], languages: [['en'], ['en']] };
  const scores = [new Uint8Array(), new Uint8Array()];
  const cells = { scores, breaks: [], skipsPages: false, results: [[], []] };
  return core.readGame(review, cells, prior, async () => undefined, correction, undefined);
}

const games = Array.from({ length: 12 }, () => {
  const game = new Chess();
  for (let ply = 0; ply < 200 && !game.isGameOver(); ply++) game.move(pick(game.moves()));
  return game.history({ verbose: true });
});

test('random games have the same SAN and FEN, and their PGN replays', async () => {
  for (const [index, game] of games.entries()) {
    const moves = game.slice(index);
    const { value } = await play(
      moves[0].before,
      moves.map(({ san }) => san),
    );
    assert.deepEqual(
      value.moves.map(({ san, from, to, fen }) => [san, from, to, fen]),
      moves.map(({ san, from, to, after }) => [san, from, to, after]),
    );
    const replayed = new Chess();
    replayed.loadPgn(value.pgn, { strict: true });
    assert.equal(replayed.fen(), moves.at(-1).after);
  }
});

test('a move from square to square is taken just when it is legal', async () => {
  for (const { before, from } of games.flat().filter(() => random() < 0.04)) {
    const legal = new Chess(before)
      .moves({ square: from, verbose: true })
      .filter(({ promotion = 'q' }) => promotion === 'q');
    for (const to of [...legal.map((move) => move.to), ...Array.from({ length: 4 }, () => pick(SQUARES))]) {
      const { value } = await play(before, [], { typed: false, ply: 0, san: from + to });
      assert.equal(value?.moves[0].san, legal.find((move) => move.to === to)?.san, `${from}${to} in ${before}`);
    }
  }
});

test('any typed text is a legal move or an invalid argument', async () => {
  for (let count = 0; count < 300; count++) {
    const { before } = pick(pick(games));
    const san = Array.from({ length: 1 + (count % 5) }, () => pick([...'abcdefgh12345678NBRQKx:=O0-+ é{'])).join('');
    const { value, code } = await play(before, [], { typed: false, ply: 0, san });
    assert.ok(value ? new Chess(before).moves().includes(value.moves[0].san) : code === 'invalid-argument', san);
  }
});
