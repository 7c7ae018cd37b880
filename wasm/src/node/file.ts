import { openAsBlob } from 'node:fs';
import { unreadable } from '../files/header.js';

/** Such a Blob cannot move to a worker, so each thread opens its own. */
export async function openFile(path: string): Promise<Blob> {
  try {
    return await openAsBlob(path);
  } catch (error) {
    return unreadable(error);
  }
}
