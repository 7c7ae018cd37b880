export interface Sendable {
  kind: 'position' | 'game';
  title: string;
  /** A position's FEN, or a game's PGN with its tags. */
  notation: string;
  /** Whether it still has doubts. */
  unfinished?: boolean | undefined;
  /** The squares of a position that are still in doubt. A game's PGN has its own marks. */
  doubtful?: readonly string[] | undefined;
}
