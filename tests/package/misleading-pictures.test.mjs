// Pictures that seem to show another position than they do.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { dataFolder } from '../../scripts/data.mjs';
import { armPainter } from '../../scripts/evaluate/camera/painted-arm.mjs';
import { book, screenshot } from '../fixtures/diagram-samples.mjs';
import { inWhiteInk, longScreenshot, marked, printed } from '../fixtures/marked-diagrams.mjs';
import { assertCorners, club, needsData, placementOf, sheet, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

const summaryOf = ({ fen, warnings, reliable }) => [placementOf(fen), warnings, reliable];
const negativeOf = (bytes) => sharp(bytes).negate({ alpha: false }).png().toBuffer();

test('night mode gives the true position and side to move, of a screen and of a book', async () => {
  const onScreen = await reader.readBoard(await negativeOf(screenshot.bytes));
  assert.deepEqual(summaryOf(onScreen), [screenshot.fens[0], ['inverted'], false]);
  const inBook = await reader.readBoards(await negativeOf(book.bytes));
  assert.deepEqual(
    inBook.map(summaryOf),
    book.fens.map((fen) => [fen, ['inverted'], false]),
  );
  const { fen, turnFrom } = await reader.readBoard(await negativeOf(await marked('<path d="M442 108h22l-11 20z"/>')));
  assert.deepEqual([fen.split(' ')[1], turnFrom], ['b', 'mark']);
});

test('white ink on a transparent ground is read as night mode', async () => {
  assert.deepEqual(summaryOf(await reader.readBoard(await inWhiteInk())), [printed.fen, ['inverted'], false]);
});

test('a small board is found in a long screenshot, which is decoded that long only if asked', async () => {
  const long = await longScreenshot();
  const { fen, corners } = await reader.readBoard(long);
  assert.equal(placementOf(fen), printed.fen);
  assertCorners(corners, { a8: [273, 9005], h1: [597, 9325] }, 8);
  const [[usual], [kept]] = [await reader.decodePictures(long), await reader.decodePictures(long, { keepLong: true })];
  assert.deepEqual([usual.height, (await sharp(await usual.blob.arrayBuffer()).metadata()).height], [2048, 2048]);
  assert.equal(placementOf((await reader.readBoard(kept.blob)).fen), printed.fen);
});

test('a mirrored photo gives the true position, with its corners where they are in the mirror', async () => {
  const { data, info } = await sharp(wood.bytes).flop().png().toBuffer({ resolveWithObject: true });
  const reading = await reader.readBoard(data);
  assert.deepEqual(summaryOf(reading), [placementOf(wood.fen), ['mirrored'], false]);
  assertCorners(reading.corners, { a8: [info.width - wood.corners.a8[0], wood.corners.a8[1]] }, 8);
  assert.equal((await reader.readBoard(data, { corners: reading.corners })).fen, reading.fen);
});

test('the mirror image of a king that has castled long is like a game too, and is not reliable', async () => {
  assert.equal((await reader.readBoard(await sharp(club.bytes).flop().png().toBuffer())).reliable, false);
});

test('a piece under a hand is doubted, and the far side of the board is not', async () => {
  const { pieces, corners, warnings } = await reader.readBoard(wood.path);
  assert.deepEqual(warnings, []);
  const { data, info } = await sharp(wood.bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const paint = armPainter('hand');
  for (const { square, box } of pieces.filter((_, index) => index % 5 === 0)) {
    const palm = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    const { doubtful, warnings } = await reader.readBoard(await paint({ ...info, data }, corners, palm));
    assert.ok(warnings.includes('covered') && doubtful.includes(square), `${square}: ${warnings} ${doubtful}`);
    assert.ok(doubtful.length < 40, `${square}: ${doubtful}`);
  }
});

test('a scoresheet and squared paper are no chessboard', async () => {
  const rules = Array.from({ length: 9 }, (_, line) => `M${60 + 60 * line} 60v480M60 ${60 + 60 * line}h480`).join('');
  const squared = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">
    <rect width="600" height="600" fill="#eee"/><path d="${rules}" stroke="black" stroke-width="2"/></svg>`;
  for (const picture of [sheet.bytes, await sharp(Buffer.from(squared)).png().toBuffer()]) {
    await assert.rejects(reader.readBoard(picture), { code: 'no-board' });
    assert.deepEqual(await reader.readBoards(picture), []);
  }
});

test('a form on a chequered ground has no board, also in the search for small ones', needsData, async () => {
  assert.deepEqual(await reader.readBoards(`${dataFolder}/sheets/dev/assorted/blank_kids.jpg`), []);
});
