// A position under the player's hands, and every change that can be made to one. None alters the position it is given.
import type { BoardReading, Box, Candidate, Corners } from 'chesslens';
import { pieceOn, placeOf, squareNames } from '../diagram.js';
import { staysPut } from './perspective.js';

/** What the reader saw in the photo. */
export interface Sight {
  /** Whether it is a screenshot or a printed diagram. */
  diagram: boolean;
  corners: Corners;
  boxes: Record<string, Box>;
  candidates: Record<string, Candidate[]>;
  doubtful: string[];
  warnings: string[];
  reliable: boolean;
}

export interface Position {
  /** FEN letters, by square. */
  pieces: Record<string, string>;
  turn: 'w' | 'b';
  /** The castling rights that the player has taken away. */
  barred: string[];
  /** These two come only from a typed FEN. */
  enPassant: string;
  counters: string;
  /** The squares that the player has set or confirmed. */
  checked: string[];
  /** What the player has decided, so that another reading leaves it alone. */
  chosen: { turn: boolean; orientation: boolean };
  sight: Sight | null;
}

export const startFen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
export const emptyFen = '8/8/8/8/8/8/8/8 w - - 0 1';

export const blank: Position = {
  pieces: {},
  turn: 'w',
  barred: [],
  enPassant: '-',
  counters: '0 1',
  checked: [],
  chosen: { turn: false, orientation: false },
  sight: null,
};

const clearKind = 0.98;
const castlingHomes = { K: ['e1', 'h1'], Q: ['e1', 'a1'], k: ['e8', 'h8'], q: ['e8', 'a8'] };

/** The rights whose king and rook are at home. */
export function possibleRights({ pieces }: Pick<Position, 'pieces'>): string[] {
  return Object.entries(castlingHomes)
    .filter(([, homes]) => homes.every((square) => pieces[square] === pieceOn(startFen, square)))
    .map(([right]) => right);
}

export const rightsOf = (position: Position): string[] =>
  possibleRights(position).filter((right) => !position.barred.includes(right));

export function fenOf(position: Position): string {
  const placement = squareNames
    .map((square) => (position.pieces[square] ?? '.') + (/h[2-8]/.test(square) ? '/' : ''))
    .join('')
    .replace(/\.+/g, (run) => String(run.length));
  return [placement, position.turn, rightsOf(position).join('') || '-', position.enPassant, position.counters].join(
    ' ',
  );
}

/** The doubtful squares that the player has not dealt with, worst first. */
export const openDoubts = ({ sight, checked }: Position): string[] =>
  sight?.doubtful.filter((square) => !checked.includes(square)) ?? [];

/** Whether it was read as a diagram that has Black's side at the bottom. */
export function isShownFromBlack({ sight }: Position): boolean {
  if (!sight?.diagram) return false;
  const { a8, a1 } = sight.corners;
  return a8[1] - a1[1] > Math.abs(a8[0] - a1[0]);
}

function piecesBy(pieceAt: (square: string) => string | null | undefined): Record<string, string> {
  return Object.fromEntries(squareNames.map((square) => [square, pieceAt(square)]).filter(([, piece]) => piece));
}

/** Null empties a square. */
export function withPieces(position: Position, changes: Record<string, string | null>): Position {
  const pieces = { ...position.pieces, ...changes };
  return {
    ...position,
    pieces: piecesBy((square) => pieces[square]),
    enPassant: '-',
    checked: [...new Set([...position.checked, ...Object.keys(changes)])],
  };
}

export const withTurn = (position: Position, turn: 'w' | 'b'): Position => ({
  ...position,
  turn,
  enPassant: '-',
  chosen: { ...position.chosen, turn: true },
});

export const withRight = (position: Position, right: string, granted: boolean): Position => ({
  ...position,
  barred: [...position.barred.filter((other) => other !== right), ...(granted ? [] : [right])],
});

/** `fen` has all six fields. Of its squares, those that differ count as checked. */
export function withFen(position: Position, fen: string): Position {
  const [, turn, rights = '', enPassant = '-', ...counters] = fen.split(' ');
  const pieces = piecesBy((square) => pieceOn(fen, square));
  const changed = squareNames.filter((square) => pieces[square] !== position.pieces[square]);
  return {
    ...(turn === position.turn ? position : withTurn(position, turn === 'b' ? 'b' : 'w')),
    pieces,
    barred: possibleRights({ pieces }).filter((right) => !rights.includes(right)),
    enPassant,
    counters: counters.join(' '),
    checked: [...new Set([...position.checked, ...changed])],
  };
}

/** A quarter turn clockwise, as White sees the diagram. The photo's corners are renamed to match. */
export function rotated(position: Position): Position {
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

/** Each piece goes over to the other side, and the board turns so that White is at the bottom again. */
export function withSidesSwapped(position: Position): Position {
  const other = (piece: string) => (piece < 'a' ? piece.toLowerCase() : piece.toUpperCase());
  const { pieces, sight, ...rest } = rotated(rotated(position));
  const candidates = Object.entries(sight?.candidates ?? {}).map(([square, list]) => [
    square,
    list.map(({ piece, probability }) => ({ piece: piece && other(piece), probability })),
  ]);
  return {
    ...rest,
    pieces: piecesBy((square) => other(pieces[square] ?? '')),
    sight: sight && { ...sight, candidates: Object.fromEntries(candidates) },
  };
}

/** Guessed sides put every piece in doubt. That is one question, so a piece whose kind is clear is not asked about. */
function doubtsToAsk({ doubtful, candidates, warnings }: BoardReading): string[] {
  if (!warnings.includes('sides-guessed')) return doubtful;
  return doubtful.filter((square) => {
    const list = candidates[square] ?? [];
    const kind = list[0]?.piece?.toLowerCase();
    const ofKind = list.filter(({ piece }) => kind && piece?.toLowerCase() === kind);
    return ofKind.reduce((sum, { probability }) => sum + probability, 0) < clearKind;
  });
}

/** The player's word on a square outlives a new reading, unless the square now lies elsewhere in the photo. */
export function withReading(position: Position, reading: BoardReading): Position {
  const { diagram, corners, candidates, reliable } = reading;
  const before = position.sight?.corners;
  const checked = position.checked.filter((square) => before && staysPut(square, before, corners));
  return {
    ...position,
    pieces: piecesBy((square) => (checked.includes(square) ? position.pieces[square] : pieceOn(reading.fen, square))),
    turn: position.chosen.turn ? position.turn : reading.fen.includes(' b ') ? 'b' : 'w',
    enPassant: '-',
    checked,
    sight: {
      diagram,
      corners,
      boxes: Object.fromEntries(reading.pieces.map(({ square, box }) => [square, box])),
      candidates,
      doubtful: doubtsToAsk(reading),
      // Legality is judged anew after each edit.
      warnings: reading.warnings.filter((code) => code !== 'illegal-position'),
      reliable,
    },
  };
}
