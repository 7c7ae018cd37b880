// What a correction of a scoresheet settles, and that nothing which was settled is lost.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { sheet as sample, seeded } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

const sansOf = ({ moves }) => moves.map(({ san }) => san);
const confirmedIn = ({ moves }) => moves.flatMap(({ confirmed }, ply) => (confirmed ? [ply] : []));
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const asStored = (value) => JSON.parse(JSON.stringify(value));
const invalid = (message) => ({ code: 'invalid-argument', message });
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
const fix = (sheet, ply, san) => reader.correctScoresheet(asStored({ state: sheet.state }), { ply, san });
const positionAt = (sheet, ply) => new Chess(sheet.moves[ply - 1]?.fen ?? sheet.fen);

const whole = await reader.readScoresheet(sample.path);

/** The sample's first ten moves, with one of White's painted over. */
const blotted = await (async () => {
  const [[left, top], , [right, bottom]] = whole.moves[8].cell.quad.map((point) => point.map(Math.round));
  const blot = { create: { width: right - left, height: bottom - top, channels: 3, background: 'white' } };
  const painted = await sharp(sample.path)
    .composite([{ input: blot, left, top }])
    .toBuffer();
  const part = sharp(painted).extract({ left: 30, top: 100, width: 277, height: 338 });
  return part.extend({ left: 30, right: 30, bottom: 40, background: 'white' }).png().toBuffer();
})();
const short = await reader.readScoresheet(blotted);

/** For each ply of a PGN, whether it is marked as a guess. */
function marksIn(pgn) {
  const movetext = pgn.split('\n\n')[1].replace(/\{(doubtful|inferred)[^}]*\}/g, '?');
  return Array.from(movetext.replace(/\{[^}]*\}/g, '').matchAll(/[a-hNBRQKO]\S+(\s\?)?/g), (match) => !!match[1]);
}

/** The moves of a position that are the same piece's to the same square, by chess.js. */
function alike(position, { piece, from, to, promotion }) {
  const fits = (move) => move.piece === piece && move.to === to && move.promotion === promotion;
  return position.moves({ verbose: true }).filter((move) => fits(move) && (piece !== 'p' || move.from[0] === from[0]));
}

test('a doubt that is skipped stays, in the list and in the PGN, until its own ply is settled', async () => {
  assert.ok(short.doubtful.includes(8) && marksIn(short.pgn)[8]);
  const later = await fix(short, 14, short.moves[14].alternatives[0]);
  assert.deepEqual([later.moves.slice(0, 14), confirmedIn(later)], [short.moves.slice(0, 14), [14]]);
  assert.ok(later.doubtful.includes(8) && marksIn(later.pgn)[8]);
  const settled = await fix(later, 8, later.moves[8].san);
  assert.ok(!settled.doubtful.includes(8) && !marksIn(settled.pgn)[8]);
  assert.deepEqual([sansOf(settled), confirmedIn(settled)], [sansOf(later), [8, 14]]);
});

test('the last nine plies, typed past the ink or over it, return when an earlier move is changed back', async () => {
  for (const first of [short.moves.length, short.moves.length - 9]) {
    const random = seeded(first);
    let typed = short;
    for (const ply of range(first, first + 9)) {
      // White's knights move, and the change leaves one of them at home.
      const position = positionAt(typed, ply);
      const knights = position.turn() === 'w' ? position.moves({ piece: 'n' }) : [];
      const moves = knights.length > 0 ? knights : position.moves();
      typed = await fix(typed, ply, moves[Math.floor(random() * moves.length)]);
    }
    const changed = await fix(await fix(typed, 2, 'a3'), 2, 'Ke2');
    assert.ok(changed.dormant.length > 0);
    assert.equal(changed.corrections.length, 10);
    const back = await fix(changed, 2, short.moves[2].san);
    assert.deepEqual([sansOf(back), back.dormant], [sansOf(typed), []]);
    assert.deepEqual(confirmedIn(back), [2, ...range(first, first + 9)]);
  }
});

