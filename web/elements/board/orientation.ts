// Turning a position on its board, and handing its pieces to the other side. The reading of the photo goes along.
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

/** A quarter turn clockwise, as White sees the diagram. The photo's corners are renamed to match. */
export function rotated(position: EditedPosition): EditedPosition {
  const turned = (square: string) => {
    const [x, y] = placeOf(square);
    return squareNames[8 * x + 7 - y] as string;
  };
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
      corners: { a8: sight.corners.a1, h8: sight.corners.a8, h1: sight.corners.h8, a1: sight.corners.h1 },
      boxes: moved(sight.boxes),
      candidates: moved(sight.candidates),
      doubtful: sight.doubtful.map(turned),
      reliable: false,
    },
  };
}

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
  return {
    ...rest,
    pieces: piecesBy((square) => inOtherColour(pieces[square] ?? '')),
    sight: sight && { ...sight, candidates: inOtherColours(sight.candidates) },
  };
}
