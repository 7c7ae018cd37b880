// Turning a position on its board, and handing its pieces to the other side. The reading of the photo goes along.
import type { Corners } from 'chesslens';
import { placeOf, squareNames } from '../diagram/squares.js';
import { isSamePhoto } from './equality.js';
import { turnsToMatch } from './perspective.js';
import { type BoardState, type EditedPosition, piecesBy, type Reading } from './position.js';

/** Whether it was read as a diagram that has Black's side at the bottom. */
export const isShownFromBlack = ({ sight }: EditedPosition): boolean =>
  Boolean(sight?.diagram && turnsToMatch(sight.corners) === 2);

/**
 * Whether to look from Black's side after a change. The view starts as a screenshot has it, to be compared with that, and
 * follows when the screenshot is read from its other side.
 */
export function flippedAfter(before: BoardState | undefined, after: BoardState | undefined, flipped: boolean): boolean {
  if (!after) return false;
  const [was, is] = [before?.position.sight, after.position.sight];
  const isHalfTurn = was && is?.diagram && Math.abs(turnsToMatch(was.corners) - turnsToMatch(is.corners)) === 2;
  return isHalfTurn || !isSamePhoto(before?.photo, after.photo) ? isShownFromBlack(after.position) : flipped;
}

/** `indexOf` gives each square's new place, from a8. The photo's corners are renamed to match. */
function rearranged(
  position: EditedPosition,
  indexOf: (x: number, y: number) => number,
  renamed: (corners: Corners) => Corners,
): EditedPosition {
  const turned = (square: string) => squareNames[indexOf(...placeOf(square))] as string;
  const moved = <Value>(bySquare: Record<string, Value>) =>
    Object.fromEntries(Object.entries(bySquare).map(([square, value]) => [turned(square), value]));
  const { sight } = position;
  return {
    ...position,
    pieces: moved(position.pieces),
    enPassant: '-',
    checked: position.checked.map(turned),
    chosen: { ...position.chosen, orientation: true },
    sight: sight && {
      ...sight,
      corners: renamed(sight.corners),
      boxes: moved(sight.boxes),
      candidates: moved(sight.candidates),
      doubtful: sight.doubtful.map(turned),
      reliable: false,
    },
  };
}

/** A quarter turn clockwise, as White sees the diagram. */
export const rotated = (position: EditedPosition): EditedPosition =>
  rearranged(
    position,
    (x, y) => 8 * x + 7 - y,
    ({ a8, h8, h1, a1 }) => ({ a8: a1, h8: a8, h1: h8, a1: h1 }),
  );

/** The a-file and the h-file change places. */
export const mirrored = (position: EditedPosition): EditedPosition =>
  rearranged(
    position,
    (x, y) => 8 * y + 7 - x,
    ({ a8, h8, h1, a1 }) => ({ a8: h8, h8: a8, h1: a1, a1: h1 }),
  );

export const isWhite = (piece: string): boolean => piece < 'a';

export const inOtherColour = (piece: string): string => (isWhite(piece) ? piece.toLowerCase() : piece.toUpperCase());

export const inOtherColours = (candidates: Reading['candidates']): Reading['candidates'] =>
  Object.fromEntries(
    Object.entries(candidates).map(([square, list]) => [
      square,
      list.map(({ piece, probability }) => ({ piece: piece && inOtherColour(piece), probability })),
    ]),
  );

/** Each piece goes over to the other side, and the board turns so that White is at the bottom again. */
export function withSidesSwapped(position: EditedPosition): EditedPosition {
  const { pieces, sight, ...rest } = rotated(rotated(position));
  // These signs name a side by its colour in the picture.
  const goesAlong = !rest.chosen.turn && ['check', 'highlight', 'mark'].includes(sight?.turnFrom ?? '');
  return {
    ...rest,
    ...(goesAlong && { turn: rest.turn === 'w' ? 'b' : 'w' }),
    pieces: piecesBy((square) => inOtherColour(pieces[square] ?? '')),
    sight: sight && { ...sight, candidates: inOtherColours(sight.candidates) },
  };
}
