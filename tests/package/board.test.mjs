import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Chess } from 'chess.js';
import { ChesslensError, createReader } from 'chesslens';
import sharp from 'sharp';
import { assertCorners, club, endgame, placementOf, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

const coded = (code) => (error) => error instanceof ChesslensError && error.code === code;
const assertReads = async (picture, sample) =>
  assert.equal(placementOf((await reader.readBoard(picture)).fen), sample.fen);

test('a reading is plain data whose fields agree with each other and with the scene', async () => {
  for (const sample of [club, wood, endgame]) {
    const board = await reader.readBoard(sample.path);
    assert.equal(placementOf(board.fen), sample.fen);
    assertCorners(board.corners, sample.corners, 12);
    assert.deepEqual(JSON.parse(JSON.stringify(board)), board);

    const standing = new Chess(board.fen).board().flat().filter(Boolean);
    assert.equal(board.count, standing.length);
    assert.deepEqual(
      board.pieces.map(({ square, piece }) => square + piece),
      standing.map(({ square, type, color }) => square + (color === 'w' ? type.toUpperCase() : type)),
    );
    assert.equal(Object.keys(board.candidates).length, 64);
    for (const { square, piece, confidence, box } of board.pieces) {
      assert.deepEqual(board.candidates[square][0], { piece, probability: confidence });
      assert.ok(box[0] < box[2] && box[1] < box[3]);
    }
  }
});

test('every kind of picture gives the same position', async () => {
  const { data, info } = await sharp(wood.bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const padded = new Uint8Array([1, 2, 3, ...wood.bytes]);
  for (const picture of [
    pathToFileURL(wood.path),
    new Blob([wood.bytes]),
    padded.subarray(3),
    padded.buffer.slice(3),
    { data: new Uint8ClampedArray(data), width: info.width, height: info.height },
    await sharp(wood.bytes).png().toBuffer(),
    await sharp(wood.bytes).webp().toBuffer(),
  ]) {
    await assertReads(picture, wood);
  }
});

test('EXIF rotation is applied, and points are in pixels of the full-size picture', async () => {
  const { width } = await sharp(wood.bytes).metadata();
  const large = await sharp(wood.bytes)
    .resize(width * 3)
    .toBuffer();
  const board = await reader.readBoard(await sharp(large).rotate(270).withMetadata({ orientation: 6 }).toBuffer());
  assert.equal(placementOf(board.fen), wood.fen);
  const tripled = Object.entries(wood.corners).map(([name, [x, y]]) => [name, [3 * x, 3 * y]]);
  assertCorners(board.corners, Object.fromEntries(tripled), 36);
});

test('a sideways photo with no EXIF is read too', async () => {
  await assertReads(await sharp(wood.bytes).rotate(90).toBuffer(), wood);
});

test('named corners fix the orientation, and bare ones do not', async () => {
  const { a8, h8, h1, a1 } = wood.corners;
  const turned = await reader.readBoard(wood.path, { corners: { a8: h1, h8: a1, h1: a8, a1: h8 }, turn: 'b' });
  assert.equal(turned.fen, `${[...wood.fen].reverse().join('')} b - - 0 1`);
  assert.equal(placementOf((await reader.readBoard(wood.path, { corners: [h1, a8, a1, h8] })).fen), wood.fen);
});

test('bad input is refused with its own code, and the reader works on', async () => {
  const plain = sharp({ create: { width: 640, height: 480, channels: 3, background: 'tan' } });
  const huge = await plain.clone().png().toBuffer();
  const refusals = [
    ['no-board', await plain.jpeg().toBuffer()],
    ['no-board', { data: new Uint8ClampedArray(4), width: 1, height: 1 }],
    ['unsupported-image', new TextEncoder().encode('1. e4 e5')],
    ['unsupported-image', new Uint8Array()],
    ['unsupported-image', wood.bytes.subarray(0, 300)],
    ['unsupported-image', huge.subarray(0, 100)],
    ['too-large', new Uint8Array(100_000_001)],
    ['too-large', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>')],
    ['invalid-argument', { data: new Uint8ClampedArray(10), width: 2, height: 2 }],
    ['invalid-argument', 'no such file.jpg'],
    ['invalid-argument', undefined],
    ['invalid-argument', wood.path, { turn: 'red' }],
    ['invalid-argument', wood.path, { corners: [[0, 0]] }],
    ['invalid-argument', wood.path, { corners: Array(4).fill([5, 5]) }],
  ];
  for (const [index, [code, picture, options]] of refusals.entries()) {
    await assert.rejects(reader.readBoard(picture, options), coded(code), `refusal ${index}`);
  }
  await assertReads(wood.path, wood);
});

test("an abort rejects with the signal's reason, and leaves other calls alone", async () => {
  const controller = new AbortController();
  const [first, aborted, last] = [[club], [wood, controller], [endgame]].map(([sample, options]) =>
    reader.readBoard(sample.path, { signal: options?.signal }),
  );
  controller.abort('enough');
  await assert.rejects(aborted, (reason) => reason === 'enough');
  await assert.rejects(reader.readBoard(wood.path, { signal: controller.signal }), (reason) => reason === 'enough');
  assert.deepEqual([placementOf((await first).fen), placementOf((await last).fen)], [club.fen, endgame.fen]);
});

test('a board whose two colours hardly differ is found', async () => {
  const { data, info } = await sharp(endgame.bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const faint = await sharp(data, { raw: info })
    .linear([0.06, 0.06, 0.06, 1], [200, 200, 200, 0])
    .extend({ left: 200, right: 200, top: 200, bottom: 200, background: '#201008' })
    .png()
    .toBuffer();
  const { corners } = await reader.readBoard(faint);
  const leftmost = (points) => Object.values(points).toSorted((a, b) => a[0] - b[0])[0];
  assertCorners({ any: leftmost(corners).map((value) => value - 200) }, { any: leftmost(endgame.corners) }, 15);
});
