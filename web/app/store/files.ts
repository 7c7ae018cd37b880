// The keys under which an item's pictures and long texts are stored, once for all its versions.
import type { Version } from './connection.js';
import { type Item, newId } from './items.js';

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

export const keyOf = (file: Blob): string => keys.get(file) ?? keyOf(rememberFile(file, newId()));

/** The same object as before, while the page holds it, so that an undo does not draw a picture anew. */
export const knownFile = (key: string): Blob | undefined => known.get(key)?.deref();

function keyOfText(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `text-${text.length}-${hash >>> 0}`;
}

/** `parts` has, by key, all that the version refers to. */
export function packed({ data, files, ...entry }: Item): { version: Version; parts: Map<string, Blob | string> } {
  const texts = new Map<string, string>();
  const json = JSON.stringify(data ?? null, (_, value: unknown) => {
    if (typeof value !== 'string' || value.length < longText) return value;
    const key = keyOfText(value);
    texts.set(key, value);
    return textMark + key;
  });
  return {
    version: { entry, json, files: files.map(keyOf), texts: [...texts.keys()] },
    parts: new Map<string, Blob | string>([...files.map((file) => [keyOf(file), file] as const), ...texts]),
  };
}

export function unpacked({ entry, json, texts }: Version, files: Blob[], contents: string[]): Item {
  const textOf = new Map<unknown, string | undefined>(texts.map((key, index) => [textMark + key, contents[index]]));
  return { ...entry, files, data: JSON.parse(json, (_, value: unknown) => textOf.get(value) ?? value) };
}
