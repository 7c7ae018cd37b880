// What a player should check, in words.
import { type EditedPosition, isTurnOpen, openDoubts } from './position.js';

const texts = new Map([
  ['grid-uncertain', 'Check that the grid lies on the squares. If it does not, move its corners.'],
  ['board-cropped', 'Part of the board is outside the photo, and could not be read.'],
  ['orientation-guessed', 'Which side is White’s is a guess. Rotate the board if a1 is in the wrong corner.'],
  ['sides-guessed', 'Which colour plays White is a guess. Swap the sides if it is wrong.'],
  ['mirrored', 'The photo seems to be mirrored, and was read the right way round. If it is not, mirror the position.'],
  ['inverted', 'The picture seems to be in night mode, so its light pieces were read as Black’s.'],
  ['covered', 'Something covers part of the board. A piece may be hidden there.'],
  ['views-differ', 'A photo that was added does not seem to show this position, so it was left out.'],
  ['white-king', 'White needs exactly one king.'],
  ['black-king', 'Black needs exactly one king.'],
  ['pawn-on-back-rank', 'A pawn stands on the first or last rank.'],
  ['too-many-pieces', 'One side has more pieces than promotions could give it.'],
  ['wrong-side-in-check', 'The side that is not to move is in check.'],
]);

const diagramTexts = new Map([
  ...texts,
  [
    'orientation-guessed',
    'Which side the board is shown from is a guess. If it is wrong, read it from the other side.',
  ],
]);

/** `faults` are what the rules have against the position. */
export function doubtsOf(position: EditedPosition, faults: string[]): string[] {
  const doubtful = openDoubts(position);
  const words = position.sight?.diagram ? diagramTexts : texts;
  return [
    ...[...faults, ...(position.sight?.warnings ?? [])].map((code) => words.get(code) ?? code),
    ...(isTurnOpen(position) ? ['Nothing was found that says whose move it is. Choose White or Black.'] : []),
    ...(doubtful.length > 0 ? [`Still to check: ${doubtful.join(', ')}.`] : []),
  ];
}

/** Its text is empty where there is nothing to say. */
export function verdictOn(position: EditedPosition, faults: string[]): { text: string; clear: boolean } {
  const { sight } = position;
  const doubts = openDoubts(position).length;
  if (doubts > 0) return { text: `${doubts} in doubt`, clear: false };
  if (faults.length > 0) return { text: 'Not legal', clear: false };
  if (!sight) return { text: '', clear: true };
  if (isTurnOpen(position)) return { text: 'Who is to move?', clear: false };
  const isEdited = position.checked.length > 0;
  if (sight.reliable) return { text: isEdited ? 'Edited' : 'Looks right', clear: true };
  // The reader can be wrong about a square that it does not doubt.
  return { text: isEdited ? 'Check the rest' : 'Worth a check', clear: false };
}
