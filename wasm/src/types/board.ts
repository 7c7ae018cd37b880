import type { CallOptions } from './call.js';
import type { Box, Corners, PageOptions, Point, PrintedWord } from './picture.js';

export interface ReadBoardsOptions extends PageOptions {
  /** The side to move. Left out, it is what the picture shows, or else White. */
  turn?: 'w' | 'b' | undefined;
  /** What `learnSet` gave for the set in the picture. A diagram is read without it. */
  set?: SetProfile | undefined;
  /** The words in the picture, in the order of writing, among which captions are looked for. A PDF has its own. */
  text?: PrintedWord[] | undefined;
}

export interface ReadBookOptions extends CallOptions, Pick<ReadBoardsOptions, 'turn'> {
  /** Only these, counted from 1, in the order given. */
  pages?: readonly number[] | undefined;
}

export interface BookPage {
  page: number;
  /** Empty for a page with no diagram. */
  boards: BoardReading[];
}

export interface ReadBoardOptions extends ReadBoardsOptions {
  /** Skips the search for the board. Named corners fix the orientation too; four bare points do not. */
  corners?: Corners | Point[] | undefined;
}

/** Versioned JSON, to be stored and handed back as it is. It holds the pictures that it was learned from. */
export interface SetProfile {
  version: number;
}

export interface PieceReading {
  /** Such as `e4`. */
  square: string;
  /** A FEN letter: upper case for White. */
  piece: string;
  box: Box;
  confidence: number;
}

export interface Candidate {
  /** A FEN letter, or null for an empty square. */
  piece: string | null;
  probability: number;
}

/** Later releases may add more. */
export type BoardWarning =
  | 'grid-uncertain'
  | 'board-cropped'
  | 'orientation-guessed'
  | 'sides-guessed'
  | 'illegal-position'
  | 'mirrored'
  | 'inverted'
  | 'covered'
  | 'views-differ';

/** `assumed` is White, for want of any sign. */
export type TurnSource = 'given' | 'check' | 'highlight' | 'mark' | 'caption' | 'assumed';

export interface BoardReading {
  /** Six fields. Castling is granted wherever king and rook are at home. */
  fen: string;
  /** What says whose move it is. */
  turnFrom: TurnSource;
  /** A diagram's printed number or caption. */
  label: string | null;
  /** True for a screenshot or a printed diagram, and false for a photo of a real set. */
  diagram: boolean;
  corners: Corners;
  pieces: PieceReading[];
  count: number;
  /** For each of the 64 squares, likeliest first. */
  candidates: Record<string, Candidate[]>;
  /** Squares worth a look, worst first. */
  doubtful: string[];
  /** Whether placement and orientation can be used unchecked. */
  reliable: boolean;
  warnings: BoardWarning[];
}
