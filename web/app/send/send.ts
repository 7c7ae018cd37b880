// Hands positions and games on.
import type { Reader } from 'chesslens';
import { offerReload } from '../shell/ask.js';
import type { Sendable } from './sendable.js';

export type { Sendable };

/** Opens the sheet that offers each way, and resolves when it has closed. If `items` rejects, it says why instead. */
export async function send(reader: Reader, items: Sendable[] | Promise<Sendable[]>): Promise<void> {
  // It may reject before the sheet is there to say so.
  Promise.resolve(items).catch(() => undefined);
  const sheet = await import('./send-sheet.js').catch(offerReload);
  await sheet?.openSheet(reader, items);
}
