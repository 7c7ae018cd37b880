// Reads and writes the library's IndexedDB. A write is one transaction, and rejects if the browser refuses it.
import type { IDBPTransaction, StoreNames } from 'idb';
import { type Schema, withDatabase } from './connection.js';
import { keyOf, knownFile, packed, rememberFile, unpacked } from './files.js';
import type { Entry, Item, Notation } from './items.js';
import type { Step } from './steps.js';

/** For each of the step's `ids`, the item on its other side, or null where there was none. */
export interface WholeStep {
  step: Step;
  versions: (Item | null)[];
}

/** By id. Null deletes. */
export interface Writes {
  items: Map<string, Item | null>;
  steps: Map<string, WholeStep | null>;
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

const stores: StoreNames<Schema>[] = ['entries', 'contents', 'files', 'steps', 'versions'];
const filesOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export const readEntries = (): Promise<Entry[]> => withDatabase((database) => database.getAll('entries'));

export const readSteps = (): Promise<Step[]> => withDatabase((database) => database.getAll('steps'));

async function readFile(transaction: Transaction<'readonly'>, id: string, key: string): Promise<Blob> {
  const known = knownFile(key);
  if (known) return known;
  const stored = await transaction.objectStore('files').get([id, key]);
  return rememberFile(new Blob(stored ? [stored.bytes] : [], { type: stored?.type }), key);
}

export function readItem(id: string): Promise<Item | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(stores);
    const entry = await transaction.objectStore('entries').get(id);
    const content = await transaction.objectStore('contents').get(id);
    if (!entry || !content) return undefined;
    const files = await Promise.all(content.files.map((key) => readFile(transaction, id, key)));
    return { ...entry, data: content.data, files };
  });
}

export function readVersions(stepId: string): Promise<(Item | null)[] | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(stores);
    const versions = await transaction.objectStore('versions').get(stepId);
    const read = versions?.map(async (version) => {
      if (!version) return null;
      const { id } = version.entry;
      const files = await Promise.all(version.files.map((key) => readFile(transaction, id, key)));
      const texts = await Promise.all(version.texts.map((key) => transaction.objectStore('files').get([id, key])));
      return unpacked(
        version,
        files,
        texts.map((text) => new TextDecoder().decode(text?.bytes)),
      );
    });
    return read && Promise.all(read);
  });
}

/** Deletes the files of an item that neither it nor any of its steps needs. */
async function sweep(transaction: Transaction<'readwrite'>, id: string): Promise<void> {
  const needed = new Set((await transaction.objectStore('contents').get(id))?.files);
  const others = (await transaction.objectStore('files').getAllKeys(filesOf(id))).filter(([, key]) => !needed.has(key));
  if (others.length === 0) return;
  for (const { ids, keys } of await transaction.objectStore('steps').index('ids').getAll(id))
    for (const key of keys[ids.indexOf(id)] ?? []) needed.add(key);
  for (const key of others) if (!needed.has(key[1])) await transaction.objectStore('files').delete(key);
}

/** Resolves to the files whose bytes it lacks. Nothing is written unless there are none. */
async function writeIn(
  transaction: Transaction<'readwrite'>,
  { items, steps }: Writes,
  bytesOf: Map<Blob, ArrayBuffer>,
): Promise<Blob[]> {
  const store = <Name extends StoreNames<Schema>>(name: Name) => transaction.objectStore(name);
  const parts = new Map<string, Map<string, Blob | string>>();
  const need = (id: string, more: Iterable<readonly [string, Blob | string]> = []) =>
    parts.set(id, new Map([...(parts.get(id) ?? []), ...more]));
  for (const [id, item] of items)
    need(
      id,
      item?.files.map((file) => [keyOf(file), file] as const),
    );
  const packedSteps = [...steps].map(([id, whole]) => ({
    id,
    step: whole?.step,
    packs: whole?.versions.map((item) => item && packed(item)) ?? [],
  }));
  for (const { id, step, packs } of packedSteps) {
    const ids = (step ?? (await store('steps').get(id)))?.ids ?? [];
    for (const [index, itemId] of ids.entries()) need(itemId, packs[index]?.parts);
  }

  const added: [[string, string], Blob | string][] = [];
  for (const [id, byKey] of parts) {
    const had = (await store('files').getAllKeys(filesOf(id))).map(([, key]) => key);
    for (const [key, part] of byKey) if (!had.includes(key)) added.push([[id, key], part]);
  }
  const unread = added.flatMap(([, part]) => (typeof part === 'string' || bytesOf.has(part) ? [] : [part]));
  if (unread.length > 0) return unread;

  for (const [key, part] of added) {
    const bytes = typeof part === 'string' ? new TextEncoder().encode(part).buffer : (bytesOf.get(part) as ArrayBuffer);
    await store('files').put({ type: typeof part === 'string' ? 'text/plain' : part.type, bytes }, key);
  }
  for (const [id, item] of items) {
    if (item) {
      const { data, files, ...entry } = item;
      await store('contents').put({ data, files: files.map(keyOf) }, id);
      await store('entries').put(entry, id);
    } else await Promise.all([store('contents').delete(id), store('entries').delete(id)]);
  }
  for (const { id, step, packs } of packedSteps) {
    if (step) {
      await store('steps').put({ ...step, keys: packs.map((pack) => [...(pack?.parts.keys() ?? [])]) });
      await store('versions').put(
        packs.map((pack) => pack?.version ?? null),
        id,
      );
    } else await Promise.all([store('steps').delete(id), store('versions').delete(id)]);
  }
  for (const id of parts.keys()) await sweep(transaction, id);
  return [];
}

/** A transaction cannot wait for a file to be read, so one that finds new files is made again. */
export async function write(writes: Writes): Promise<void> {
  const bytesOf = new Map<Blob, ArrayBuffer>();
  let unread: Blob[] = [];
  do {
    await Promise.all(unread.map(async (file) => bytesOf.set(file, await file.arrayBuffer())));
    unread = await withDatabase(async (database) => {
      const transaction = database.transaction(stores, 'readwrite');
      // A request that throws, rather than fails, would leave those before it to be committed.
      const abort = (error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      };
      return (await Promise.all([writeIn(transaction, writes, bytesOf).catch(abort), transaction.done]))[0];
    });
  } while (unread.length > 0);
}

/** It does nothing if the item has changed again, in any window. */
export function writeNotation(id: string, due: string, notation: Notation): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('entries', 'readwrite');
    const put = async () => {
      const entry = await store.get(id);
      if (entry?.due === due) await store.put({ ...entry, ...notation, due: undefined }, id);
    };
    await Promise.all([done, put()]);
  });
}
