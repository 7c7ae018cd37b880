// A step swaps whole versions of an item, but a book's pages go on arriving between the user's steps, and those must stay.
import { type Item, newId } from '../store/items.js';
import type { EditedBook } from './edited-book.js';

/** What an undo or a redo makes of a book: only its corrections go back. */
export function restoredBook(restored: Item, now: Item | null): Item {
  if (!now) return restored;
  const { corrections, revision } = Object(restored.data) as EditedBook;
  const data = { ...Object(now.data), corrections, revision };
  // A backup knows an item by its date.
  return { ...restored, reading: now.reading, savedAt: Date.now(), notation: '', due: newId(), data };
}
