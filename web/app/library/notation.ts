// Has the reader write a notation that is still due: it was busy, or the page was closed too soon after a change.
import type { Reader } from 'chesslens';
import type { Entry, Item, Kind, Notation } from '../store/items.js';
import { load, notate } from '../store/store.js';

type Writer = { notationOfItem(reader: Reader, item: Item): Promise<Notation | undefined> };

const writers: Partial<Record<Kind, () => Promise<Writer>>> = {
  position: () => import('../board/stored.js'),
  book: () => import('../book/stored.js'),
  scoresheet: () => import('../scoresheet/stored.js'),
  recording: () => import('../record/stored.js'),
};

async function notationOf(reader: Reader, item: Item): Promise<Notation | undefined> {
  if (!item.due) return { notation: item.notation, fen: item.fen };
  return (await writers[item.kind]?.())?.notationOfItem(reader, item);
}

/** It stays due if the item is damaged, or the reader does not load. */
export async function withNotation<Listed extends Entry>(reader: Reader, entry: Listed): Promise<Listed> {
  const item = entry.due ? await load(entry.id) : undefined;
  const notation = item && (await notationOf(reader, item).catch(() => undefined));
  if (!item || !notation) return entry;
  await notate(item, notation);
  return { ...entry, ...notation, due: undefined };
}
