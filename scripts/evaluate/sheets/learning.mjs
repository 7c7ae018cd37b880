// Scores what `learnHandwriting` does for a hand's later games.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createReader } from 'chesslens';
import { setLabels, sheetLabels } from '../../data.mjs';
import { run } from '../../process.mjs';
import { markdownTable, shown } from '../../table.mjs';
import { cacheFolder } from '../../toolchain/cache.mjs';
import { readAndReview, summarise } from './review.mjs';

/** @import { SheetLabel } from '../../data.mjs' */

const gamesToLearn = 3;

/** Whole games in hands that training never sees. They are rendered if the cache lacks them. @returns {SheetLabel[]} */
export function renderedLabels() {
  const folder = join(cacheFolder, 'renders/held_out_sheets');
  if (!existsSync(join(folder, 'labels.jsonl')))
    run(process.execPath, ['scripts/model.mjs', 'models.sheets', '--count', '0']);
  return setLabels(folder);
}

/** @param {import('chesslens').Reader} reader @param {SheetLabel[]} labels of one hand @param {number} count to learn from */
async function beforeAndAfter(reader, labels, count) {
  /** @param {SheetLabel[]} some @param {import('chesslens').Handwriting} [handwriting] */
  const reviews = async (some, handwriting) =>
    (await Promise.all(some.map((label) => readAndReview(reader, label, { handwriting })))).flatMap(
      ({ review }) => review ?? [],
    );
  const handwriting = await reader.learnHandwriting(
    (await reviews(labels.slice(0, count))).flatMap(({ sheet }) => sheet ?? []),
  );
  return { before: await reviews(labels.slice(count)), after: await reviews(labels.slice(count), handwriting) };
}

export async function evaluateLearning() {
  const reader = await createReader();
  const rendered = renderedLabels();
  const hands = [];
  for (const hand of new Set(rendered.map(({ group }) => group))) {
    hands.push(
      await beforeAndAfter(
        reader,
        rendered.filter(({ group }) => group === hand),
        gamesToLearn,
      ),
    );
  }
  const epfl = sheetLabels().filter(({ set }) => set === 'epfl');
  const halves = [await beforeAndAfter(reader, epfl, epfl.length >> 1)];
  await reader.dispose();
  const trials = {
    [`${gamesToLearn} games of each of ${hands.length} rendered hands`]: hands,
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
