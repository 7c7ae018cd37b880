// Scores what `learnHandwriting` does for a hand's later games.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createReader } from 'chesslens';
import { setLabels, sheetLabels } from '../../data.mjs';
import { run } from '../../process.mjs';
import { markdownTable, shown } from '../../table.mjs';
import { cacheFolder } from '../../toolchain/cache.mjs';
import { readAndReview, summarise } from './review.mjs';

/** @import { Handwriting, Reader } from 'chesslens' */
/** @import { SheetLabel } from '../../data.mjs' */
/** @import { Review } from './review.mjs' */

const gamesToLearn = 3;

/** Whole games in hands that training never sees. They are rendered if the cache lacks them. @returns {SheetLabel[]} */
export function renderedLabels(set = 'sheets') {
  const folder = join(cacheFolder, `renders/held_out_${set}`);
  if (!existsSync(join(folder, 'labels.jsonl')))
    run(process.execPath, ['scripts/model.mjs', 'models.sheets', '--count', '0']);
  return setLabels(folder);
}

/** @param {Reader} reader @param {SheetLabel[]} labels @param {Handwriting} [handwriting] */
async function reviews(reader, labels, handwriting) {
  const results = await Promise.all(labels.map((label) => readAndReview(reader, label, { handwriting })));
  return results.map(({ review }) => /** @type {Review} */ (review));
}

/** A reviewed sheet, after its user has also confirmed the doubtful moves that were right. @param {Reader} reader @param {Review} review */
async function withDoubtsSettled(reader, { sheet, plies }) {
  if (!sheet) return [];
  let settled = sheet;
  for (const ply of sheet.doubtful.filter((doubted) => doubted < plies))
    settled = await reader.correctScoresheet(settled, { ply, san: sheet.moves[ply].san });
  return [settled];
}

/**
 * Learns from the first `count` of one hand's games, and reads the rest again.
 * @param {Reader} reader @param {SheetLabel[]} labels @param {Review[]} unaided @param {number} count
 */
async function beforeAndAfter(reader, labels, unaided, count) {
  const checked = await Promise.all(unaided.slice(0, count).map((review) => withDoubtsSettled(reader, review)));
  const handwriting = await reader.learnHandwriting(checked.flat());
  return { before: unaided.slice(count), after: await reviews(reader, labels.slice(count), handwriting) };
}

export async function evaluateLearning() {
  const reader = await createReader();
  const rendered = renderedLabels();
  const groups = new Set(rendered.map(({ group }) => group));
  const hands = [];
  for (const hand of groups) {
    const labels = rendered.filter(({ group }) => group === hand);
    const unaided = await reviews(reader, labels);
    // Corrections are few, and taking the games in both orders doubles them.
    hands.push(await beforeAndAfter(reader, labels, unaided, gamesToLearn));
    hands.push(await beforeAndAfter(reader, labels.toReversed(), unaided.toReversed(), gamesToLearn));
  }
  const epfl = sheetLabels().filter(({ set }) => set === 'epfl');
  const halves = [await beforeAndAfter(reader, epfl, await reviews(reader, epfl), epfl.length >> 1)];
  await reader.dispose();
  const trials = {
    [`${gamesToLearn} games of each of ${groups.size} rendered hands`]: hands,
    'the first half of epfl': halves,
  };
  const rows = Object.entries(trials).map(([name, trial]) => {
    const [before, after] = [
      summarise(trial.flatMap((one) => one.before)),
      summarise(trial.flatMap((one) => one.after)),
    ];
    return {
      'learning from': name,
      'later plies': before.plies,
      'corrections before': before.corrections,
      after: after.corrections,
      cut: shown(1 - after.corrections / before.corrections, 0, '%'),
    };
  });
  console.log(`${markdownTable(rows)}\n`);
}
