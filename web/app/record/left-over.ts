// What becomes of an undo or a redo that the moves recorded since leave no room for.
import type { Reader } from 'chesslens';
import { tell } from '../shell/toast.js';
import { keep } from '../store/store.js';
import { amended, draftOf } from './game.js';
import type { Opened } from './opening.js';
import { pgnOf } from './stored.js';

const staying = 'Later moves build on that, so the moves stay as they are.';

/** Keeps the other version as a game of its own, and tells the user. */
export async function keepLeftOver(reader: Reader, gameId: string, { leftOver, isPartial }: Opened): Promise<void> {
  if (!leftOver) return isPartial ? tell(staying) : undefined;
  // Two windows that follow the same step keep one copy.
  const id = `${gameId}-${leftOver.record.saves}-${leftOver.record.corrections}`;
  const other = amended({ ...leftOver, id, isCurrent: false }, { active: false });
  await keep({ draft: draftOf(other, await pgnOf(reader, other)) });
  tell(
    `${isPartial ? staying : 'The later moves now read otherwise.'} The other version of the game is in the library.`,
  );
}
