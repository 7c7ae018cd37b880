import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { assertCorners, placementOf, wood } from '../fixtures/samples.mjs';
import { cutOff, noBoard, sweep } from '../fixtures/sweep.mjs';

const reader = await createReader();
after(() => reader.dispose());

const [first, last] = [sweep[0], sweep.at(-1)];

/** What it returns pushes frames as a video of five a second would, and gives the last answer. */
async function filming(context) {
  const viewfinder = await reader.startViewfinder();
  context.after(() => viewfinder.dispose());
  let timeMs = 0;
  return async (...frames) => {
    let state;
    for (const frame of frames) {
      state = await viewfinder.push(frame, { timeMs });
      timeMs += 200;
    }
    return state;
  };
}

test('the grid follows a sweep, which settles on the position and stays there', async (context) => {
  const push = await filming(context);
  const states = [];
  for (const { path, corners } of sweep) {
    states.push(await push(path));
    assertCorners(states.at(-1).corners, corners, 12);
  }
  const settled = states.slice(states.findIndex((state) => state.settled));
  for (const { board, corners, ...rest } of settled) {
    assert.deepEqual(rest, { settled: true, advice: null });
    assert.equal(placementOf(board.fen), first.fen);
    assert.deepEqual(board.corners, corners);
    assert.deepEqual(board.candidates, settled[0].board.candidates);
  }
  const { pieces } = await reader.readBoard(last.path);
  for (const { square, box } of states.at(-1).board.pieces) {
    const outlined = pieces.find((piece) => piece.square === square)?.box ?? box;
    assert.ok(
      box.every((edge, side) => Math.abs(edge - outlined[side]) < 30),
      square,
    );
  }
});

test('a camera that stands still makes nothing surer', async (context) => {
  const push = await filming(context);
  const frames = await Promise.all(
    [30, 35, 40, 45, 50, 55].map((quality) => sharp(first.path).jpeg({ quality }).toBuffer()),
  );
  const { board } = await push(frames[0]);
  const later = await push(...frames, ...frames);
  assert.deepEqual(later.board.candidates, board.candidates);
  assert.ok(!later.settled || board.doubtful.length === 0);
});

test('a smeared frame is tracked, and not read', async (context) => {
  const push = await filming(context);
  const smeared = await push(await sharp(first.path).blur(4).toBuffer());
  assert.deepEqual([smeared.board, smeared.advice], [null, 'hold-still']);
  assertCorners(
    { any: Object.values(smeared.corners).toSorted((a, b) => a[0] - b[0])[0] },
    { any: first.corners.a8 },
    15,
  );
  assert.equal(placementOf((await push(first.path)).board.fen), first.fen);
});

test('the advice names what is amiss', async (context) => {
  const push = await filming(context);
  assert.deepEqual(await push(noBoard), { corners: null, board: null, settled: false, advice: 'find-board' });
  const far = await sharp(first.path).resize(400).extend({ top: 150, bottom: 150, left: 200, right: 200 }).toBuffer();
  assert.equal((await push(far)).advice, 'come-closer');

  const anew = await filming(context);
  const cut = await anew(...Array(6).fill(await cutOff(first)));
  assert.deepEqual([cut.advice, cut.settled], ['show-whole-board', false]);
  assert.ok(cut.board.warnings.includes('board-cropped'));
  const { board } = await anew(first.path);
  assert.equal(placementOf(board.fen), first.fen);
  assert.ok(!board.warnings.includes('board-cropped'));
});

test('a board that was lost is kept, and taken up again from another side', async (context) => {
  const push = await filming(context);
  const { board } = await push(first.path);
  const lost = await push(noBoard);
  assert.deepEqual([lost.corners, lost.board], [null, board]);
  const { data, info } = await sharp(last.path).rotate(180).toBuffer({ resolveWithObject: true });
  const again = await push(data);
  assert.equal(placementOf(again.board.fen), first.fen);
  assertCorners(again.corners, { a8: [info.width - last.corners.a8[0], info.height - last.corners.a8[1]] }, 12);
});

test('another position is never mixed in, and takes over once two frames show it', async (context) => {
  const push = await filming(context);
  await push(...sweep.map(({ path }) => path));
  const once = await push(wood.path);
  assert.deepEqual([placementOf(once.board.fen), once.settled], [first.fen, false]);
  assert.equal(placementOf((await push(wood.path)).board.fen), wood.fen);
});

test('a move that is made under a still camera is noticed', async (context) => {
  const push = await filming(context);
  const shown = async (name) =>
    placementOf((await push(...Array(3).fill(`tests/fixtures/game/${name}.jpg`))).board.fen);
  assert.equal(await shown('002'), 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR');
  assert.equal(await shown('003'), 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R');
});

test('a diagram is read too', async (context) => {
  const path = 'web/public/samples/screenshot.jpg';
  const { board, settled } = await (await filming(context))(path);
  assert.deepEqual([board.fen, board.diagram, settled], [(await reader.readBoard(path)).fen, true, true]);
});

test('a bad frame loses nothing, and a viewfinder that was disposed of says so', async () => {
  await assert.rejects(reader.startViewfinder({ set: { version: 1 } }), { code: 'invalid-argument' });
  const viewfinder = await reader.startViewfinder();
  const { board } = await viewfinder.push(first.path);
  await assert.rejects(viewfinder.push(Buffer.from('text')), { code: 'unsupported-image' });
  await assert.rejects(viewfinder.push(first.path, { timeMs: Number.NaN }), { code: 'invalid-argument' });
  assert.equal((await viewfinder.push(first.path)).board.fen, board.fen);
  await Promise.all([viewfinder.dispose(), viewfinder.dispose()]);
  await assert.rejects(viewfinder.push(first.path), { code: 'invalid-argument', message: /disposed/ });
});
