import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { unreadable } from '../files/header.js';
import type { KnownFile } from '../files/open.js';

// FAT, on a scanner's memory stick, counts time in steps this long.
const coarsestTimeMs = 2000;

/** Such a Blob cannot move to a worker, so each thread opens its own. */
export async function openFile(path: string): Promise<Blob> {
  try {
    return await openAsBlob(path);
  } catch (error) {
    return unreadable(error);
  }
}

export async function knownFileAt(path: string): Promise<KnownFile> {
  const { dev, ino, size, mtimeMs, ctimeMs } = await stat(path).catch(unreadable);
  const mayChangeUnseen = Math.abs(Date.now() - mtimeMs) < coarsestTimeMs;
  const identity = mayChangeUnseen ? undefined : [path, dev, ino, size, mtimeMs, ctimeMs].join();
  return { file: await openFile(path), identity };
}
