// The order in which a reader takes its calls.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import { frames, moves } from '../fixtures/frames.mjs';
import { placementOf, sheet, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());
await Promise.all(['board', 'scoresheet', 'recorder'].map((what) => reader.preload(what)));

/** The names of the calls, as they end. */
async function endings(calls) {
  const order = [];
  await Promise.all(Object.entries(calls).map(([name, call]) => call.then(() => order.push(name))));
  return order;
}

/** Resolves when the worker has had the calls before it, since notation never waits in the queue. */
async function delivered() {
  for (let round = 0; round < 3; round++) await reader.checkPosition(wood.fen);
}

test('a reading of low priority gives way to a later one, and comes out the same', async () => {
  const alone = await reader.readScoresheet(sheet.bytes);
  const low = reader.readScoresheet(sheet.bytes, { priority: 'low' });
  await delivered();
  const normal = reader.readBoard(wood.bytes);
  assert.deepEqual(await endings({ low, normal }), ['normal', 'low']);
  assert.deepEqual(await low, alone);
  assert.equal(placementOf((await normal).fen), wood.fen);
});

test('a correction overtakes a reading, and a call of the same priority does not', async () => {
  const read = await reader.readScoresheet(sheet.bytes);
  const first = reader.readScoresheet(sheet.bytes);
  await delivered();
  const second = reader.readBoard(wood.bytes);
  const correction = reader.correctScoresheet(read, { ply: 0, san: read.moves[0].san });
  assert.deepEqual(await endings({ first, second, correction }), ['correction', 'first', 'second']);
});

test("a recorder's calls keep their order, whatever their priorities", async () => {
  const recorder = await reader.recordGame();
  const priorities = ['low', 'high', 'normal', 'high'];
  const pushes = priorities.map((priority, index) => recorder.push(frames[index].path, { priority }));
  const recordings = await Promise.all(pushes);
  assert.deepEqual(
    recordings.map((recording) => recording.moves),
    priorities.map((_, index) => moves.slice(0, index)),
  );
});

test('an abort of a call that has given way leaves the others to go on', async () => {
  const abortion = new AbortController();
  const low = reader.readScoresheet(sheet.bytes, { priority: 'low', signal: abortion.signal });
  await delivered();
  const others = [reader.readBoard(wood.bytes), reader.readBoard(wood.bytes, { priority: 'low' })];
  await delivered();
  abortion.abort();
  await assert.rejects(low, { name: 'AbortError' });
  for (const reading of await Promise.all(others)) assert.equal(placementOf(reading.fen), wood.fen);
});

test('an unknown priority is refused by name', async () => {
  await assert.rejects(reader.readBoard(wood.bytes, { priority: 'urgent' }), {
    code: 'invalid-argument',
    message: /`priority` must be/,
  });
});
