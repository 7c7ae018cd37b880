// Takes the library out as one file, and back in. Each function resolves to what the player is to be told.
import type { Reader } from 'chesslens';
import { saveFile } from '../save.js';
import { count, localDate } from '../wording.js';
import { BadBackup, readBackup, writeBackup } from './backup.js';
import type { Entry, Item } from './items.js';
import { withNotation } from './notation.js';
import { insert, list, load } from './store.js';
import { causeOf } from './trouble.js';

export async function backUp(reader: Reader): Promise<string> {
  const entries = await list();
  let missed = 0;
  async function* items(): AsyncGenerator<Item> {
    for (const { id } of entries) {
      const item = await load(id);
      if (item) yield await withNotation(reader, item);
      else missed++;
    }
  }
  const name = `chesslens-${localDate(Date.now())}.chesslens`;
  const file = new File([await writeBackup(items())], name, { type: 'application/octet-stream' });
  if (!(await saveFile(file))) return '';
  const left = missed > 0 ? ` The browser could not read ${count(missed, 'other item')}.` : '';
  return `Backed up ${count(entries.length - missed, 'item')} in ${name}.${left}`;
}

/** Nothing is replaced: another state of an item comes in beside it, under an id that a second restore arrives at too. */
function placeFor(item: Item, known: Map<string, Entry>): Item | undefined {
  const there = known.get(item.id);
  if (!there) return item;
  if (there.savedAt === item.savedAt && (there.notation === item.notation || there.due || item.due)) return undefined;
  return placeFor({ ...item, id: `${item.id}@${item.savedAt}`, pile: undefined }, known);
}

export async function restore(file: Blob): Promise<string> {
  let [total, added, copies] = [0, 0, 0];
  try {
    for await (const _ of readBackup(file)) total++;
    const known = new Map((await list()).map((entry) => [entry.id, entry]));
    for await (const item of readBackup(file)) {
      const placed = placeFor(item, known);
      if (!placed) continue;
      await insert(placed);
      const { data: _, files: __, ...entry } = placed;
      known.set(entry.id, entry);
      added++;
      if (placed !== item) copies++;
    }
  } catch (error) {
    const outcome =
      added > 0 ? `Only ${added} of ${total} items were restored, and nothing was lost.` : 'Nothing was changed.';
    throw new Error(`${error instanceof BadBackup ? error.message : causeOf(error)} ${outcome}`);
  }
  return [
    `Restored ${count(added, 'item')}.`,
    added < total ? `${total - added} ${total - added === 1 ? 'was' : 'were'} here already.` : '',
    copies > 0 ? `Of ${count(copies, 'item')} that had changed, both versions are kept.` : '',
  ].join(' ');
}
