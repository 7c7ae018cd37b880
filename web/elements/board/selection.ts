// What a tap on a square or a spare piece does, given what has been tapped before.
import { pieceName } from '../diagram/pieces.js';
import { type BoardEdit, movePiece, setSquare } from './edits.js';
import { type BoardState, doubtAfter, openDoubts } from './position.js';

export interface Selection {
  /** The square that is shown up close, and that a spare piece would go to. */
  picked?: string | undefined;
  /** The square whose piece the next tap may move. */
  held?: string | undefined;
  /** The spare piece that each tap places. An empty one is the eraser. */
  brush?: string | undefined;
}

export interface Outcome {
  selection: Selection;
  edit?: BoardEdit;
}

/** After a doubtful square comes the next one, so that a reading is checked with a tap for each. */
export function settle(state: BoardState, square: string, piece: string | null): Outcome {
  const edit = setSquare(state, square, piece);
  const wasDoubt = openDoubts(state.position).includes(square);
  return { edit, selection: { picked: wasDoubt ? doubtAfter(edit.state.position, square) : undefined } };
}

/** A tap on a piece or a doubt may be meant as a look, so it never moves a piece there. The arrows look, so Enter can. */
export function pressSquare(state: BoardState, selection: Selection, square: string, by: 'tap' | 'key'): Outcome {
  const { picked, held, brush } = selection;
  const piece = state.position.pieces[square];
  const isFree = !piece && !openDoubts(state.position).includes(square);
  if (brush !== undefined) {
    return { edit: setSquare(state, square, brush && brush !== piece ? brush : null), selection: { brush } };
  }
  if (held === square || (picked === square && !piece && by === 'tap')) return { selection: {} };
  if (held && (isFree || by === 'key')) return { edit: movePiece(state, held, square), selection: {} };
  return { selection: { picked: square, held: piece && square } };
}

export function pressSpare(state: BoardState, { picked, brush }: Selection, piece: string): Outcome {
  return picked ? settle(state, picked, piece || null) : { selection: { brush: brush === piece ? undefined : piece } };
}

export function hintFor({ picked, held, brush }: Selection, hasPhoto: boolean): string {
  if (brush === '') return 'Tap pieces to remove them.';
  if (brush) return `Tap squares to place a ${pieceName(brush)}.`;
  if (held) return 'Tap an empty square, a spare piece or the bin.';
  if (picked) return `Choose what stands on ${picked}.`;
  return hasPhoto ? 'Tap a square to see it up close, or to change it.' : 'Tap a piece, and then where it goes.';
}
