import type { AbortOptions, CallOptions } from './call.js';

/** Later releases may add more. */
export type PositionFault =
  'white-king' | 'black-king' | 'pawn-on-back-rank' | 'too-many-pieces' | 'wrong-side-in-check';

export interface PositionCheck {
  /** Six fields. Castling and en passant are kept only where the pieces allow them. */
  fen: string;
  /** Empty if the position is legal. */
  faults: PositionFault[];
}

/** A position field by field, as an editor holds it. */
export interface Setup {
  /** FEN letters by square, such as `{ e1: 'K' }`. */
  pieces: Record<string, string>;
  turn: 'w' | 'b';
  /** Letters as in a FEN, and empty for none. */
  castling: string;
  /** Whether king and rook may castle from other squares than those of standard chess. */
  chess960: boolean;
  enPassant: string | null;
  halfmoveClock: number;
  fullmoveNumber: number;
}

/**
 * A FEN or an EPD as it was typed or pasted, or a setup. One that has only `pieces` is a standard game's, with White to move
 * and every right to castle that the pieces allow.
 */
export type GivenPosition = string | (Pick<Setup, 'pieces'> & { [Field in keyof Setup]?: Setup[Field] | undefined });

export interface PositionDescription extends PositionCheck {
  setup: Setup;
  /** The letters of `KQkq` that the pieces allow, granted or not. */
  possibleCastling: string;
}

export interface WriteEpdOptions extends AbortOptions {
  /** Operands by opcode, such as `{ id: 'Puzzle 12', bm: 'Nf6' }`. */
  operations?: Record<string, string | undefined> | undefined;
}

/** Text by tag name. Empty text is no tag. */
export type PgnTags = Record<string, string | number | undefined>;

export interface PgnMove {
  /** In any spelling that a correction takes. */
  san: string;
  marks?: ('doubtful' | 'inferred')[] | undefined;
  comment?: string | undefined;
  /** The time spent on the move. */
  elapsedMs?: number | null | undefined;
  /** The time left after it. */
  clockMs?: number | null | undefined;
}

export interface PgnGame {
  /** Left out, it is the initial position. It has to be legal only if there are moves. */
  startFen?: string | undefined;
  moves?: (string | PgnMove)[] | undefined;
  /** After the last move. */
  comment?: string | undefined;
  tags?: PgnTags | undefined;
}

/** A PGN that chesslens wrote, such as a scoresheet's or a recording's, with the tags to add to it. */
export interface WrittenGame {
  pgn: string;
  tags?: PgnTags | undefined;
}

export interface LegalMove {
  san: string;
  /** As engines write it, such as `e2e4` or `e7e8q`. */
  uci: string;
  from: string;
  to: string;
}

/** A move has only those of the optional fields that say something. */
export interface PlayedMove extends LegalMove {
  /** The position after the move. */
  fen: string;
  marks?: ('doubtful' | 'inferred')[];
  comment?: string;
  elapsedMs?: number;
  clockMs?: number;
}

export type GameResult = '1-0' | '0-1' | '1/2-1/2';

/** It is a `PgnGame` too. */
export interface GameDescription {
  startFen: string;
  /** The last position. */
  fen: string;
  /** Without `FEN` and `SetUp`, and without those whose value is unknown, such as `?`. */
  tags: Record<string, string>;
  moves: PlayedMove[];
  /** One that belongs to no move. */
  comment?: string;
  /** What the last position forces, whatever the tags say: by mate, by stalemate, or with too few pieces to mate. */
  result: GameResult | null;
  /** Of the last position. An illegal one has none. */
  legalMoves: LegalMove[];
}

export interface Correction extends CallOptions {
  /** From 0. The number of moves appends one. */
  ply: number;
  /** In any spelling, with figurines, English letters or the sheet's own. Null ends the game before this ply. */
  san: string | null;
  /**
   * Set it for text that a person typed. If that is one legal move in English and another in a sheet's own letters, it is
   * then refused with both as `choices`. Without it, English comes first, as a sheet's `san` and `alternatives` need.
   */
  typed?: boolean | undefined;
}
