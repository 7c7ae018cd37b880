// What a change, and the undoing of one, make of items.
import { type Draft, type Entry, type Item, type Kind, kinds, type Notation, newId } from './items.js';
import { itemOf, type Snapshot, snapshotOf } from './snapshots.js';
import type { Step } from './steps.js';

export interface Put {
  draft: Draft;
  /** The change does not wait for it, since the page may be closed meanwhile. */
  notation?: Promise<Notation> | undefined;
  /** For a change that leaves the content as it is, so that a backup still knows the item. */
  keepsDate?: boolean | undefined;
}

export interface Edits {
  put?: Put[];
  remove?: string[];
  /** New names by id. Renaming leaves an item's date as it is. */
  rename?: Record<string, string>;
}

/** By id. Null if there is no such item, and undefined if it could not be read. */
type Found = ReadonlyMap<string, Snapshot | null | undefined>;

export const idsIn = ({ put = [], remove = [], rename = {} }: Edits): string[] => [
  ...new Set([...put.map(({ draft }) => draft.id), ...remove, ...Object.keys(rename)]),
];

export const withEntry = (item: Snapshot, fields: Partial<Entry>): Snapshot => ({
  ...item,
  entry: { ...item.entry, ...fields },
});

/** The items that change, by id. Removing or renaming one that is not there changes nothing. */
export function edited(before: Found, { put = [], remove = [], rename = {} }: Edits): Map<string, Snapshot | null> {
  const after = new Map<string, Snapshot | null>();
  for (const { draft, notation, keepsDate } of put) {
    const old = before.get(draft.id)?.entry;
    const [name, savedAt] = [draft.name ?? old?.name, keepsDate && old ? old.savedAt : Date.now()];
    const { version } = kinds[draft.kind];
    after.set(draft.id, snapshotOf({ ...draft, name, version, savedAt, due: notation && newId() }));
  }
  for (const [id, name] of Object.entries(rename)) {
    const item = after.get(id) ?? before.get(id);
    if (item) after.set(id, withEntry(item, { name }));
  }
  for (const id of remove) if (after.get(id) ?? before.get(id)) after.set(id, null);
  return after;
}

/** The one aspect of its items that a change touches, if it is only one. */
export function aspectChanged(before: Found, after: Found, { put = [] }: Edits): Step['only'] {
  const pairs = [...after].map(([id, item]) => [before.get(id), item]);
  if (!pairs.flat().every(Boolean)) return undefined;
  if (put.length === 0) return 'name';
  return pairs.every(([old, item]) => old?.entry.name === item?.entry.name) ? 'content' : undefined;
}

/** Has the last word on what an undo or a redo makes of an item, but for its files. `now` is null if it was deleted. */
export type Restorer = (restored: Item, now: Item | null, library: readonly Entry[]) => Item;

/** For the kinds whose items also change between the user's steps. */
export const restorers: Partial<Record<Kind, Restorer>> = {};

/** For the kinds whose restorer needs only part of a version, as long as the step neither adds nor deletes the item. */
export const abridgers: Partial<Record<Kind, (version: Snapshot) => Snapshot>> = {};

/** What an item becomes when a step is undone or redone, given its `version` on the step's other side. */
export function swapped(
  { only }: Step,
  item: Snapshot | null,
  version: Snapshot | null,
  library: readonly Entry[],
): Snapshot | null {
  if (only === 'name') return item && withEntry(item, { name: version?.entry.name });
  if (!version) return null;
  const restored = item && only === 'content' ? withEntry(version, { name: item.entry.name }) : version;
  const restore = restorers[restored.entry.kind];
  if (!restore) return restored;
  return { ...snapshotOf(restore(itemOf(restored), item && itemOf(item), library)), files: restored.files };
}
