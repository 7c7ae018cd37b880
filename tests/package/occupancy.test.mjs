import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { coloursOf, frames, pixelsOf, scaled, wall } from '../fixtures/frames.mjs';
import { assertCorners, club, endgame, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

const [start] = frames;
const squareAt = (index) => 'abcdefgh'[index % 8] + (8 - (index >> 3));
const reversed = (squares) => [...squares].reverse().join('');

const assertStart = (squares) => assert.equal(squares, start.squares);

test('a reading is plain data whose fields agree with each other and with the scene', async () => {
  for (const sample of [club, wood, endgame]) {
    const reading = await reader.readOccupancy(sample.path, { corners: sample.corners });
    const truth = coloursOf(sample.fen);
    assert.match(reading.squares, /^[.wb]{64}$/);
    const wrong = [...truth].flatMap((colour, index) => (colour === reading.squares[index] ? [] : squareAt(index)));
    assert.ok(wrong.length <= 4, `${sample.path} is wrong on ${wrong}`);
    assertCorners(reading.corners, sample.corners, 12);
    assert.deepEqual(JSON.parse(JSON.stringify(reading)), reading);

    const standing = [...reading.squares].flatMap((colour, index) => (colour === '.' ? [] : squareAt(index)));
    assert.deepEqual(
      reading.pieces.map(({ square }) => square),
      standing,
    );
    assert.equal(reading.count, standing.length);
    for (const { box } of reading.pieces) assert.ok(box[0] < box[2] && box[1] < box[3]);
  }
});

test('the board is found and oriented, in a file and in pixels', async () => {
  for (const picture of [start.path, await pixelsOf(start.path)]) {
    const { squares, corners } = await reader.readOccupancy(picture);
    assertStart(squares);
    assertCorners(corners, start.corners, 8);
  }
});

test('a pale patch in the wood is no piece, in any frame of a game', async () => {
  for (const frame of frames) assert.equal((await reader.readOccupancy(frame.path)).squares, frame.squares, frame.file);
});

test('a board with thick lines between its squares is found', async () => {
  const found = Object.values((await reader.readOccupancy(endgame.path)).corners);
  for (const [x, y] of Object.values(endgame.corners))
    assert.ok(found.some((corner) => Math.hypot(corner[0] - x, corner[1] - y) < 12));
});

test('corners and boxes are in pixels of the full-size picture, given or found', async () => {
  const scale = 5;
  const large = await sharp(start.path)
    .resize(640 * scale)
    .toBuffer();
  const truth = scaled(start.corners, scale);
  for (const corners of [undefined, truth]) {
    const reading = await reader.readOccupancy(large, { corners });
    assertStart(reading.squares);
    assertCorners(reading.corners, truth, 8 * scale);
    const [left, top, right, bottom] = reading.pieces.find(({ square }) => square === 'h8').box;
    const squareSide = Math.hypot(truth.h8[0] - truth.h1[0], truth.h8[1] - truth.h1[1]) / 8;
    assert.ok(Math.hypot((left + right) / 2 - truth.h8[0], (top + bottom) / 2 - truth.h8[1]) < 1.5 * squareSide);
  }
});

test('named corners fix the orientation, and bare ones do not', async () => {
  const { a8, h8, h1, a1 } = start.corners;
  const read = async (corners) => (await reader.readOccupancy(start.path, { corners })).squares;
  assertStart(reversed(await read({ a8: h1, h8: a1, h1: a8, a1: h8 })));
  assertStart(await read([h1, a8, a1, h8]));
});

test('a logo that is not in the picture is reported, and the board is read all the same', async () => {
  const mark = '<circle cx="30" cy="30" r="22" fill="red"/><path d="M45 50 75 8 110 50Z" fill="blue"/>';
  const drawing = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60">${mark}</svg>`);
  const { squares, warnings } = await reader.readOccupancy(start.path, { logo: await sharp(drawing).png().toBuffer() });
  assertStart(squares);
  assert.ok(warnings.includes('logo-not-found'));
});

test('bad input is refused with its own code, and the reader works on', async () => {
  for (const [picture, options, failure] of [
    [wall, {}, { code: 'no-board' }],
    [{ data: new Uint8ClampedArray(4), width: 1, height: 1 }, {}, { code: 'no-board' }],
    [new Uint8Array(9), {}, { code: 'unsupported-image' }],
    [{ ...wall, width: 2 }, {}, { code: 'invalid-argument' }],
    [start.path, { logo: new Uint8Array(9) }, { code: 'unsupported-image', message: /^The logo/ }],
    [start.path, { logo: 'no such file.png' }, { code: 'invalid-argument', message: /^The logo/ }],
    [start.path, { corners: [[0, 0]] }, { code: 'invalid-argument' }],
    [start.path, { corners: Array(4).fill([5, 5]) }, { code: 'invalid-argument', message: /the 8×8 area/ }],
    [start.path, { signal: AbortSignal.abort() }, { name: 'AbortError' }],
  ]) {
    await assert.rejects(reader.readOccupancy(picture, options), failure);
  }
  assertStart((await reader.readOccupancy(start.path)).squares);
});
