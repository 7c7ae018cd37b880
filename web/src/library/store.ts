// The library, as the views use it. What the browser will not store stays in memory, so that they need not care.
import { deleteItem, readEntries, readItem, writeItem, writeNotation } from './database.js';
import { type Draft, type Entry, type Item, isKind, kinds, type Notation, newId } from './items.js';

export { type Draft, type Item, newId } from './items.js';

/** `isOwn` is true after this window's `keep`, and false after any other change, in any window. */
export type ChangeListener = (id: string, isOwn: boolean) => void;

const unwritten = new Map<string, Item>();
/** By item, the outcome of its latest change, while that is being written. */
const writing = new Map<string, Promise<boolean>>();
const changeListeners: ChangeListener[] = [];
const troubleListeners: ((trouble: unknown) => void)[] = [];
const otherWindows = new BroadcastChannel('chesslens-library');
let hasAskedToPersist = false;

function announce(id: string, isOwn = false): void {
  for (const listener of changeListeners) listener(id, isOwn);
}

function report(trouble: unknown): undefined {
  for (const listener of troubleListeners) listener(trouble);
}

otherWindows.addEventListener('message', ({ data }) => announce(data));

function afterWriting(id: string): void {
  otherWindows.postMessage(id);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** Of changes that come faster than they are written, only the latest is, and its outcome is that of them all. */
function flush(item: Item): Promise<boolean> {
  const { id } = item;
  const isLatest = () => writing.get(id) === outcome;
  function finish(isStored: boolean, trouble?: unknown): boolean | Promise<boolean> {
    if (!isLatest()) return writing.get(id) ?? !unwritten.has(id);
    writing.delete(id);
    if (isStored) {
      unwritten.delete(id);
      afterWriting(id);
    }
    if (!isStored || unwritten.size === 0) report(trouble);
    return isStored;
  }
  const outcome: Promise<boolean> = writeItem(item, isLatest).then(
    () => finish(true),
    (error) => finish(false, error),
  );
  unwritten.set(id, item);
  writing.set(id, outcome);
  return outcome;
}

/**
 * Adds an item, or replaces the one with its `id`. Resolves to whether it was stored: if not, the page says why.
 * The change does not wait for a `notation` that is being written, since the page may be closed meanwhile.
 */
export function keep(draft: Draft, notation?: Promise<Notation>): Promise<boolean> {
  const { name } = unwritten.get(draft.id) ?? {};
  const item = { ...draft, name, version: kinds[draft.kind].version, savedAt: Date.now(), due: notation && newId() };
  const kept = flush(item);
  // If the reader fails, the library asks again when it lists the item.
  notation?.then((written) => notate(item, written)).catch(() => undefined);
  announce(draft.id, true);
  return kept;
}

/** Gives an item the notation that was due, unless it has changed since. */
export async function notate({ id, due }: Entry, notation: Notation): Promise<void> {
  if (!due) return;
  const waiting = unwritten.get(id);
  if (waiting?.due === due) Object.assign(waiting, notation, { due: undefined });
  await writeNotation(id, due, notation).catch(() => undefined);
}

export async function load(id: string): Promise<Item | undefined> {
  const stored = await readItem(id).catch(() => undefined);
  const latest = unwritten.get(id);
  return latest ? { ...latest, name: latest.name ?? stored?.name } : stored;
}

/** The latest first. */
export async function list(): Promise<Entry[]> {
  const stored = (await readEntries().catch(report)) ?? [];
  const entries = new Map(stored.filter(({ kind }) => isKind(kind)).map((entry) => [entry.id, entry]));
  for (const [id, { data: _, files: __, ...entry }] of unwritten) {
    entries.set(id, { ...entry, name: entry.name ?? entries.get(id)?.name });
  }
  return [...entries.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/** Whether the item is known not to be there, as opposed to the browser not answering. */
export async function isGone(id: string): Promise<boolean> {
  const stored = await readEntries().catch(() => undefined);
  return !unwritten.has(id) && stored?.every((entry) => entry.id !== id) === true;
}

export async function rename(id: string, name: string): Promise<void> {
  const item = await load(id);
  if (!item) return;
  await flush({ ...item, name });
  announce(id);
}

export async function remove(id: string): Promise<void> {
  const wasUnwritten = unwritten.delete(id);
  writing.delete(id);
  try {
    await deleteItem(id);
  } catch (error) {
    if (!wasUnwritten) report(error);
  }
  otherWindows.postMessage(id);
  announce(id);
  // That may have made room.
  for (const waiting of unwritten.values()) if (!(await flush(waiting))) break;
  if (wasUnwritten && unwritten.size === 0) report(undefined);
}

/** Stores an item just as it is, with its own version and date. Rejects if the browser refuses. */
export async function insert(item: Item): Promise<void> {
  await writeItem(item);
  afterWriting(item.id);
  announce(item.id);
}

export function onChange(listener: ChangeListener): void {
  changeListeners.push(listener);
}

/** Told the error when the browser refuses a change, and undefined once everything is stored. */
export function onTrouble(listener: (trouble: unknown) => void): void {
  troubleListeners.push(listener);
}
