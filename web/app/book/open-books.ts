// Finds the book of a file or of an address, so that a window has each only once.
import type { Reader } from 'chesslens';
import type { Book } from '../board/open-board.js';
import { tell } from '../shell/toast.js';
import { newId } from '../store/items.js';
import { list, load, onChange } from '../store/store.js';
import { unreadBook } from './edited-book.js';
import { OpenBook } from './open-book.js';
import { bookIn } from './stored.js';

const books = new Map<string, OpenBook>();
let queue: Promise<unknown> = Promise.resolve();

onChange((id, by) => {
  const book = books.get(id);
  if (book && by !== book) book.follow();
});

/** A second tap has to find what the first one made. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

async function opened(reader: Reader, id: string): Promise<OpenBook | undefined> {
  const known = books.get(id);
  if (known && !known.isGone) return known;
  const item = await load(id);
  const stored = item && bookIn(item);
  if (!item || !stored) return undefined;
  const book = known ?? new OpenBook(reader, item, stored);
  books.set(id, book);
  book.take(item, stored);
  return book;
}

/** It goes on reading, unless it was paused. Undefined if it is damaged, or not there. */
export const openBook = (reader: Reader, id: string): Promise<OpenBook | undefined> => inTurn(() => opened(reader, id));

/** Lets go of the other books' files, but for those that are in use, or that the library could not give back. */
export function closeOtherBooks(id: string): void {
  for (const [other, { activity, file, isFileKept }] of books)
    if (other !== id && !activity && (isFileKept || !file)) books.delete(other);
}

/** Reads all of a file, or goes on where that was left. Gives the id of its item. */
export function readWhole(reader: Reader, { file, title, digest, pageCount }: Book): Promise<string> {
  return inTurn(async () => {
    let book: OpenBook | undefined;
    for (const { id, kind, origin } of await list())
      if (kind === 'book' && origin === digest) book ??= await opened(reader, id);
    if (book) {
      if (!book.activity) tell('This book was read before. Here it is as you left it.');
    } else {
      book = new OpenBook(reader, { id: newId(), title, origin: digest }, unreadBook(pageCount));
      books.set(book.entry.id, book);
      book.add();
    }
    book.takeFile(file);
    book.read();
    return book.entry.id;
  });
}
