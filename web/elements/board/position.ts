// A position that is being edited, and the changes to its pieces and rights. None alters the position that it is given.
import type { Box, Candidate, Corners, PositionDescription, PrintedWord, Setup, TurnSource } from 'chesslens';
import { piecesIn, squareNames } from '../diagram/squares.js';

/** As the reader decoded it: upright, and no larger than it needs. */
export interface Photo {
  blob: Blob;
  width: number;
  height: number;
  /** That of a PDF's page, which has its captions. */
  text?: PrintedWord[] | undefined;
}

/** What the reader saw in the photo. */
export interface Reading {
  /** Whether it is a screenshot or a printed diagram. */
  diagram: boolean;
  corners: Corners;
  boxes: Record<string, Box>;
  candidates: Record<string, Candidate[]>;
  doubtful: string[];
  warnings: string[];
  reliable: boolean;
  /** A stored reading may lack these two. */
  turnFrom?: TurnSource | undefined;
  label?: string | null | undefined;
  /** Whether it is a viewfinder's, and so rests on frames that were not kept. */
  scanned?: boolean | undefined;
}

/** The app stores it as it is, so its fields are a format: see docs/storage.md. */
export interface EditedPosition {
  /** FEN letters, by square. */
  pieces: Record<string, string>;
  turn: 'w' | 'b';
  /** The castling rights that the player has taken away. */
  barred: string[];
  /** These four come from a typed FEN, and `enPassant` also from a highlighted move. */
  chess960: boolean;
  /** By castling right, the letter that the FEN has for it, where that is a rook's file. */
  rookFiles: Record<string, string>;
  enPassant: string;
  counters: string;
  /** The squares that the player has set or confirmed. */
  checked: string[];
  /** What the player has decided, so that another reading leaves it alone. */
  chosen: { turn: boolean; orientation: boolean };
  sight: Reading | null;
}

export interface BoardState {
  position: EditedPosition;
  photo: Photo | null;
  /** Photos of the same position from other sides, which are read together with `photo`. */
  otherViews?: Blob[] | undefined;
}

export const blank: EditedPosition = {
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

/** The doubtful squares that the player has not dealt with, worst first. */
export const openDoubts = ({ sight, checked }: EditedPosition): string[] =>
  sight?.doubtful.filter((square) => !checked.includes(square)) ?? [];

/** The open doubt that follows a square in that order. After the last come those that were skipped. */
export function doubtAfter(position: EditedPosition, square: string | undefined): string | undefined {
  const [all, open] = [position.sight?.doubtful ?? [], openDoubts(position)];
  return all.slice(all.indexOf(square ?? '') + 1).find((other) => open.includes(other)) ?? open[0];
}

export const areSidesGuessed = ({ sight }: EditedPosition): boolean =>
  sight?.warnings.includes('sides-guessed') ?? false;

/** No photo of a real board shows whose move it is, but a diagram is meant to. */
export const isTurnOpen = ({ sight, chosen }: EditedPosition): boolean =>
  Boolean(sight?.diagram) && sight?.turnFrom === 'assumed' && !chosen.turn;

export const isUnfinished = (position: EditedPosition): boolean =>
  openDoubts(position).length > 0 || isTurnOpen(position);

export function piecesBy(pieceAt: (square: string) => string | null | undefined): Record<string, string> {
  return Object.fromEntries(squareNames.map((square) => [square, pieceAt(square)]).filter(([, piece]) => piece));
}

export const startPieces = piecesIn('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR');

export const changedSquares = (before: EditedPosition['pieces'], after: EditedPosition['pieces']): string[] =>
  squareNames.filter((square) => before[square] !== after[square]);

/** Null empties a square. */
export function withPieces(position: EditedPosition, changes: Record<string, string | null>): EditedPosition {
  const given = { ...position.pieces, ...changes };
  const pieces = piecesBy((square) => given[square]);
  return {
    ...position,
    pieces,
    enPassant: changedSquares(position.pieces, pieces).length > 0 ? '-' : position.enPassant,
    checked: [...new Set([...position.checked, ...Object.keys(changes)])],
  };
}

export const withTurn = (position: EditedPosition, turn: 'w' | 'b'): EditedPosition => ({
  ...position,
  turn,
  enPassant: '-',
  chosen: { ...position.chosen, turn: true },
});

export function withRight(position: EditedPosition, right: string, granted: boolean): EditedPosition {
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
export function withFen(position: EditedPosition, { setup, possibleCastling }: PositionDescription): EditedPosition {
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
export function setUpWith(position: EditedPosition, pieces: EditedPosition['pieces']): EditedPosition {
  const { chosen, sight } = position.turn === 'w' ? position : withTurn(position, 'w');
  return { ...blank, pieces, checked: [...squareNames], chosen, sight };
}
