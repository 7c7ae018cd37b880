// Finds the positions of the library that were read from a picture, so that none is made twice.
import type { Photo } from '../../elements/board/position.js';
import type { Entry } from '../store/items.js';
import { list, load } from '../store/store.js';
import { type OpenBoard, photoOf } from './open-board.js';
import { pageOrigin } from './origin.js';

// An iPhone calls every photo "image.jpg", and each that is compared has to be loaded.
const mostCompared = 24;

/** The title of a picture, from that of any of its boards. */
export const pictureTitle = (title: string): string => title.replace(/, board \d+$/, '');

async function opened(entries: Entry[]): Promise<OpenBoard[]> {
  if (entries.length === 0) return [];
  const { boardIn } = await import('./stored.js');
  const items = await Promise.all(entries.map(({ id }) => load(id)));
  return items.flatMap((item) => (item && boardIn(item)) ?? []);
}

async function areEqual(one: Blob, other: Blob): Promise<boolean> {
  if (one.size !== other.size) return false;
  const [bytes, others] = [new Uint8Array(await one.arrayBuffer()), new Uint8Array(await other.arrayBuffer())];
  return bytes.every((byte, index) => byte === others[index]);
}

/** The picture's most prominent board comes first, and then those that were picked, the latest first. */
export async function boardsWithOrigin(origin: string): Promise<OpenBoard[]> {
  const page = pageOrigin(origin);
  const entries = (await list()).filter((entry) => entry.origin && pageOrigin(entry.origin) === page);
  return opened(entries.toSorted((a, b) => Number(b.origin === page) - Number(a.origin === page)));
}

/** Items with no origin are known by their title and the very bytes of their picture. They are in the same order. */
export async function boardsWithPicture(title: string, { blob }: Photo): Promise<OpenBoard[]> {
  const whole = pictureTitle(title);
  const entries = (await list())
    .filter((entry) => entry.kind === 'position' && !entry.origin && pictureTitle(entry.title) === whole)
    .slice(0, mostCompared);
  const found: OpenBoard[] = [];
  for (const board of await opened(entries)) {
    const photo = photoOf(board);
    if (photo && (await areEqual(photo.blob, blob))) found.push(board);
  }
  return found.sort((a, b) => Number(b.title === whole) - Number(a.title === whole));
}
