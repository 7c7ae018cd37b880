// What the commands say on standard error about a reading. It is empty where there is nothing to say.
import type { BoardReading, OccupancyReading, Recording, Scoresheet } from './index.js';

const mostMovesListed = 5;

/** `fen` is the position after the move. */
function numbered({ san, fen }: { san: string; fen: string }): string {
  const [, turn, , , , number] = fen.split(' ');
  return turn === 'b' ? `${number}.${san}` : `${Number(number) - 1}...${san}`;
}

function listed(toCheck: (string | undefined)[], remarks: string[]): string {
  return [...(toCheck.length > 0 ? [`check ${toCheck.join(' ')}`] : []), ...remarks].join('; ');
}

export function boardDoubts({ reliable, doubtful, warnings }: BoardReading): string {
  return reliable ? '' : listed(doubtful.length > 0 ? doubtful : ['the position'], warnings);
}

export function occupancyDoubts({ doubtful, warnings }: OccupancyReading): string {
  return listed(doubtful, warnings);
}

export function sheetDoubts({ doubtful, moves, warnings }: Scoresheet): string {
  const names = moves.map(numbered);
  const worst = doubtful.slice(0, mostMovesListed).map((ply) => names[ply]);
  return listed(worst, warnings);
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
  const toCheck = doubtful.map((ply) => names[ply]);
  return listed(toCheck, endings[state]);
}
