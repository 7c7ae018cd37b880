// One diagram of a book: what was read, what the player made of it, and what is still in doubt.
import type { BoardReading, Corners, Point } from 'chesslens';
import { blank, type EditedPosition, openDoubts, type Reading } from '../../elements/board/position.js';
import { withReading } from '../../elements/board/with-reading.js';

/** It never changes. Its corners are in the pixels of the full-size page. */
export interface Diagram {
  page: number;
  /** Its place on the page, from 1. */
  board: number;
  fen: string;
  sight: Reading;
}

export interface Correction {
  /** As the editor left it. */
  position?: EditedPosition | undefined;
  /** The side that was chosen outside the editor. It lies over the position, which so keeps its en passant square. */
  turn?: 'w' | 'b' | undefined;
  /** Whether the player has held the whole diagram against its picture. */
  confirmed?: boolean | undefined;
  leftOut?: boolean | undefined;
}

export interface Doubts {
  squares: string[];
  /** Whether nothing has shown whose move it is. */
  turn: boolean;
  /** Whether the reader does not vouch for it as a whole, and the player has not either. */
  whole: boolean;
}

// As many as the editor offers.
const mostCandidates = 4;

const rounded = (number: number, digits: number) => Number(number.toFixed(digits));

export function scaledCorners({ a8, h8, h1, a1 }: Corners, scale: number): Corners {
  const scaled = ([x, y]: Point): Point => [x * scale, y * scale];
  return { a8: scaled(a8), h8: scaled(h8), h1: scaled(h1), a1: scaled(a1) };
}

/** A book is stored as a whole, so a reading keeps a twentieth of its size: no boxes, and candidates only where it doubts. */
export function trimmed({ corners, candidates, doubtful, warnings, reliable, turnFrom, label }: Reading): Reading {
  const likeliest = (square: string) =>
    (candidates[square] ?? [])
      .slice(0, mostCandidates)
      .map(({ piece, probability }) => ({ piece, probability: rounded(probability, 3) }));
  const point = ([x, y]: Point): Point => [rounded(x, 1), rounded(y, 1)];
  return {
    // Whatever a book shows is meant to say whose move it is, and has no other side to be photographed from.
    diagram: true,
    corners: { a8: point(corners.a8), h8: point(corners.h8), h1: point(corners.h1), a1: point(corners.a1) },
    boxes: {},
    candidates: Object.fromEntries(doubtful.map((square) => [square, likeliest(square)])),
    doubtful,
    warnings,
    reliable,
    turnFrom,
    label,
  };
}

export function diagramOf(reading: BoardReading, page: number, board: number): Diagram {
  return { page, board, fen: reading.fen, sight: trimmed(withReading(blank, reading).sight as Reading) };
}

export const keyOf = ({ page, board }: Diagram): string => `${page}-${board}`;

export const placeOf = ({ page, board }: Diagram): string => `page ${page}, board ${board}`;

// The grid, the library and the export ask for the same ones, and the reader's word on each is remembered by its object.
const positions = new WeakMap<Diagram | Correction, EditedPosition>();

function positionRead({ fen, sight }: Diagram): EditedPosition {
  return { ...withReading(blank, { ...sight, fen, pieces: [], count: 0 } as BoardReading), sight };
}

function withChosenTurn(position: EditedPosition, turn: 'w' | 'b'): EditedPosition {
  const enPassant = turn === position.turn ? position.enPassant : '-';
  return { ...position, turn, enPassant, chosen: { ...position.chosen, turn: true } };
}

export function positionOf(diagram: Diagram, correction?: Correction): EditedPosition {
  const known = positions.get(correction ?? diagram);
  if (known) return known;
  const base = correction ? (correction.position ?? positionOf(diagram)) : positionRead(diagram);
  const position = correction?.turn ? withChosenTurn(base, correction.turn) : base;
  positions.set(correction ?? diagram, position);
  return position;
}

export function doubtsOf(diagram: Diagram, { position, turn, confirmed }: Correction = {}): Doubts {
  const { doubtful, turnFrom, reliable, warnings } = position?.sight ?? diagram.sight;
  return {
    squares: position ? openDoubts(position) : doubtful,
    turn: turnFrom === 'assumed' && !turn && !position?.chosen.turn,
    whole: !confirmed && (!reliable || warnings.length > 0),
  };
}

/** One that is left out needs no check. */
export function needsCheck(diagram: Diagram, correction?: Correction): boolean {
  const { squares, turn, whole } = doubtsOf(diagram, correction);
  return !correction?.leftOut && (squares.length > 0 || turn || whole);
}
