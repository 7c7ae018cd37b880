// Goes on with the books whose reading a reload or a closed page broke off. It loads the rest only on need.
import { sharedReader } from '../../elements/parts/reader.js';
import { readEntries } from '../store/database.js';

export async function resumeBooks(): Promise<void> {
  for (const { id, reading } of await readEntries())
    if (reading) await (await import('./open-books.js')).openBook(await sharedReader(), id);
}
