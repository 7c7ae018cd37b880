// Where the items of a backup go in the library. Nothing is replaced, and nothing that is there already is added again.
import { withSortedKeys } from '../../elements/board/equality.js';
import type { Entry, Item } from '../store/items.js';
import { fingerprintOf } from '../store/snapshots.js';
import { withParts } from './parts.js';

/** An item without its bulk, but with enough to know it again. */
export interface Outline extends Entry {
  dataFingerprint: string;
  fileSizes: string;
}

export type Place = Pick<Entry, 'id' | 'partOf' | 'pile' | 'current'>;

export const outlineOf = ({ data, files, ...entry }: Item): Outline => ({
  ...entry,
  dataFingerprint: fingerprintOf(JSON.stringify(data ?? null, withSortedKeys)),
  fileSizes: files.map(({ size }) => size).join(),
});

type Opener = (id: string) => Promise<Outline | undefined>;

/** Whether the item in the library holds all the work of the one in the backup. */
async function isSame(there: Entry, item: Outline, open: Opener): Promise<boolean> {
  if (there.kind !== item.kind) return false;
  if (there.savedAt === item.savedAt && (there.notation === item.notation || there.due || item.due)) return true;
  // Its date also changes when it is put away, chosen or stored in a later version, and `data` may change with that.
  const opened = await open(there.id);
  if (opened?.fileSizes !== item.fileSizes) return false;
  if (opened.dataFingerprint === item.dataFingerprint) return true;
  const mayDiffer = item.kind === 'recording' || opened.version !== item.version;
  return mayDiffer && !opened.due && !item.due && opened.notation === item.notation;
}

/**
 * The place of each item that has to be added. Another state of an item comes in beside it, under an id that a second
 * restore arrives at too. A joined game and its parts go together.
 */
export async function placesFor(
  backup: readonly Outline[],
  library: readonly Entry[],
  open: Opener,
): Promise<Map<Outline, Place>> {
  const known = new Map(library.map((entry) => [entry.id, entry]));
  const heads = new Map(
    withParts(library).flatMap(([head, ...parts]) => parts.map(({ id }) => [id, head.id] as const)),
  );
  const places = new Map<Outline, Place>();

  async function place(game: [Outline, ...Outline[]], suffix: string): Promise<void> {
    const [head] = game;
    const partOf = (item: Outline) => (item === head ? undefined : head.id + suffix);
    for (const item of game) {
      const there = known.get(item.id + suffix);
      if (there && !(heads.get(there.id) === partOf(item) && (await isSame(there, item, open))))
        return place(game, `${suffix}@${head.savedAt}`);
    }
    for (const item of game) {
      const id = item.id + suffix;
      if (known.has(id)) continue;
      // The recorder keeps the game that it has, and a restored one must not turn the camera on.
      places.set(item, { id, partOf: partOf(item), pile: suffix ? undefined : item.pile, current: undefined });
      known.set(id, { ...item, id });
      if (item !== head) heads.set(id, head.id + suffix);
    }
  }

  for (const game of withParts(backup)) await place(game, '');
  return places;
}
