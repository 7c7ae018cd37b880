import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader } from 'chesslens';
import { seeded } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

test('checkPosition completes a FEN, and drops the rights that the pieces do not allow', async () => {
  assert.deepEqual(await reader.checkPosition(' 4k3/8/8/8/8/8/8/4K2R_b_KQkq_e3 '), {
    fen: '4k3/8/8/8/8/8/8/4K2R b K - 0 1',
    faults: [],
  });
});

test('checkPosition names what is illegal, and refuses only what is no FEN', async () => {
  for (const [fen, faults] of [
    ['8/8/8/8/8/8/8/8', ['white-king', 'black-king']],
    ['P3k3/8/8/8/8/8/8/4K3', ['pawn-on-back-rank']],
    ['4k3/8/8/8/8/8/8/K3R3 w', ['wrong-side-in-check']],
  ]) {
    assert.deepEqual((await reader.checkPosition(fen)).faults, faults);
  }
  for (const text of ['8/8/8', '', undefined, 7]) {
    await assert.rejects(reader.checkPosition(text), { code: 'invalid-argument' });
  }
});

const random = seeded(5);
const games = Array.from({ length: 12 }, (_, round) => {
  const game = new Chess();
  for (let ply = 0; ply < 7 * round && !game.isGameOver(); ply++) {
    const moves = game.moves();
    game.move(moves[Math.floor(random() * moves.length)]);
  }
  return game;
});
games.push(new Chess('4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 31'));
const fenOf = async (text) => (await reader.checkPosition(text)).fen;

test('a position is found wherever players copy one from', async () => {
  for (const fen of games.map((game) => game.fen())) {
    const [placement, turn, rights, passed, quiet, number] = fen.split(' ');
    for (const text of [
      `\ufeff  ${fen.replaceAll(' ', '\u00a0\t')}\r\n`,
      `[FEN “${fen}”]`,
      `[Event "1/2"]\n[Site "https://lichess.org/abcdefgh"]\n[FEN "${fen}"]\n\n1. e4 *`,
      `Look at this: ${fen.replaceAll('-', '–')}. Who wins?`,
      `FEN:${fen.replaceAll('/', ' / ')}`,
      `https://lichess.org/editor/${fen.replaceAll(' ', '_')}?color=white`,
      `lichess.org/analysis/standard/${fen.replaceAll(' ', '%20')}#12`,
      `https://www.chess.com/analysis?${new URLSearchParams({ fen, tab: 'analysis' })}`,
      `https://www.chess.com/analysis?fen=${encodeURIComponent(fen)}`,
      `${placement} ${turn} ${rights} ${passed} bm Nf3+; c0 "fmvn 7; \\" hmvc 9"; fmvn ${number}; hmvc ${quiet};`,
      await reader.writeEpd(fen, { operations: { id: 'a "b"; hmvc 3' } }),
    ]) {
      assert.equal(await fenOf(text), fen, text);
    }
  }
});

test('fields that are missing, or given in words, do not shift the others', async () => {
  const kings = '4k3/8/8/8/8/8/8/4K2R';
  for (const text of [
    `${kings} b K 0 1`,
    `${kings} Black`,
    `${kings}, Black to move`,
    `Black to play: ${kings}`,
    `${kings}/ B`,
    `${kings} b K - bm Kd7`,
  ])
    assert.equal(await fenOf(text), `${kings} b K - 0 1`, text);
  assert.equal(await fenOf(`${kings} b K 3 40`), `${kings} b K - 3 40`);
});

test('text that is no one position is refused by its cause, and never cut to fit', async () => {
  const [fen, other] = games.map((game) => game.fen());
  for (const [text, message] of [
    [`"${fen.replace(/^\w+\//, '')}"`, /eight ranks/],
    [`"8/${fen}"`, /eight ranks/],
    [fen.replace('rnbqk', 'rnbxk'), /PNBRQK/],
    [`FEN: ${fen.replace('KQkq', 'KQxq')}`, /castling/],
    [`${fen}\n${other}`, /several positions/],
    ['1. e4 e5 1/2-1/2', /FEN cannot be used/],
    ['8/'.repeat(60_000), /length/],
  ]) {
    await assert.rejects(reader.checkPosition(text), { code: 'invalid-argument', message }, text.slice(0, 90));
  }
});

test('a setup has what chess.js sees, and gives its FEN back', async () => {
  for (const game of games) {
    const { setup } = await reader.describePosition(game.fen());
    const pieces = game
      .board()
      .flat()
      .filter(Boolean)
      .map(({ square, type, color }) => [square, color === 'w' ? type.toUpperCase() : type]);
    assert.deepEqual([setup.pieces, setup.turn, setup.chess960], [Object.fromEntries(pieces), game.turn(), false]);
    assert.equal(await fenOf(setup), game.fen());
  }
});

test('a setup castles as in standard chess unless it says Chess960', async () => {
  const pieces = { f1: 'K', h1: 'R', e8: 'k', a8: 'r' };
  const rights = async (setup) => {
    const { fen, possibleCastling } = await reader.describePosition({ pieces, ...setup });
    return [fen.split(' ')[2], possibleCastling];
  };
  assert.deepEqual(await rights({}), ['q', 'q']);
  assert.deepEqual(await rights({ castling: 'K' }), ['-', 'q']);
  assert.deepEqual(await rights({ castling: 'K', chess960: true }), ['K', 'Kq']);
  await assert.rejects(reader.checkPosition({ pieces: { e9: 'K' } }), { code: 'invalid-argument', message: /e9/ });
});

test('an EPD has its operations in order, with text in quotes', async () => {
  const operations = { id: '12', c0: 'Müller\n"1"', bm: 'Rh8+', dm: '' };
  assert.equal(
    await reader.writeEpd('4k3/8/8/8/8/8/8/4K2R w K - 0 7', { operations }),
    '4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+; c0 "Müller \\"1\\""; fmvn 7; id "12";',
  );
  await assert.rejects(reader.writeEpd('8/8/8/8/8/8/8/8', { operations: { 'a;b': 'c' } }), { message: /opcode/ });
});
