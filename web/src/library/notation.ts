// Has the reader write a notation that is still due: it was busy, or the page was closed too soon after a change.
import type { Reader } from 'chesslens';
import { positionIn, notationOf as positionNotation } from '../board/stored.js';
import { gameIn, notationOf as gameNotation } from '../sheet/stored.js';
import type { Entry, Item, Notation } from './items.js';
import { load, notate } from './store.js';

async function notationOf(reader: Reader, item: Item): Promise<Notation | undefined> {
  if (!item.due) return { notation: item.notation, fen: item.fen };
  const [position, game] = [positionIn(item), gameIn(item)];
  return position ? positionNotation(reader, position) : game && gameNotation(reader, game);
}

/** It stays due if the item is damaged, or the reader does not load. */
export async function withNotation<Listed extends Entry>(reader: Reader, entry: Listed): Promise<Listed> {
  const item = entry.due ? await load(entry.id) : undefined;
  const notation = item && (await notationOf(reader, item).catch(() => undefined));
  if (!item || !notation) return entry;
  await notate(item, notation);
  return { ...entry, ...notation, due: undefined };
}
