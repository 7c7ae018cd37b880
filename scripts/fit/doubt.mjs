// npm run fit:doubt: fits the weights of a move's confidence, on the rendered hands and HCS games that training leaves out.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, openEngines } from '../engines.mjs';
import { hcsLabels } from '../evaluate/sheets/hcs.mjs';
import { renderedLabels } from '../evaluate/sheets/learning.mjs';
import { review, truthOf, unlessRefused } from '../evaluate/sheets/review.mjs';
import { root } from '../process.mjs';
import { fitLogistic } from './logistic.mjs';

/** @import { Scoresheet } from 'chesslens' */
/** @import { SheetState } from '../../wasm/src/sheet/formats.js' */

const engine = await (await openEngines()).scoresheet();

/**
 * The plies that a user checks in one reading: from the last that was fixed, up to and with the first that is wrong.
 * @param {Scoresheet} sheet
 * @param {import('../evaluate/sheets/review.mjs').Truth} truth
 * @returns {Promise<import('./logistic.mjs').Example[]>}
 */
async function checkedPlies(sheet, { moves, uncertain, whole }) {
  const game = await engine.gameOf(/** @type {SheetState} */ (sheet.state));
  const lastFixed = sheet.corrections.at(-1)?.ply ?? -1;
  const examples = [];
  for (const [ply, { san, cell, doubtFeatures }] of game.moves.entries()) {
    if (ply >= moves.length && !whole) break;
    const isTrue = san === moves[ply];
    // A move that no cell shows is doubtful whatever the weights.
    if (cell && ply > lastFixed && !uncertain.includes(ply)) examples.push({ features: doubtFeatures, isTrue });
    if (!isTrue) break;
  }
  return examples;
}

const labels = [...renderedLabels(), ...hcsLabels().filter(({ game_legal_plies }) => game_legal_plies)];
const examples = [];
for (const label of labels) {
  const first = await unlessRefused(engine.read([[() => decode(label.path)]], {}));
  if (!first) continue;
  const [truth, readings] = [truthOf(label), [first]];
  await review(first, truth, async (sheet, fix) => {
    const next = await engine.correct(sheet.state, fix);
    readings.push(next);
    return next;
  });
  for (const sheet of readings) examples.push(...(await checkedPlies(sheet, truth)));
}

const weights = fitLogistic(examples).map((weight) => weight.toFixed(2));
writeFileSync(
  join(root, 'core/sheet/doubt_weights.inc'),
  `// Log odds for each of the features in doubt.hpp. \`npm run fit:doubt\` rewrites this file.
constexpr DoubtFeatures weights{${weights.join(', ')}};
`,
);
const wrong = examples.filter(({ isTrue }) => !isTrue).length;
console.log(
  `${labels.length} sheets, ${examples.length} plies, ${wrong} of them wrong. Weights: ${weights.join(', ')}.`,
);
console.log('Run `npm run build:module`, and measure with `npm run evaluate -- sheets rendered`.');
