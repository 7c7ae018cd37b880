// The address of an analysis holds all of it, so trying moves out can change nothing in the library.

export interface Subject {
  /** The position, or the one that the game starts from. */
  fen: string;
  /** In SAN. */
  moves?: readonly string[];
  /** Moves that are tried out in place of the game's, from that ply on. */
  tried?: { from: number; moves: readonly string[] } | undefined;
  /** How many moves have been played on the diagram. Left out, all. */
  ply?: number | undefined;
  fromBlack?: boolean;
  /** What is still in doubt: squares of the position, and indices of the game's moves. */
  doubtful?: readonly (string | number)[];
}

const initialFen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export function analysisAddress({ fen, moves = [], tried, ply, fromBlack, doubtful = [] }: Subject): string {
  const query = new URLSearchParams({ fen });
  if (moves.length > 0) query.set('moves', moves.join(' '));
  if (doubtful.length > 0) query.set('doubtful', doubtful.join(' '));
  if (tried) query.set('from', String(tried.from));
  if (tried) query.set('tried', tried.moves.join(' '));
  const last = tried ? tried.from + tried.moves.length : moves.length;
  if (ply !== undefined && ply < last) query.set('ply', String(ply));
  if (fromBlack) query.set('side', 'black');
  return `#analysis?${query}`;
}

/** Whether its position and its moves can be used is the reader's to say. */
export function subjectIn(query: URLSearchParams): Subject {
  const words = (name: string) => query.get(name)?.match(/\S+/g) ?? [];
  const number = (text: string | null) => (/^\d+$/.test(text ?? '') ? Number(text) : undefined);
  const [moves, tried] = [words('moves'), words('tried')];
  return {
    fen: query.get('fen') || initialFen,
    moves,
    tried: tried.length > 0 ? { from: number(query.get('from')) ?? moves.length, moves: tried } : undefined,
    ply: number(query.get('ply')),
    fromBlack: query.get('side') === 'black',
    doubtful: words('doubtful').flatMap((word) => number(word) ?? word.match(/^[a-h][1-8]$/)?.[0] ?? []),
  };
}
