// What the library itself does to items, each as one step that can be undone.
import { count } from '../../elements/parts/wording.js';
import type { Entry } from '../store/items.js';
import { change, list } from '../store/store.js';
import { nameOf } from './facts.js';
import { withParts } from './parts.js';

export const topic = 'library';

const longestQuote = 60;

function quoted(name: string): string {
  const letters = [...name];
  return `“${letters.length > longestQuote ? `${letters.slice(0, longestQuote - 1).join('')}…` : name}”`;
}

/** A game takes its parts along. */
export async function deleteEntries(entries: readonly Entry[]): Promise<void> {
  const ids = new Set(entries.map(({ id }) => id));
  const doomed = withParts(await list()).filter(([{ id }]) => ids.has(id));
  const only = doomed.length === 1 ? doomed[0]?.[0] : undefined;
  const label = `Deleted ${only ? quoted(nameOf(only)) : count(doomed.length, 'item')}`;
  await change({ label, topic, drops: true, remove: doomed.flat().map(({ id }) => id) });
}

/** An empty name gives the item its own title back. */
export async function renameEntry(entry: Entry, name: string): Promise<void> {
  const [from, to] = [nameOf(entry), nameOf({ ...entry, name })];
  if (from === to) return;
  await change({ label: `Renamed ${quoted(from)} to ${quoted(to)}`, topic, drops: true, rename: { [entry.id]: name } });
}
