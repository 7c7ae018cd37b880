// The editor's positions on their way to and from the reader, with no browser, against chess.js.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader } from 'chesslens';
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { seeded } from '../fixtures/samples.mjs';

const contents = ['position', 'description', 'orientation', 'with-reading']
  .map((name) => `export * from './web/elements/board/${name}.ts';`)
  .join('');
const built = await build({ stdin: { contents, resolveDir: root }, bundle: true, format: 'esm', write: false });
const { blank, descriptionOf, openDoubts, rotated, withFen, withPieces, withReading, withRight, withSidesSwapped } =
  await import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);

const reader = await createReader();
after(() => reader.dispose());
const typedOver = async (position, text) => withFen(position, await reader.describePosition(text));
const fenOf = async (position) => (await descriptionOf(reader, position)).fen;
const placementOf = async (position) => (await fenOf(position)).split(' ')[0];

const random = seeded(5);
const fens = Array.from({ length: 6 }).flatMap(() => {
  const game = new Chess();
  return Array.from({ length: 70 }, () => {
    const moves = game.moves();
    if (moves.length > 0) game.move(moves[Math.floor(random() * moves.length)]);
    return game.fen();
  });
});

test('a FEN comes back as it went in, whatever stood there before', async () => {
  let position = blank;
  for (const fen of fens) {
    position = await typedOver(position, fen);
    assert.equal(await fenOf(position), fen);
  }
});

test('en passant outlasts confirming a square, but not changing one', async () => {
  const fen = '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2';
  const position = await typedOver(blank, fen);
  assert.equal(await fenOf(withPieces(position, { e5: 'P', a1: null })), fen);
  assert.equal(await fenOf(withPieces(position, { a1: 'N' })), '4k3/8/8/3pP3/8/8/8/N3K3 w - - 0 2');
});

test('a Chess960 right that names an inner rook is kept, and can be taken away and given back', async () => {
  const fen = 'rr2k3/8/8/8/8/8/8/R2K1R1R w FQb - 0 1';
  const rightsOf = async (position) => (await fenOf(position)).split(' ')[2];
  const position = await typedOver(blank, fen);
  assert.equal(await fenOf(position), fen);
  const without = withRight(position, 'K', false);
  assert.deepEqual([await rightsOf(without), await rightsOf(withRight(position, 'q', false))], ['Qb', 'FQ']);
  assert.equal(await fenOf(withRight(without, 'K', true)), fen);
});

test('two quarter turns reverse a placement, and four restore it', async () => {
  for (const fen of fens) {
    const position = await typedOver(blank, fen);
    const half = rotated(rotated(position));
    assert.equal(await placementOf(half), [...(await placementOf(position))].reverse().join(''));
    assert.deepEqual(rotated(rotated(half)).pieces, position.pieces);
  }
});

test('a FEN is found wherever players copy one from', async () => {
  for (const fen of fens) {
    for (const text of [
      `\ufeff  ${fen.replaceAll(' ', '\u00a0\t')}\r\n`,
      `[Event "1/2"]\n[FEN "${fen}"]\n\n1. e4 *`,
      `Look at this: ${fen.replaceAll('-', '–')}. Who wins?`,
      `https://lichess.org/editor/${fen.replaceAll(' ', '_')}?color=white`,
      `https://www.chess.com/analysis?${new URLSearchParams({ fen, tab: 'analysis' })}`,
      `https://www.chess.com/analysis?fen=${encodeURIComponent(fen)}`,
    ]) {
      assert.equal(await fenOf(await typedOver(blank, text)), fen, text);
    }
  }
});

test('a FEN with a rank too few or too many is not cut to fit', async () => {
  for (const fen of fens) {
    for (const wrong of [fen.replace(/^\w+\//, ''), `8/${fen}`]) {
      await assert.rejects(typedOver(blank, `"${wrong}"`), { code: 'invalid-argument' });
    }
  }
  await assert.rejects(typedOver(blank, '1. e4 e5 1/2-1/2'), { code: 'invalid-argument' });
});

test('with the sides swapped, the position is read backwards in the other case', async () => {
  for (const fen of fens) {
    const backwards = [...fen.split(' ')[0]].reverse();
    const expected = backwards.map((sign) => (sign < 'a' ? sign.toLowerCase() : sign.toUpperCase())).join('');
    assert.equal(await placementOf(withSidesSwapped(await typedOver(blank, fen))), expected);
  }
});

test('when the sides are a guess, only pieces of a doubtful kind are asked about', () => {
  const listed = (odds) => Object.entries(odds).map(([piece, probability]) => ({ piece, probability }));
  const candidates = { d1: listed({ Q: 0.6, K: 0.3, q: 0.07 }), e1: listed({ K: 0.9, k: 0.1, Q: 0 }) };
  const reading = {
    fen: '4k3/8/8/8/8/8/8/3QK3 w - - 0 1',
    corners: { a8: [0, 0], h8: [8, 0], h1: [8, 8], a1: [0, 8] },
    pieces: [],
    candidates,
    doubtful: ['d1', 'e1'],
  };
  assert.deepEqual(openDoubts(withReading(blank, { ...reading, warnings: ['sides-guessed'] })), ['d1']);
  assert.deepEqual(openDoubts(withReading(blank, { ...reading, warnings: [] })), ['d1', 'e1']);
});
