// Scores single cells, and the worth of the opponent's copy, on the games of HCS that training leaves out.
import { join } from 'node:path';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { dataFolder, setLabels } from '../../data.mjs';
import { decode, openEngines } from '../../engines.mjs';
import { markdownTable, shown } from '../../table.mjs';
import { review, summarise, truthOf, unlessRefused } from './review.mjs';

/** @import { SheetLabel } from '../../data.mjs' */
/** @import { Review } from './review.mjs' */

/** Game 023 is labelled `3... a5`, although `4... cxd4` shows that it was `c5`. @returns {SheetLabel[]} */
export const hcsLabels = () =>
  setLabels(join(dataFolder, 'sheets/train/hcs'))
    .filter(({ game_moves }) => game_moves)
    .map((label) => (label.file.startsWith('023_') ? { ...label, uncertain: [5] } : label));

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

/** The games are read almost without fault as they are, so small copies show more of what a second sheet adds. */
const sides = [1500, 500];

export async function evaluateHcs() {
  const labels = hcsLabels();
  console.log(`Read right with no lexicon and no rules: ${await cellsRight(labels)}\n`);
  const reader = await createReader();
  const games = labels.filter(({ file, game_legal_plies }) => file.endsWith('_0.jpg') && game_legal_plies);
  const rows = [];
  for (const side of sides) {
    /** @type {Record<string, Review[]>} */
    const reviews = { 'the first copy': [], 'the second copy': [], both: [] };
    for (const label of games) {
      const [first, second] = await Promise.all(
        [label.path, label.path.replace(/0\.jpg$/, '1.jpg')].map((path) =>
          sharp(path).resize(side, side, { fit: 'inside', withoutEnlargement: true }).png().toBuffer(),
        ),
      );
      const ways = { 'the first copy': [first], 'the second copy': [second], both: [first, second] };
      for (const [way, [own, otherCopy]] of Object.entries(ways)) {
        const read = await unlessRefused(reader.readScoresheet(own, { otherCopy }));
        reviews[way].push(await review(read, truthOf(label), reader.correctScoresheet));
      }
    }
    const counts = Object.entries(reviews).map(([way, own]) => [way, summarise(own).corrections]);
    const { plies } = summarise(reviews.both);
    rows.push({ 'corrections, at pixels': side, games: games.length, plies, ...Object.fromEntries(counts) });
  }
  await reader.dispose();
  console.log(`${markdownTable(rows)}\n`);
}
