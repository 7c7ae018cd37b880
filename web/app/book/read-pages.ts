// Reads the pages of a book in one go, and goes on past any that cannot be read.
import { type BookPage, ChesslensError, type Reader } from 'chesslens';
import { messageOf } from '../../elements/parts/element.js';
import type { PageFailure } from './edited-book.js';

/** It rejects if it is not a page that is at fault, but the file as a whole or the connection. */
export async function* readPages(
  reader: Pick<Reader, 'readBook' | 'countPages'>,
  file: Blob,
  pages: readonly number[],
  signal: AbortSignal,
): AsyncGenerator<BookPage | PageFailure> {
  const options = { signal, priority: 'low' } as const;
  await reader.countPages(file, options);
  let [done, isAlone] = [0, false];
  while (done < pages.length) {
    const asked = pages.slice(done, isAlone ? done + 1 : undefined);
    try {
      for await (const page of reader.readBook(file, { ...options, pages: asked })) {
        done++;
        yield page;
      }
      isAlone = false;
    } catch (error) {
      if (signal.aborted || (error instanceof ChesslensError && error.code === 'asset-load')) throw error;
      // The reader may have been ahead of what it gave, so a page is blamed only once it has failed alone.
      isAlone = asked.length > 1;
      if (!isAlone) yield { page: pages[done++] as number, message: messageOf(error) };
    }
  }
}
