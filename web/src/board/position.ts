// A position under the player's hands, and every change that can be made to one. None alters the position it is given.
import type { BoardReading, Box, Candidate, Corners, PositionDescription, Setup } from 'chesslens';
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
  /** These four come only from a typed FEN. */
  chess960: boolean;
  /** By castling right, the letter that the FEN has for it, where that is a rook's file. */
  rookFiles: Record<string, string>;
  enPassant: string;
  counters: string;
  /** The squares that the player has set or confirmed. */
  checked: string[];
  /** What the player has decided, so that another reading leaves it alone. */
  chosen: { turn: boolean; orientation: boolean };
  sight: Sight | null;
}

export const blank: Position = {
  pieces: {},
  turn: 'w',
  barred: [],
  chess960: false,
  rookFiles: {},
  enPassant: '-',
  counters: '0 1',
  checked: [],
  chosen: { turn: false, orientation: false },
  sight: null,
};

const clearKind = 0.98;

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

const piecesIn = (fen: string) => piecesBy((square) => pieceOn(fen, square));

export const startPieces = piecesIn('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR');

export const changedSquares = (before: Position['pieces'], after: Position['pieces']): string[] =>
  squareNames.filter((square) => before[square] !== after[square]);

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

export function withRight(position: Position, right: string, granted: boolean): Position {
  // A right that is asked for, and was never taken away, was lost with the rook that the FEN named.
  const isLost = granted && !position.barred.includes(right);
  return {
    ...position,
    barred: [...position.barred.filter((other) => other !== right), ...(granted ? [] : [right])],
    rookFiles: Object.fromEntries(Object.entries(position.rookFiles).filter(([other]) => !isLost || other !== right)),
  };
}

/** The reader's letters, by the editor's box for each. That of a file goes by the side of the king on which it lies. */
export function lettersByRight({ castling, pieces }: Setup): Record<string, string> {
  const rightOf = (letter: string) => {
    if ('KQkq'.includes(letter)) return letter;
    const [king, queen] = letter < 'a' ? 'KQ' : 'kq';
    const [kingFile = ''] = squareNames.find((square) => pieces[square] === king) ?? '';
    return letter.toLowerCase() > kingFile ? king : queen;
  };
  return Object.fromEntries([...castling].map((letter) => [rightOf(letter), letter]));
}

/** Sets all that a FEN says. Of the squares, those that differ count as checked. */
export function withFen(position: Position, { setup, possibleCastling }: PositionDescription): Position {
  const pieces = piecesBy((square) => setup.pieces[square]);
  const letters = lettersByRight(setup);
  return {
    ...(setup.turn === position.turn ? position : withTurn(position, setup.turn)),
    pieces,
    barred: [...possibleCastling].filter((right) => !letters[right]),
    rookFiles: Object.fromEntries(Object.entries(letters).filter(([right, letter]) => right !== letter)),
    chess960: setup.chess960,
    enPassant: setup.enPassant ?? '-',
    counters: `${setup.halfmoveClock} ${setup.fullmoveNumber}`,
    checked: [...new Set([...position.checked, ...changedSquares(position.pieces, pieces)])],
  };
}

/** A new game with these pieces, in which every square is the player's. */
export function setUpWith(position: Position, pieces: Position['pieces']): Position {
  const { chosen, sight } = position.turn === 'w' ? position : withTurn(position, 'w');
  return { ...blank, pieces, checked: [...squareNames], chosen, sight };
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
