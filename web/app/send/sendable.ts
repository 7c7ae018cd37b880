export interface Sendable {
  kind: 'position' | 'game';
  title: string;
  /** A position's FEN, or a game's PGN with its tags. A game that an illegal move split has a PGN game for each part. */
  notation: string;
  /** Whether it still has doubts. */
  unfinished?: boolean | undefined;
  /** The squares of a position that are still in doubt. A game's PGN has its own marks. */
  doubtful?: readonly string[] | undefined;
  /** A position's other doubts, such as "White to move is assumed". */
  remarks?: readonly string[] | undefined;
  /** A diagram's printed number or caption. */
  label?: string | undefined;
  /** The book that a diagram is from. `gaps` says which of its pages have not been read, if any. */
  book?: { name: string; gaps: string } | undefined;
}

/** The reader starts no line of moves with a bracket, so one after an empty line is the next game's first tag. */
export const gamesIn = (pgn: string): string[] => pgn.split(/(?<=\n)\n(?=\[)/);
