// The library's IndexedDB. Each change is one transaction, and rejects if the browser refuses it. The browser runs
// transactions in the order in which they were made, so a call sees the changes before it.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Entry, type Item, type Notation, newId } from './items.js';

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  contents: { key: string; value: { data: unknown; files: string[] } };
  // Bytes, since Safari's private windows cannot store a Blob.
  files: { key: [id: string, file: string]; value: { type: string; bytes: ArrayBuffer } };
}

const stores = ['entries', 'contents', 'files'] as const;
const fileKeys = new WeakMap<Blob, string>();
let opened: Promise<IDBPDatabase<Schema>> | undefined;

function forget(): void {
  opened = undefined;
}

/** Every call awaits the same promise, so that they keep their order while the database opens. */
function database(): Promise<IDBPDatabase<Schema>> {
  if (opened) return opened;
  opened = openDB<Schema>('chesslens-library', 1, {
    upgrade(made) {
      for (const store of stores) made.createObjectStore(store);
    },
    // A later release, in another window, is waiting to upgrade.
    blocking(_, __, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

function keyOf(file: Blob): string {
  if (!fileKeys.has(file)) fileKeys.set(file, newId());
  return fileKeys.get(file) as string;
}

export const readEntries = async (): Promise<Entry[]> => (await database()).getAll('entries');

export async function readItem(id: string): Promise<Item | undefined> {
  const transaction = (await database()).transaction(stores);
  const entry = await transaction.objectStore('entries').get(id);
  const content = await transaction.objectStore('contents').get(id);
  if (!entry || !content) return undefined;
  const files: Blob[] = [];
  for (const key of content.files) {
    const stored = await transaction.objectStore('files').get([id, key]);
    const file = new Blob(stored ? [stored.bytes] : [], { type: stored?.type });
    fileKeys.set(file, key);
    files.push(file);
  }
  return { ...entry, data: content.data, files };
}

/** Resolves to the files whose bytes it lacks. Nothing is written unless there are none. */
async function writeWith(bytesOf: Map<Blob, ArrayBuffer>, item: Item, isWanted: () => boolean): Promise<Blob[]> {
  const { id } = item;
  const transaction = (await database()).transaction(stores, 'readwrite');
  const fileStore = transaction.objectStore('files');
  async function write(): Promise<Blob[]> {
    const had = (await transaction.objectStore('contents').get(id))?.files ?? [];
    const name = item.name ?? (await transaction.objectStore('entries').get(id))?.name;
    if (!isWanted()) return [];
    const added = item.files.filter((file) => !had.includes(keyOf(file)));
    const unread = added.filter((file) => !bytesOf.has(file));
    if (unread.length > 0) return unread;

    const keys = item.files.map(keyOf);
    for (const key of had) if (!keys.includes(key)) await fileStore.delete([id, key]);
    for (const file of added) {
      await fileStore.put({ type: file.type, bytes: bytesOf.get(file) as ArrayBuffer }, [id, keyOf(file)]);
    }
    await transaction.objectStore('contents').put({ data: item.data, files: keys }, id);
    const { data: _, files: __, ...entry } = item;
    await transaction.objectStore('entries').put({ ...entry, name }, id);
    return [];
  }
  // A request that throws, rather than fails, would leave those before it to be committed.
  const undo = (error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [, unread] = await Promise.all([transaction.done, write().catch(undo)]);
  return unread;
}

/**
 * An item with no name keeps the one that it had. A transaction cannot wait for a file to be read, so an item with new
 * files may be overtaken by a later change. It is then not written, if `isWanted` says so.
 */
export async function writeItem(item: Item, isWanted = () => true): Promise<void> {
  const bytesOf = new Map<Blob, ArrayBuffer>();
  let unread: Blob[] = [];
  do {
    await Promise.all(unread.map(async (file) => bytesOf.set(file, await file.arrayBuffer())));
    unread = await writeWith(bytesOf, item, isWanted);
  } while (unread.length > 0);
}

/** It does nothing if the item has changed again, in any window. */
export async function writeNotation(id: string, due: string, notation: Notation): Promise<void> {
  const { store, done } = (await database()).transaction('entries', 'readwrite');
  const write = async () => {
    const entry = await store.get(id);
    if (entry?.due === due) await store.put({ ...entry, ...notation, due: undefined }, id);
  };
  await Promise.all([done, write()]);
}

export async function deleteItem(id: string): Promise<void> {
  const transaction = (await database()).transaction(stores, 'readwrite');
  await Promise.all([
    transaction.objectStore('entries').delete(id),
    transaction.objectStore('contents').delete(id),
    transaction.objectStore('files').delete(IDBKeyRange.bound([id], [id, []])),
    transaction.done,
  ]);
}
