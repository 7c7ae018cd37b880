import type { CallOptions } from './call.js';
import type { GameResult } from './notation.js';
import type { Picture, Point } from './picture.js';

/** Versioned JSON, to be stored and handed back as it is. */
export interface Handwriting {
  version: number;
}

/** What the user has settled for one ply. */
export interface SettledPly {
  /** From 0. */
  ply: number;
  /** In English SAN. Null ends the game before this ply. */
  san: string | null;
}

export interface ReadScoresheetOptions<Source = never> extends CallOptions {
  /** The language of the piece letters, as an ISO 639-1 code. Left out, it is detected. */
  language?: string | undefined;
  /** The opponent's sheet of the same game, in any language. */
  otherCopy?: Picture | Source | (Picture | Source)[] | undefined;
  /** What `learnHandwriting` gave for the hand on `pages`. */
  handwriting?: Handwriting | undefined;
  /** The position before the first cell. */
  fen?: string | undefined;
  /** An earlier reading's, to read again with other pages or options and lose none. */
  corrections?: SettledPly[] | undefined;
}

export interface SheetCell {
  /** From 0. The pages of `otherCopy` are numbered after the player's own. */
  page: number;
  /** Top left, top right, bottom right and bottom left, as the writing stands. */
  quad: Point[];
}

export interface SheetMove {
  /** Always in English. */
  san: string;
  from: string;
  to: string;
  /** The position after the move. */
  fen: string;
  /** That the move is right, if those before it are. */
  confidence: number;
  /** Other legal moves, likeliest first. */
  alternatives: string[];
  /** Whether a correction has settled this very ply. */
  confirmed: boolean;
  /** Null for a move that was not read, but inferred or given. */
  cell: SheetCell | null;
  /** What the cell seems to say, whatever the rules allow. */
  text: string;
}

/** Later releases may add more. */
export type SheetWarning =
  'stopped-early' | 'moves-inferred' | 'no-moves' | 'copies-differ' | 'moves-missing' | 'illegal-move' | 'page-skipped';

/** A place where the game and the ink part. */
export interface SheetFault {
  warning: 'moves-missing' | 'illegal-move';
  /** From 0. It is the number of moves if the reading stops here. */
  ply: number;
  /** The cell with the illegal move, or the first after the last move that was read. */
  cell: SheetCell | null;
  /** The illegal move as it is written, or nothing. */
  text: string;
}

/** The pages of one game, as indices into the pile. Each list is in the order of the game. */
export interface SheetGroup {
  pages: number[];
  otherCopy: number[];
}

export interface Scoresheet {
  pgn: string;
  /** Of languages that share their piece letters, the commonest. */
  language: string;
  /** The position before the first move. */
  fen: string;
  moves: SheetMove[];
  /** Plies worth a look, from 0, worst first. */
  doubtful: number[];
  warnings: SheetWarning[];
  /** Where `moves-missing` and `illegal-move` arise, in the order of the game. Each goes when its ply is settled. */
  faults: SheetFault[];
  /** After `page-skipped`, the pages that show no moves, or only those of another page. Numbered as a cell's. */
  skippedPages: number[];
  /** Forced by the last position, or else written in the table. It is never a guess. */
  result: GameResult | null;
  /** After `stopped-early`, the first cell that is not in the game. */
  firstUnread: SheetCell | null;
  /** All that the user has settled, in the order of the game: also dormant moves, and the end. */
  corrections: SettledPly[];
  /** Plies whose settled move cannot be played in this game. Each returns when it can. */
  dormant: number[];
  /** Whether the user has ended the game. A move at that ply lifts it. */
  ended: boolean;
  /** Opaque, versioned JSON: what `correctScoresheet` and `learnHandwriting` need. */
  state: unknown;
}
