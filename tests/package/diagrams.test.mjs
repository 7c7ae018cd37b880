import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { book, screenshot } from '../fixtures/diagram-samples.mjs';
import { assertCorners, placementOf, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

const [fen] = screenshot.fens;
const [[topLeft, topRight, bottomRight, bottomLeft]] = screenshot.corners;
const [left, top] = topLeft.map(Math.round);
const side = Math.round(topRight[0] - left);
const squaresAlone = () => sharp(screenshot.bytes).extract({ left, top, width: side, height: side });
const placementIn = async (picture, options) => placementOf((await reader.readBoard(picture, options)).fen);

test("a screenshot from Black's side gives the true position, in the record of a photo", async () => {
  const [board, photo] = [await reader.readBoard(screenshot.path), await reader.readBoard(wood.path)];
  assert.equal(placementOf(board.fen), fen);
  assert.deepEqual([board.diagram, photo.diagram, board.reliable], [true, false, true]);
  assert.deepEqual(Object.keys(board), Object.keys(photo));
  assertCorners(board.corners, { h1: topLeft, a1: topRight, a8: bottomRight, h8: bottomLeft }, 6);
  for (const { square, box } of board.pieces) {
    const column = 'hgfedcba'.indexOf(square[0]);
    assert.ok(Math.abs(box[0] - left - (column * side) / 8) < 6, square);
    assert.ok(Math.abs(box[3] - top - (square[1] * side) / 8) < 6, square);
  }
});

test('a diagram reads the same sideways, upside down, grey, small, large and cut to its squares', async () => {
  const picture = () => sharp(screenshot.bytes);
  const forms = {
    ...Object.fromEntries([90, 180, 270].map((angle) => [`turned by ${angle}`, picture().rotate(angle)])),
    askew: picture().rotate(12),
    grey: picture().greyscale(),
    small: picture().resize(360),
    large: picture().resize(3000),
    'on a wide screen': picture().extend({ left: 1700, right: 400, bottom: 600 }),
    cut: squaresAlone(),
  };
  for (const [name, form] of Object.entries(forms))
    assert.equal(await placementIn(await form.png().toBuffer()), fen, name);
});

test('given corners, it is still read as a diagram, and named ones fix the side', async () => {
  assert.equal(await placementIn(screenshot.path, { corners: screenshot.corners[0] }), fen);
  const corners = { a8: topLeft, h8: topRight, h1: bottomRight, a1: bottomLeft };
  assert.equal(await placementIn(screenshot.path, { corners }), [...fen].reverse().join(''));
});

test('of two boards, readBoard takes the larger wherever it lies, and readBoards both', async () => {
  const input = await squaresAlone().resize(600).png().toBuffer();
  for (const large of [0, 1]) {
    const page = await sharp({ create: { width: 1100, height: 640, channels: 3, background: 'white' } })
      .composite([
        { input, left: large ? 480 : 20, top: 20 },
        { input: await sharp(input).resize(380).toBuffer(), left: large ? 20 : 700, top: 100 },
      ])
      .png()
      .toBuffer();
    const widths = [await reader.readBoard(page), ...(await reader.readBoards(page))].map(
      ({ corners }) => 20 * Math.round((corners.a8[0] - corners.h8[0]) / 20),
    );
    assert.deepEqual(widths, large ? [600, 380, 600] : [600, 600, 380]);
  }
});

test('a page of sixteen diagrams gives them all, row by row', async () => {
  const { width, height } = await sharp(book.bytes).metadata();
  const page = sharp(book.bytes).extend({ right: width, bottom: height, extendWith: 'repeat' });
  const boards = await reader.readBoards(await page.png().toBuffer());
  assert.deepEqual(
    boards.map((board) => placementOf(board.fen)),
    [0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 0, 1, 2, 3, 2, 3].map((index) => book.fens[index]),
  );
});