test('whatever is corrected, earlier plies stay, and each settled move is in force just where it is legal', async () => {
  let dormancies = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const random = seeded(seed * 101);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const settled = new Map();
    let [sheet, end] = [short, undefined];
    for (let step = 0; step < 12; step++) {
      const ply = Math.floor(random() ** 0.6 * (sheet.moves.length + 1));
      const legal = positionAt(sheet, ply).moves({ verbose: true });
      const read = legal.find(({ san }) => san === sheet.moves[ply]?.san);
      const move = pick([null, read, read, ...range(0, 5).map(() => pick(legal))]) ?? null;
      const next = await fix(sheet, ply, move?.san ?? null);
      if (move) settled.set(ply, move);
      else settled.delete(ply);
      end = move ? (end === ply ? undefined : end) : ply;

      const context = `seed ${seed}, step ${step}`;
      assert.deepEqual(sansOf(next).slice(0, ply), sansOf(sheet).slice(0, ply), context);
      for (const earlier of range(0, ply)) {
        assert.ok(next.doubtful.includes(earlier) || !sheet.doubtful.includes(earlier), context);
        assert.ok(marksIn(next.pgn)[earlier] || !marksIn(sheet.pgn)[earlier], context);
      }
      assert.deepEqual(
        marksIn(next.pgn),
        next.moves.map((_, index) => next.doubtful.includes(index)),
        context,
      );
      const plies = [...settled.keys()].sort((a, b) => a - b);
      assert.deepEqual(
        [...confirmedIn(next), ...next.dormant].sort((a, b) => a - b),
        plies,
        context,
      );
      assert.deepEqual(
        next.corrections.filter(({ san }) => san).map(({ ply }) => ply),
        plies,
        context,
      );
      assert.deepEqual([next.ended, next.corrections.find(({ san }) => !san)?.ply], [end !== undefined, end], context);
      assert.ok(next.moves.length <= (end ?? Infinity), context);
      for (const [at, given] of settled) {
        const playable = at <= next.moves.length && at !== end ? alike(positionAt(next, at), given) : [];
        if (next.dormant.includes(at)) assert.ok(!playable.some(({ from }) => from === given.from), context);
        else
          assert.ok(
            playable.some(({ san }) => san === next.moves[at].san),
            context,
          );
      }
      dormancies += next.dormant.length;
      sheet = next;
    }
  }
  assert.ok(dormancies > 10);
});

test('an end holds through earlier corrections, and a move at its ply lifts it', async () => {
  const ended = await fix(await fix(short, 12, null), 8, sample.moves[8]);
  assert.deepEqual([sansOf(ended), ended.ended, ended.warnings], [sample.moves.slice(0, 12), true, []]);
  const lifted = await fix(ended, 12, sample.moves[12]);
  assert.deepEqual([sansOf(lifted), lifted.ended], [sample.moves.slice(0, short.moves.length), false]);
});

test('corrections carry over to a reading with other letters, other pages or the other copy', async () => {
  let sheet = await fix(short, 8, sample.moves[8]);
  sheet = await fix(await fix(sheet, 15, sheet.moves[15].alternatives[0]), 16, null);
  const corrections = asStored([...sheet.corrections, { ply: 70, san: 'Qh8#' }]);
  for (const [pages, options] of [[blotted], [sample.path], [blotted, { otherCopy: blotted }]]) {
    const again = await reader.readScoresheet(pages, { ...options, corrections });
    assert.deepEqual([sansOf(again), confirmedIn(again), again.dormant], [sansOf(sheet), [8, 15], [70]]);
    assert.deepEqual([again.corrections, again.ended], [corrections, true]);
  }
  const german = await reader.readScoresheet(blotted, { language: 'de', corrections });
  const english = await reader.readScoresheet(blotted, { language: 'en', corrections: german.corrections });
  assert.deepEqual([sansOf(english), english.corrections], [sansOf(sheet), corrections]);
});

