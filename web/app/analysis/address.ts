// The address of an analysis holds all of it, so trying moves out can change nothing in the library.

export interface Subject {
  /** The position, or the one that the game starts from. */
  fen: string;
  /** In SAN. */
  moves?: readonly string[];
  /** How many of them have been played on the diagram. Left out, all. */
  ply?: number;
  fromBlack?: boolean;
}

export function analysisAddress({ fen, moves = [], ply = moves.length, fromBlack }: Subject): string {
  const query = new URLSearchParams({ fen });
  if (moves.length > 0) query.set('moves', moves.join(' '));
  if (ply < moves.length) query.set('ply', String(ply));
  if (fromBlack) query.set('side', 'black');
  return `#analysis?${query}`;
}
