import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { assertCorners, club, placementOf, wood } from '../fixtures/samples.mjs';
import { cutOff, noBoard, sweep } from '../fixtures/sweep.mjs';

const reader = await createReader();
after(() => reader.dispose());

const [first, last] = [sweep[0], sweep.at(-1)];

test('a list of one is read as the picture alone is', async () => {
  assert.deepEqual(await reader.readBoard([wood.path]), await reader.readBoard(wood.path));
});

test('views are read together in any order and any way up, with the corners of the first', async () => {
  const onItsSide = await sharp(sweep[5].path).rotate(90).toBuffer();
  for (const [one, other] of [
    [first, last],
    [last, first],
  ]) {
    const board = await reader.readBoard([one.path, onItsSide, other.path]);
    assert.equal(placementOf(board.fen), first.fen);
    assert.deepEqual(board.warnings, []);
    assertCorners(board.corners, one.corners, 12);
  }
});

test('the same photo again makes nothing surer', async () => {
  const [once, often] = [await reader.readBoard(first.path), await reader.readBoard(Array(4).fill(first.path))];
  for (const [square, [best]] of Object.entries(once.candidates))
    assert.ok(often.candidates[square][0].probability < best.probability + 0.005, square);
  assert.deepEqual(often.doubtful.toSorted(), once.doubtful.toSorted());
});

test('a second view supplies the squares that the first cut off', async () => {
  const cut = await cutOff(first);
  assert.ok((await reader.readBoard(cut)).warnings.includes('board-cropped'));
  const board = await reader.readBoard([cut, sweep[6].path]);
  assert.equal(placementOf(board.fen), first.fen);
  assert.ok(!board.warnings.includes('board-cropped'));
});

test('a photo of another position is set aside, with a warning', async () => {
  const board = await reader.readBoard([club.path, wood.path]);
  assert.equal(placementOf(board.fen), club.fen);
  assert.deepEqual(board.warnings, ['views-differ']);
  assert.equal(board.reliable, false);
});

test('one move between two photos is noticed, and its squares are in doubt', async () => {
  const board = await reader.readBoard(['002', '003'].map((name) => `tests/fixtures/game/${name}.jpg`));
  assert.ok(board.warnings.includes('views-differ'));
  assert.ok(['g1', 'f3'].every((square) => board.doubtful.includes(square)));
});

test('a bad view is named, and so is a list that is empty or too long', async () => {
  await assert.rejects(reader.readBoard([club.path, noBoard]), { code: 'no-board', message: /^Photo 2: / });
  await assert.rejects(reader.readBoard([club.path, Buffer.from('text')]), {
    code: 'unsupported-image',
    message: /^Photo 2: /,
  });
  await assert.rejects(reader.readBoard([]), { code: 'invalid-argument' });
  await assert.rejects(reader.readBoard(Array(9).fill(club.path)), { code: 'too-large' });
});
