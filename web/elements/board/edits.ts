// Each step that the player can take and undo: the state after it, and what to call it.
import type { BoardReading, PositionDescription } from 'chesslens';
import { pieceName } from '../diagram/pieces.js';
import { squareNames } from '../diagram/squares.js';
import type { Edit } from '../parts/history.js';
import { mirrored, rotated, withSidesSwapped } from './orientation.js';
import {
  type BoardState,
  type EditedPosition,
  setUpWith,
  startPieces,
  withFen,
  withPieces,
  withRight,
  withTurn,
} from './position.js';
import { withReading } from './with-reading.js';

export type BoardEdit = Edit<BoardState>;

const editTo = (state: BoardState, position: EditedPosition, label: string): BoardEdit => ({
  state: { ...state, position },
  label,
});

const dropping = (edit: BoardEdit): BoardEdit => ({ ...edit, drops: true });

/** To set what already stands there is to confirm it. */
export function setSquare(state: BoardState, square: string, piece: string | null): BoardEdit {
  const present = state.position.pieces[square] ?? null;
  const changed = piece ? `Put a ${pieceName(piece)} on ${square}` : `Removed the ${pieceName(present)} from ${square}`;
  const position = withPieces(state.position, { [square]: piece });
  return editTo(state, position, piece === present ? `Confirmed ${square}` : changed);
}

/** A piece that stood on `to` is lost, which the player may not have meant. */
export function movePiece(state: BoardState, from: string, to: string): BoardEdit {
  const [piece, taken] = [state.position.pieces[from] ?? null, state.position.pieces[to]];
  const position = withPieces(state.position, { [from]: null, [to]: piece });
  const edit = editTo(state, position, `Moved the ${pieceName(piece)} from ${from} to ${to}`);
  return taken ? dropping({ ...edit, label: `${edit.label}, in place of a ${pieceName(taken)}` }) : edit;
}

/** A slip of the hand does this too, so the player is told. */
export const dragOff = (state: BoardState, square: string): BoardEdit => dropping(setSquare(state, square, null));

export const setTurn = (state: BoardState, turn: 'w' | 'b'): BoardEdit =>
  editTo(state, withTurn(state.position, turn), `Gave the move to ${turn === 'w' ? 'White' : 'Black'}`);

export const setRight = (state: BoardState, right: string, granted: boolean): BoardEdit =>
  editTo(state, withRight(state.position, right, granted), `${granted ? 'Granted' : 'Took away'} a right to castle`);

export const rotate = (state: BoardState): BoardEdit => editTo(state, rotated(state.position), 'Rotated the board');

export const readFromOtherSide = (state: BoardState): BoardEdit =>
  editTo(state, rotated(rotated(state.position)), 'Read the board from the other side');

export const mirror = (state: BoardState): BoardEdit =>
  editTo(state, mirrored(state.position), 'Mirrored the position');

export const swapSides = (state: BoardState): BoardEdit =>
  editTo(state, withSidesSwapped(state.position), 'Swapped the sides');

export const clear = (state: BoardState): BoardEdit =>
  dropping(editTo(state, setUpWith(state.position, {}), 'Cleared the board'));

export const setUpStart = (state: BoardState): BoardEdit =>
  dropping(editTo(state, setUpWith(state.position, startPieces), 'Set up the start position'));

export const typeFen = (state: BoardState, typed: PositionDescription): BoardEdit =>
  dropping(editTo(state, withFen(state.position, typed), 'Replaced the position with a FEN'));

export function readAgain(state: BoardState, reading: BoardReading): BoardEdit {
  // After Start or Clear every square is the player's, and to keep them all would be to read nothing.
  const checked = state.position.checked.length < squareNames.length ? state.position.checked : [];
  return dropping(editTo(state, withReading({ ...state.position, checked }, reading), 'Read the board again'));
}

/** `reading` is of all the state's photos and this one. */
export function addView(state: BoardState, view: Blob, reading: BoardReading): BoardEdit {
  const withView = { ...state, otherViews: [...(state.otherViews ?? []), view] };
  return dropping(editTo(withView, withReading(state.position, reading), 'Added a photo from another side'));
}

/** Another photo or position takes the place of whatever there was. */
export const replace = (before: BoardState | undefined, state: BoardState, label: string): BoardEdit => ({
  state,
  label,
  drops: before !== undefined,
});
