// A recorded game's notation.
import type { Reader } from 'chesslens';
import { taggedPgn } from '../../elements/game/tags.js';
import type { Item, Notation } from '../store/items.js';
import { openRecord, type Version } from './opening.js';
import { recordIn } from './record.js';
import { timedGame } from './times.js';

export const pgnOf = (reader: Reader, { record, recording }: Version): Promise<string> =>
  taggedPgn(reader, timedGame(recording, record.foundMs), record.tags);

/** Undefined if the item is damaged, or from a later release. */
export async function notationOfItem(reader: Reader, item: Item): Promise<Notation | undefined> {
  const record = recordIn(item);
  if (!record) return undefined;
  const opened = await openRecord(reader, record);
  return { notation: await pgnOf(reader, opened), fen: opened.recording.fen };
}
