// Each step that the player can take in a book and undo: the corrections after it, and what to call it.
import { changedSquares, type EditedPosition, openDoubts } from '../../elements/board/position.js';
import type { Edit } from '../../elements/parts/history.js';
import { count } from '../../elements/parts/wording.js';
import { type Correction, type Diagram, keyOf, placeOf, positionOf, trimmed } from './diagram.js';
import { assumedDiagrams, type Corrections, type EditedBook } from './edited-book.js';

export type BookEdit = Edit<Corrections>;

export const sideNames = { w: 'White', b: 'Black' } as const;

function editOf({ corrections }: EditedBook, diagram: Diagram, changes: Correction, label: string): BookEdit {
  const key = keyOf(diagram);
  return {
    state: { ...corrections, [key]: { ...corrections[key], ...changes } },
    label: `${label} (${placeOf(diagram)})`,
  };
}

export const setTurn = (book: EditedBook, diagram: Diagram, turn: 'w' | 'b'): BookEdit =>
  editOf(book, diagram, { turn }, `Gave the move to ${sideNames[turn]}`);

export function setAssumedTurns(book: EditedBook, turn: 'w' | 'b'): BookEdit {
  const changed = assumedDiagrams(book)
    .map(keyOf)
    .map((key) => [key, { ...book.corrections[key], turn }]);
  return {
    state: { ...book.corrections, ...Object.fromEntries(changed) },
    label: `Gave the move to ${sideNames[turn]} in ${count(changed.length, 'diagram')}`,
    drops: true,
  };
}

/** Takes a step of the editor, whose position has the side to move in it. */
export function correct(book: EditedBook, diagram: Diagram, { state, label, ...step }: Edit<EditedPosition>): BookEdit {
  const { sight, chosen, pieces } = state;
  // A check that the reader saw among other pieces no longer says whose move it is.
  const isUnfounded =
    sight?.turnFrom === 'check' && !chosen.turn && changedSquares(positionOf(diagram).pieces, pieces).length > 0;
  const position = { ...state, sight: sight && trimmed(isUnfounded ? { ...sight, turnFrom: 'assumed' } : sight) };
  return { ...step, ...editOf(book, diagram, { position, turn: undefined }, label) };
}

/** Settles the pieces. They do not show whose move it is, so that stays as it was. */
export function confirm(book: EditedBook, diagram: Diagram): BookEdit {
  const position = book.corrections[keyOf(diagram)]?.position ?? positionOf(diagram);
  const open = openDoubts(position);
  const checked = open.length > 0 && { position: { ...position, checked: [...position.checked, ...open] } };
  return editOf(book, diagram, { ...checked, confirmed: true }, 'Confirmed the pieces');
}

export const setLeftOut = (book: EditedBook, diagram: Diagram, leftOut: boolean): BookEdit => ({
  ...editOf(book, diagram, { leftOut }, leftOut ? 'Left a diagram out' : 'Put a diagram back'),
  drops: leftOut,
});
