// Where the squares lie in a diagram.
import type { Point } from 'chesslens';

/** From a8 along the ranks to h1. */
export const squareNames: readonly string[] = [...'87654321'].flatMap((rank) =>
  [...'abcdefgh'].map((file) => file + rank),
);

/** In the order in which they are laid out. */
export const squaresFrom = (fromBlack: boolean): readonly string[] =>
  fromBlack ? squareNames.toReversed() : squareNames;

/** How many squares lie to the left of a square and above it. */
export function placeOf(square: string, fromBlack = false): Point {
  const index = squareNames.indexOf(square);
  const place = fromBlack ? 63 - index : index;
  return [place % 8, place >> 3];
}

/** The square under a point of the screen, given the box of all 64. */
export function squareAt([x, y]: Point, { left, top, width }: DOMRect, fromBlack: boolean): string | undefined {
  const [column, row] = [Math.floor(((x - left) * 8) / width), Math.floor(((y - top) * 8) / width)];
  return column < 0 || column > 7 ? undefined : squaresFrom(fromBlack)[row * 8 + column];
}

export function isDark(square: string): boolean {
  const [x, y] = placeOf(square);
  return (x + y) % 2 === 1;
}

/** FEN letters by square. */
export function piecesIn(fen: string): Record<string, string> {
  const signs = (fen.split(' ')[0] ?? '').replace(/\d/g, (count) => '.'.repeat(Number(count))).replaceAll('/', '');
  return Object.fromEntries(
    squareNames.map((square, index) => [square, signs[index] ?? '.']).filter(([, sign]) => sign !== '.'),
  );
}
