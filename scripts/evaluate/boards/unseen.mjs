// Scores the board reader on rendered sets and artwork that training never sees. The thresholds of doubt are chosen here.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { root, run } from '../../process.mjs';
import { markdownTable, shown } from '../../table.mjs';
import { cacheFolder } from '../../toolchain/cache.mjs';
import { evaluateDiagrams } from './diagrams.mjs';
import { evaluateBoards } from './main.mjs';
import { figuresOver } from './metrics.mjs';

/** @import { Label } from '../../data.mjs' */

/** @param {string} squares 64 letters from a8 */
const placementOf = (squares) => squares.replace(/.{8}(?!$)/g, '$&/').replace(/\.+/g, (gap) => String(gap.length));

/**
 * Makes the held-out pictures, if they are not in the cache yet.
 * @param {string} program
 * @param {string} name of their folder
 * @param {(written: any) => Omit<Label, 'file' | 'path' | 'size'> | undefined} labelOf
 * @returns {Promise<Label[]>}
 */
async function heldOutLabels(program, name, labelOf) {
  run(process.execPath, [join(root, 'scripts/model.mjs'), program, '--count', '0']);
  const folder = join(cacheFolder, 'renders', name);
  /** @type {Label[]} */
  const labels = [];
  for (const file of readdirSync(folder).filter((one) => one.endsWith('.jpg'))) {
    const path = join(folder, file);
    const label = labelOf(JSON.parse(readFileSync(path.replace(/jpg$/, 'json'), 'utf8')));
    const { width, height } = await sharp(path).metadata();
    if (label) labels.push({ ...label, file, path, size: [width, height] });
  }
  return labels;
}

const bounds = [0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1];

/** @param {string} name @param {{ said: number, right: boolean }[]} claims */
function printCalibration(name, claims) {
  const rows = bounds.slice(1).map((top, index) => {
    const within = claims.filter(({ said }) => said > bounds[index] && said <= top);
    const { mean } = figuresOver(within);
    return {
      [name]: `${bounds[index]} to ${top}`,
      count: within.length,
      said: shown(
        mean(({ said }) => said),
        1,
        '%',
      ),
      right: shown(
        mean(({ right }) => right),
        1,
        '%',
      ),
    };
  });
  console.log(`${markdownTable(rows)}\n`);
}

/** @param {string} folder for the report */
export async function evaluateUnseen(folder) {
  const labels = await heldOutLabels(
    'models.render',
    'held_out',
    ({ squares, corners: [a8, h8, h1, a1] = [] }) =>
      squares && { set: 'unseen', fen: placementOf(squares), corners: { a8, h8, h1, a1 } },
  );
  const results = await evaluateBoards(labels, folder);
  const boards = results.flatMap(({ reading, score }) => {
    if (!reading || !score?.located) return [];
    const squares = Object.entries(reading.candidates).map(([name, [best]]) => ({
      said: best.probability,
      right: !score.wrong.some(({ square }) => square === name),
    }));
    const said = squares.reduce((product, square) => product * square.said, 1);
    return { squares, said, right: score.exact, isWarned: reading.warnings.length > 0 };
  });
  printCalibration(
    "a square's confidence",
    boards.flatMap(({ squares }) => squares),
  );
  printCalibration(
    'their product, with no warning',
    boards.filter(({ isWarned }) => !isWarned),
  );
}

/** @param {string} folder for the report */
export async function evaluateUnseenArtwork(folder) {
  const labels = await heldOutLabels('models.diagrams', 'diagrams_held_out', ({ printed, boards }) => {
    const fens = boards.map((/** @type {{ squares: string }} */ { squares }) => placementOf(squares));
    return { set: printed ? 'print' : 'screen', ...(fens.length === 1 ? { fen: fens[0] } : { fens }) };
  });
  await evaluateDiagrams(labels, folder);
}
