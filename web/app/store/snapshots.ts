// An item as the store moves it about, and as a step keeps it. Its pictures and long texts are stored once for all its versions.
import { type Entry, type Item, newId } from './items.js';

/** With no `blob`, the file is on disk, under the item's id. Deleting or renaming an item need not read its pictures. */
export interface FileRef {
  key: string;
  blob?: Blob;
}

export interface Snapshot {
  entry: Entry;
  data: unknown;
  files: FileRef[];
}

/** A snapshot on disk. `files` and `texts` are keys. */
export interface Version {
  entry: Entry;
  json: string;
  files: string[];
  texts: string[];
}

// A scoresheet's crops are half a megabyte, and the same after every correction.
const longText = 4000;
const textMark = '\0';

const keys = new WeakMap<Blob, string>();
const known = new Map<string, WeakRef<Blob>>();

export function rememberFile(file: Blob, key: string): Blob {
  keys.set(file, key);
  known.set(key, new WeakRef(file));
  return file;
}

const keyOf = (file: Blob): string => keys.get(file) ?? keyOf(rememberFile(file, newId()));

/** The same object as before, while the page holds it, so that an undo does not draw a picture anew. */
export const knownFile = (key: string): Blob | undefined => known.get(key)?.deref();

export const snapshotOf = ({ data, files, ...entry }: Item): Snapshot => ({
  entry,
  data,
  files: files.map((blob) => ({ key: keyOf(blob), blob })),
});

/** It has only the files that have been read. */
export const itemOf = ({ entry, data, files }: Snapshot): Item => ({
  ...entry,
  data,
  files: files.flatMap(({ blob }) => blob ?? []),
});

/** Its length and two 32-bit hashes. `crypto.subtle` is missing on plain HTTP, and a transaction cannot wait for it. */
export function fingerprintOf(text: string): string {
  let [first, second] = [0x811c9dc5, 0];
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return `${text.length}-${first >>> 0}-${second >>> 0}`;
}

/** `texts` are by key. */
export function packed({ entry, data, files }: Snapshot): { version: Version; texts: Map<string, string> } {
  const texts = new Map<string, string>();
  const json = JSON.stringify(data ?? null, (_, value: unknown) => {
    if (typeof value !== 'string' || value.length < longText) return value;
    const key = `text-${fingerprintOf(value)}`;
    texts.set(key, value);
    return textMark + key;
  });
  return { version: { entry, json, files: files.map(({ key }) => key), texts: [...texts.keys()] }, texts };
}

export function unpacked({ entry, json, files, texts }: Version, contents: string[]): Snapshot {
  const textOf = new Map<unknown, string | undefined>(texts.map((key, index) => [textMark + key, contents[index]]));
  const data: unknown = JSON.parse(json, (_, value: unknown) => textOf.get(value) ?? value);
  return { entry, data, files: files.map((key) => ({ key })) };
}
