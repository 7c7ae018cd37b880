// What a player should check, in words.
import type { BoardReading } from 'chesslens';
import { pieceName } from '../pieces.js';

const mostSquaresListed = 4;

const warningTexts: Record<string, string> = {
  'grid-uncertain': 'Check that the grid lies on the squares. If it does not, take the photo from higher up.',
  'board-cropped': 'Part of the board is outside the photo, and is shown empty.',
  'orientation-guessed': 'Which side is White’s is a guess. Rotate the board if a1 is in the wrong corner.',
  'illegal-position': 'This position could not arise in a game with this side to move.',
};

export function doubtsOf({ doubtful, candidates, warnings }: BoardReading): string[] {
  const squares = doubtful.slice(0, mostSquaresListed).map((square) => {
    const [first, second] = (candidates[square] ?? []).map(({ piece }) => (piece ? `a ${pieceName(piece)}` : 'empty'));
    return `${square} is read as ${first}, but may be ${second}.`;
  });
  const others = doubtful.slice(mostSquaresListed);
  return [
    ...warnings.map((code) => warningTexts[code] ?? code),
    ...squares,
    ...(others.length > 0 ? [`Also check ${others.join(', ')}.`] : []),
  ];
}
