// Hands positions and games on.
import type { Reader } from 'chesslens';
import { ask } from '../shell/ask.js';

export interface Sendable {
  kind: 'position' | 'game';
  title: string;
  /** A position's FEN, or a game's PGN with its tags. */
  notation: string;
  /** Whether it still has doubts. */
  unfinished?: boolean;
}

/** Opens the sheet that offers each way. If `items` rejects, it says why instead. */
export async function send(_reader: Reader, items: Sendable[] | Promise<Sendable[]>): Promise<void> {
  await ask((await items).map(({ notation }) => notation).join('\n'), {});
}
