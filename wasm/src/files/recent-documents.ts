// Remembers the documents that were opened last, so that a loop over the pages of one opens it once.
import type { PageSource } from '../pictures.js';

// A book that is being read through, and another file in between.
export const mostOpenDocuments = 2;
// Longer than a slow phone takes to read a page.
export const idleMs = 30_000;

/** Equal only for equal content: a Blob's serial number, a path with its times, or the bytes themselves. */
export type FileIdentity = number | string | Uint8Array<ArrayBuffer>;

export interface RecentDocuments {
  find(identity: FileIdentity): PageSource[] | undefined;
  keep(identity: FileIdentity, pages: PageSource[]): void;
}

/** A word at a time, which is four times as fast. The sender's copies start on one. */
function haveSameBytes(one: Uint8Array, other: Uint8Array): boolean {
  if (one.length !== other.length) return false;
  const words = one.length >> 2;
  const [ones, others] = [new Int32Array(one.buffer, 0, words), new Int32Array(other.buffer, 0, words)];
  for (let index = 0; index < words; index++) if (ones[index] !== others[index]) return false;
  return one.subarray(4 * words).every((byte, index) => byte === other[4 * words + index]);
}

const isSame = (one: FileIdentity, other: FileIdentity): boolean =>
  one === other || (one instanceof Uint8Array && other instanceof Uint8Array && haveSameBytes(one, other));

export function recentDocuments(): RecentDocuments {
  // The one that was used last comes last.
  const documents = new Map<FileIdentity, { pages: PageSource[]; timer: ReturnType<typeof setTimeout> }>();

  function forget(identity: FileIdentity): void {
    clearTimeout(documents.get(identity)?.timer);
    documents.delete(identity);
  }

  function keep(identity: FileIdentity, pages: PageSource[]): void {
    forget(identity);
    documents.set(identity, { pages, timer: setTimeout(() => forget(identity), idleMs) });
    for (const surplus of [...documents.keys()].slice(0, -mostOpenDocuments)) forget(surplus);
  }

  return {
    keep,
    find(identity) {
      const [known, document] = [...documents].find(([one]) => isSame(one, identity)) ?? [];
      if (known !== undefined && document) keep(known, document.pages);
      return document?.pages;
    },
  };
}
