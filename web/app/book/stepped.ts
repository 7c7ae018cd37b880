// A step swaps whole versions of an item, but a book's pages go on arriving between the user's steps, and those must stay.
import { type Item, newId } from '../store/items.js';
import type { Snapshot } from '../store/snapshots.js';
import type { EditedBook } from './edited-book.js';

function workIn(data: unknown): Partial<EditedBook> {
  const { corrections, revision } = Object(data);
  return { corrections, revision };
}

/** The diagrams are half a megabyte, and a book may have 200 steps. */
export const abridgedBook = ({ entry, data, files }: Snapshot): Snapshot => ({
  entry: { ...entry, notation: '' },
  data: workIn(data),
  files,
});

/** What an undo or a redo makes of a book: only its corrections go back. */
export function restoredBook(restored: Item, now: Item | null): Item {
  if (!now) return restored;
  const data = { ...Object(now.data), ...workIn(restored.data) };
  // A backup knows an item by its date.
  return { ...restored, reading: now.reading, savedAt: Date.now(), notation: '', due: newId(), data };
}