test('a list of corrections that is none is refused', async () => {
  for (const [corrections, message] of [
    [{ ply: 0, san: 'e4' }, /must be a list/],
    [[null], /`ply` must be a whole number/],
    [[{ ply: -1, san: 'e4' }], /from 0 to/],
    [[{ ply: 0 }], /`san` must be/],
    [[{ ply: 90, san: 'Sf3' }], /"Sf3" is no move in English SAN/],
  ])
    await assert.rejects(reader.readScoresheet(blotted, { corrections }), invalid(message));
});

test('a typed R on a Spanish sheet is asked about, and the English that a sheet gives is not', async () => {
  const sheet = await reader.readScoresheet(blotted, { language: 'es', fen: '4k3/8/8/8/8/8/8/4K2R w' });
  const played = async (san, typed) => (await reader.correctScoresheet(sheet, { ply: 0, san, typed })).moves[0].san;
  const { code, message, choices } = await played('Rf1', true).catch((error) => error);
  assert.deepEqual([code, choices.toSorted()], ['invalid-argument', ['♔f1', '♖f1']]);
  assert.ok(choices.every((choice) => message.includes(choice)));
  for (const [san, typed, meant] of [
    ['♔f1', true, 'Kf1'],
    ['♖f1', true, 'Rf1'],
    ['Tf1', true, 'Rf1'],
    ['Rd1', true, 'Kd1'],
    ['Rf1', undefined, 'Rf1'],
  ])
    assert.equal(await played(san, typed), meant);
});

test('handwriting is learned only from the moves that are sure', async () => {
  const lessonsOf = async (sheet) => (await reader.learnHandwriting(sheet)).texts.length;
  const sureBefore = range(0, 8).filter((ply) => !short.doubtful.includes(ply)).length;
  assert.equal(await lessonsOf(short), sureBefore);
  assert.equal(await lessonsOf(await fix(short, 14, short.moves[14].san)), sureBefore + 1);
  const mended = await fix(short, 8, sample.moves[8]);
  const sure = mended.moves.filter(({ cell }, ply) => cell && !mended.doubtful.includes(ply));
  assert.ok(sure.length > 15);
  assert.equal(await lessonsOf(mended), sure.length);
  await assert.rejects(lessonsOf(await fix(short, 0, null)), invalid(/settle its doubts/));
});

test('a state of version 1 opens with its confirmed moves settled, and with its end', async () => {
  const state = fixture('state-1');
  const opened = await fix({ state }, 9, state.moves[9]);
  assert.deepEqual([sansOf(opened), confirmedIn(opened), opened.ended], [state.moves, [0, 1, 2, 3, 4, 9], false]);
  const moves = state.moves.slice(0, 5);
  const ended = await fix({ state: { ...state, moves, ended: true } }, 1, moves[1]);
  assert.deepEqual([sansOf(ended), ended.corrections.at(-1)], [moves, { ply: 5, san: null }]);
  const otherwise = state.moves.with(9, 'a6');
  const kept = await fix({ state: { ...state, moves: otherwise } }, 11, otherwise[11]);
  assert.deepEqual([sansOf(kept), kept.doubtful.includes(9)], [otherwise, true]);
});

test('a state of version 2 opens with its dormant move and its end, and a later version is refused', async () => {
  const state = fixture('state-2');
  assert.deepEqual((await fix({ state }, 0, 'd3')).dormant, [8]);
  const back = await fix({ state }, 0, 'e4');
  assert.deepEqual([back.moves[8].san, back.moves.length, confirmedIn(back), back.ended], ['Bb5+', 10, [0, 8], true]);
  await assert.rejects(fix({ state: { ...state, version: 3 } }, 0, 'e4'), invalid(/newer/));
});
