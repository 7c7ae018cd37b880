// Scores the side to move.
import { join } from 'node:path';
import { dataFolder, diagramLabels } from '../../data.mjs';
import { markdownTable, shown } from '../../table.mjs';
import { readPages } from './diagrams.mjs';
import { heldOutLabels, placementOf } from './held-out.mjs';

/** @import { Label } from '../../data.mjs' */
/** @typedef {{ file: string, shownBy: string, turn: string | undefined, read: string | undefined }} Turn */

/** `read` is undefined where the reader assumed the side. @param {Label[]} labels @returns {Promise<Turn[]>} */
async function readTurns(labels) {
  return (await readPages(labels)).flatMap(({ boards }) =>
    boards.map(({ label, reading }, index) => {
      const turn = label.turns?.[index] ?? label.turn;
      const read = reading?.turnFrom === 'assumed' ? undefined : reading?.fen.split(' ')[1];
      // A check says whose move it is by itself, also where no label does.
      const isByCheck = reading?.turnFrom === 'check';
      const shownBy = turn && label.turn_shown_by !== null ? (label.turn_shown_by ?? 'highlight') : 'nothing';
      return { file: label.file, shownBy, turn: turn ?? (isByCheck ? read : undefined), read };
    }),
  );
}

/** @param {string} pictures @param {Turn[]} turns */
function rowOf(pictures, turns) {
  const rightOf = (/** @type {string} */ side) => {
    const own = turns.filter(({ turn }) => turn === side);
    return `${own.filter(({ read }) => read === side).length} of ${own.length}`;
  };
  const wrong = turns.filter(({ turn, read }) => read && read !== turn).length;
  return {
    pictures,
    boards: turns.length,
    'White right': rightOf('w'),
    'Black right': rightOf('b'),
    assumed: turns.filter(({ read }) => !read).length,
    'wrong, not assumed': `${wrong} (${shown(wrong / turns.length, 1, '%')})`,
  };
}

export async function evaluateTurns() {
  const composed = await heldOutLabels('models.diagrams.turns', 'turns_held_out', ({ squares, ...shows }) => ({
    ...shows,
    set: 'composed',
    fen: placementOf(squares),
  }));
  const real = [...diagramLabels(), ...diagramLabels(join(dataFolder, 'diagrams/hard'))];
  const rows = [];
  for (const [name, labels] of Object.entries({ real, composed })) {
    const turns = await readTurns(labels);
    for (const { file, turn, read } of turns) if (read && read !== turn) console.log(`${file}: ${read} for ${turn}`);
    for (const sign of ['highlight', 'mark', 'caption', 'move-text', 'nothing']) {
      const own = turns.filter(({ shownBy }) => shownBy === sign);
      if (own.length > 0) rows.push(rowOf(`${name}, shown by ${sign}`, own));
    }
    rows.push(rowOf(`${name}, all`, turns));
  }
  console.log(`${markdownTable(rows)}\n`);
}
