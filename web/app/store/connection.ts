// The connection to the library's IndexedDB. docs/formats.md describes its stores.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Entry } from './items.js';
import type { Step } from './steps.js';

/** An item as a step keeps it. Its files, and its long texts, are in `files` under the item's id. */
export interface Version {
  entry: Entry;
  json: string;
  files: string[];
  texts: string[];
}

export interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  contents: { key: string; value: { data: unknown; files: string[] } };
  // Bytes, since Safari's private windows cannot store a Blob.
  files: { key: [id: string, file: string]; value: { type: string; bytes: ArrayBuffer } };
  /** `keys` are the files that its versions need, for each of its `ids`. */
  steps: { key: string; value: Step & { keys: string[][] }; indexes: { ids: string } };
  versions: { key: string; value: (Version | null)[] };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

function open(): Promise<Database> {
  const forget = () => {
    if (opened === opening) opened = undefined;
  };
  const opening = openDB<Schema>('chesslens-library', 2, {
    upgrade(made, from) {
      if (from < 1) for (const store of ['entries', 'contents', 'files'] as const) made.createObjectStore(store);
      made.createObjectStore('steps', { keyPath: 'id' }).createIndex('ids', 'ids', { multiEntry: true });
      made.createObjectStore('versions');
    },
    // A later release, in another window, is waiting to upgrade.
    blocking(_, __, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** iOS drops the connection of an app in the background, with no event. Work that fails so gets a new one, once. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  opened ??= open();
  const used = opened;
  try {
    return await work(await used);
  } catch (error) {
    if (!(error instanceof DOMException && ['UnknownError', 'InvalidStateError'].includes(error.name))) throw error;
    used.then((database) => database.close()).catch(() => undefined);
    if (opened === used || !opened) opened = open();
    return work(await opened);
  }
}
