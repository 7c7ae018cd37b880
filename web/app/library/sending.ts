// Hands items of the library on.
import type { Reader } from 'chesslens';
import { type Sendable, send } from '../send/send.js';
import { tell } from '../shell/toast.js';
import type { Entry } from '../store/items.js';
import { load } from '../store/store.js';
import { isGame, nameOf } from './facts.js';
import { withNotation } from './notation.js';

const mostNamed = 3;

export const isSendable = ({ notation, due }: Entry): boolean => Boolean(notation || due);

/** A PGN has its doubts in it, but a FEN has no place for them. */
async function doubtsOf({ id }: Entry): Promise<string[]> {
  const [item, { doubtsOfItem }] = await Promise.all([load(id), import('../board/stored.js')]);
  return item ? doubtsOfItem(item) : [];
}

async function sendableOf(reader: Reader, entry: Entry): Promise<Sendable> {
  const { notation, unfinished } = await withNotation(reader, entry);
  const sendable = { title: nameOf(entry), notation, unfinished };
  if (isGame(entry)) return { ...sendable, kind: 'game' };
  return { ...sendable, kind: 'position', doubtful: unfinished ? await doubtsOf(entry) : [] };
}

/** A book that does not open gives one with no notation. */
async function diagramsOf(reader: Reader, entry: Entry): Promise<Sendable[]> {
  const [item, { bookIn }, { sendablesOf }] = await Promise.all([
    load(entry.id),
    import('../book/stored.js'),
    import('../book/sendables.js'),
  ]);
  const [book, title] = [item && bookIn(item), nameOf(entry)];
  return book ? sendablesOf(reader, title, book) : [{ kind: 'position', title, notation: '' }];
}

/** `entries` are the latest first, and go in the order in which they were made. */
export async function sendEntries(reader: Reader, entries: readonly Entry[]): Promise<void> {
  let leftOut = '';
  async function sendables(): Promise<Sendable[]> {
    const all: Sendable[] = [];
    for (const entry of entries.toReversed())
      all.push(...(entry.kind === 'book' ? await diagramsOf(reader, entry) : [await sendableOf(reader, entry)]));
    const missing = all.filter(({ notation }) => !notation).map(({ title }) => `“${title}”`);
    if (missing.length === 0) return all;
    const more = missing.length > mostNamed ? ` and ${missing.length - mostNamed} more` : '';
    const reason = `No notation could be written for ${missing.slice(0, mostNamed).join(', ')}${more}. Open it to see why.`;
    if (missing.length === all.length) throw new Error(reason);
    leftOut = reason;
    return all.filter(({ notation }) => notation);
  }
  await send(reader, sendables());
  if (leftOut) tell(leftOut);
}
