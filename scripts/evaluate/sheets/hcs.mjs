// Scores single cells, and the worth of the opponent's copy, on the games of HCS that training leaves out.
import { join } from 'node:path';
import { createReader } from 'chesslens';
import { dataFolder, setLabels } from '../../data.mjs';
import { decode, openEngines } from '../../engines.mjs';
import { markdownTable, shown } from '../../table.mjs';
import { readAndReview, summarise } from './review.mjs';

/** @import { SheetLabel } from '../../data.mjs' */

/** @returns {SheetLabel[]} */
export const hcsLabels = () => setLabels(join(dataFolder, 'sheets/train/hcs')).filter(({ game_moves }) => game_moves);

/** In the recogniser's signs. @param {string} move */
const plain = (move) =>
  move
    .replace(/[-=!?\s]/g, '')
    .replaceAll('0', 'O')
    .replace(/#|\+\+/, '+');

/** A cell that was not found counts as wrong. @param {SheetLabel[]} labels */
async function cellsRight(labels) {
  const engine = await (await openEngines()).scoresheet();
  const verdicts = [];
  for (const { path, moves = [], cells = [] } of labels) {
    const found = (await engine.readPage(await decode(path))).cells;
    for (const [index, move] of moves.entries()) {
      if (!move) continue;
      const [left, top, , , right, bottom] = cells[index];
      const cell = found.find(({ quad: [[x0, y0], , [x1, y1]] }) => {
        const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
        return x > left && x < right && y > top && y < bottom;
      });
      verdicts.push(cell?.text === plain(move));
    }
  }
  return `${shown(verdicts.filter(Boolean).length / verdicts.length, 1, '%')} of ${verdicts.length} cells`;
}

export async function evaluateHcs() {
  const labels = hcsLabels();
  console.log(`Read right with no lexicon and no rules: ${await cellsRight(labels)}\n`);
  const reader = await createReader();
  const firsts = labels.filter(({ file, game_legal_plies }) => file.endsWith('_0.jpg') && game_legal_plies);
  /** @param {SheetLabel} label */
  const second = ({ path }) => path.replace(/0\.jpg$/, '1.jpg');
  /** @type {Record<string, (label: SheetLabel) => ReturnType<typeof readAndReview>>} */
  const ways = {
    'the first copy': (label) => readAndReview(reader, label),
    'the second copy': (label) => readAndReview(reader, { ...label, path: second(label) }),
    both: (label) => readAndReview(reader, label, { otherCopy: second(label) }),
  };
  const rows = [];
  for (const [read, way] of Object.entries(ways)) {
    const results = await Promise.all(firsts.map(way));
    const { plies, corrections, per100 } = summarise(results.flatMap(({ review }) => review ?? []));
    rows.push({ read, games: firsts.length, plies, corrections, 'per 100 plies': shown(per100, 2) });
  }
  await reader.dispose();
  console.log(`${markdownTable(rows)}\n`);
}
