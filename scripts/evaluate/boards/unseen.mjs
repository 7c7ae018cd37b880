// Scores the board reader on rendered sets and artwork that training never sees. The thresholds of doubt are chosen here.
import { markdownTable, shown } from '../../table.mjs';
import { evaluateDiagrams } from './diagrams.mjs';
import { heldOutLabels, placementOf, renderedBoard } from './held-out.mjs';
import { evaluateBoards } from './main.mjs';
import { figuresOver } from './metrics.mjs';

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
  const labels = await heldOutLabels('models.render', 'held_out', renderedBoard);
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

/** Pawn structures in the same artwork. @param {string} folder for the report */
export async function evaluateKingless(folder) {
  const labelOf = (/** @type {any} */ { boards }) => ({ set: 'pawns', fen: placementOf(boards[0].squares) });
  await evaluateDiagrams(await heldOutLabels('models.diagrams', 'kingless_held_out', labelOf), folder);
}
