// Undo and redo of a game that goes on between its steps, with a real recorder and no browser.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader } from 'chesslens';
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { frames, moves, pixelsOf } from '../fixtures/frames.mjs';
import { seeded } from '../fixtures/samples.mjs';

const contents = ['game', 'opening', 'record', 'stepped']
  .map((name) => `export * from './web/app/record/${name}.ts';`)
  .join('');
const built = await build({ stdin: { contents, resolveDir: root }, bundle: true, format: 'esm', write: false });
const { afterFrame, amended, corrected, draftOf, newRecord, openRecord, withLaterRecording, withRecorder } =
  await import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);

const reader = await createReader();
after(() => reader.dispose());
const pictures = await Promise.all(frames.slice(0, 8).map(({ path }) => pixelsOf(path)));
const resumed = ({ record }, work) => withRecorder(reader, { resume: record.snapshot }, work);

function withFrame(game, ply) {
  const timeMs = game.record.timeMs + 2000;
  return resumed(game, async (recorder) => {
    const seen = afterFrame(amended(game, { timeMs }), await recorder.push(pictures[ply], { timeMs }));
    return amended(seen, { snapshot: await recorder.snapshot(), saves: game.record.saves + 1 });
  });
}

function withCorrection(game, correction) {
  return resumed(game, async (recorder) => {
    const recording = await recorder.correct(correction);
    return corrected(game, correction, await recorder.snapshot(), recording);
  });
}

let start = await withRecorder(reader, {}, async (recorder) => ({
  record: newRecord(await recorder.snapshot(), { kind: 'camera', deviceId: '' }, {}),
  recording: await recorder.current(),
}));
for (const ply of [0, 1, 2]) start = await withFrame(start, ply);

/** Swaps the game for its version on the other side of a step, as the store does. */
async function stepped(game, version) {
  const { data } = withLaterRecording(draftOf(version, ''), draftOf(game, ''));
  const { record, recording, leftOver } = await openRecord(reader, data);
  return { game: amended({ record, recording }, { saves: record.saves + Number('latest' in data) }), leftOver };
}

function randomEdit(game, random) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const { plies, startFen } = game.recording;
  const ply = Math.floor(random() * plies.length);
  const other = pick(new Chess(plies[ply - 1]?.fen ?? startFen).moves());
  const san = pick([undefined, plies[ply]?.san, other, other, null]);
  return san === undefined ? amended(game, { tags: { White: other } }) : withCorrection(game, { ply, san });
}

const settledIn = ({ recording }) => recording.plies.filter(({ confirmed }) => confirmed).map(({ san }) => san);
const seenIn = (game, afterMs) =>
  (game?.recording.plies ?? []).filter(({ timeMs }) => timeMs > afterMs).map(({ from, to }) => from + to);

test('any edits, undone, give the game as it was, and no undo loses a move that was recorded after its step', async () => {
  for (let seed = 1; seed <= 15; seed++) {
    const random = seeded(seed);
    // In every third game, the frames after the edits show nothing new.
    const isStill = seed % 3 === 0;
    let [game, shown] = [start, 2];
    const versions = [];
    for (let edits = 0; edits < 3; edits++) {
      versions.push(game);
      game = await randomEdit(game, random);
      if (isStill) game = amended(game, { saves: game.record.saves + 1 });
      else if (random() < 0.7) game = await withFrame(game, ++shown);
    }
    for (const version of versions.reverse()) {
      const later = seenIn(game, version.record.timeMs);
      const undone = await stepped(game, version);
      const kept = [undone.game, undone.leftOver].flatMap((either) => seenIn(either, 0));
      game = undone.game;
      for (const move of later) assert.ok(kept.includes(move), `seed ${seed} loses ${move}`);
      assert.deepEqual(game.record.tags, version.record.tags, `seed ${seed}`);
    }
    assert.deepEqual(settledIn(game), [], `seed ${seed}`);
    if (isStill) assert.deepEqual(game.recording, start.recording, `seed ${seed}`);
  }
});

test('a wrong fix that is undone three moves later gives the true game', async () => {
  let game = await withCorrection(start, { ply: 0, san: 'a4' });
  for (const ply of [3, 4, 5]) game = await withFrame(game, ply);
  ({ game } = await stepped(game, start));
  assert.deepEqual([game.recording.moves, settledIn(game)], [moves.slice(0, 5), []]);
});

test('a doubt comes back when its confirmation is undone after a later move', async () => {
  const guessed = await withCorrection(await withFrame(start, 6), { ply: 2, san: 'Nf3' });
  const [ply] = guessed.recording.doubtful;
  const confirmed = await withCorrection(guessed, { ply, san: guessed.recording.moves[ply] });
  const { game } = await stepped(await withFrame(confirmed, 7), guessed);
  assert.deepEqual(game.recording.moves, [...guessed.recording.moves, moves[6]]);
  assert.deepEqual(game.recording.doubtful, guessed.recording.doubtful);
});
