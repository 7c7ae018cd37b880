// What the commands say on standard error about a reading. It is empty where there is nothing to say.
import type { BoardReading, OccupancyReading, Recording, Scoresheet } from '../node/index.js';

const mostMovesListed = 5;

interface Move {
  san: string;
  /** The position after the move. */
  fen: string;
}

function numbered({ san, fen }: Move): string {
  const [, turn, , , , number] = fen.split(' ');
  return turn === 'b' ? `${number}.${san}` : `${Number(number) - 1}...${san}`;
}

export function doubtfulMoves(moves: Move[], doubtful: number[]): string[] {
  return doubtful.flatMap((ply) => moves[ply] ?? []).map(numbered);
}

function listed(toCheck: string[], remarks: string[]): string {
  return [...(toCheck.length > 0 ? [`check ${toCheck.join(' ')}`] : []), ...remarks].join('; ');
}

export function boardDoubts({ reliable, doubtful, warnings }: BoardReading): string {
  return reliable ? '' : listed(doubtful.length > 0 ? doubtful : ['the position'], warnings);
}

export function occupancyDoubts({ doubtful, warnings }: OccupancyReading): string {
  return listed(doubtful, warnings);
}

export function sheetDoubts({ doubtful, moves, warnings }: Scoresheet): string {
  return listed(doubtfulMoves(moves, doubtful).slice(0, mostMovesListed), warnings);
}

export function gameDoubts({ doubtful, plies, state, suggestion }: Recording): string {
  const names = plies.map(numbered);
  const endings = {
    following: [],
    hidden: ['the board is hidden in the last frame'],
    lost: [
      names.length > 0 ? `lost the game after ${names.at(-1)}` : 'lost the game before its first move',
      ...(suggestion.length > 0 ? [`it may have gone on ${suggestion.join(' ')}`] : []),
    ],
  };
  return listed(doubtfulMoves(plies, doubtful), endings[state]);
}
