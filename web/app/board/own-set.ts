// The chess set that the reader has learned: of the library's profiles, the one that was saved or chosen last.
import type { Reader, SetProfile } from 'chesslens';
import { descriptionOf } from '../../elements/board/description.js';
import { isMirrored } from '../../elements/board/perspective.js';
import type { BoardState } from '../../elements/board/position.js';
import { type Entry, type Item, newId } from '../store/items.js';
import { change, isGone, list, load, type Put } from '../store/store.js';
import { nameOf } from './open-board.js';

const firstTitle = 'My chess set';

const sets = async () => (await list()).filter(({ kind }) => kind === 'set');

export const setInUse = async (): Promise<Entry | undefined> => (await sets())[0];

async function profileOf(entry: Entry | undefined): Promise<SetProfile | undefined> {
  return entry && ((await load(entry.id))?.data as SetProfile | undefined);
}

const putSet = (id: string, title: string, data: unknown): Put[] => [
  { draft: { id, kind: 'set', title, notation: '', unfinished: false, data, files: [] } },
];

/** The reader, with the set in use in mind. */
export function withOwnSet(reader: Reader): Reader {
  const set = async () => profileOf(await setInUse());
  return {
    ...reader,
    readBoard: async (picture, options) => reader.readBoard(picture, { ...options, set: await set() }),
    startViewfinder: async (options) => reader.startViewfinder({ ...options, set: await set() }),
    readBoards: async (picture, options) => reader.readBoards(picture, { ...options, set: await set() }),
  };
}

/** Undo finds the step under `topic`, here and below. */
export async function chooseSet(item: Item, topic: string): Promise<void> {
  if ((await setInUse())?.id === item.id) return;
  await change({ label: `Chose “${nameOf(item)}”`, drops: true, topic, put: putSet(item.id, item.title, item.data) });
}

export function forgetSet(entry: Entry, topic: string): void {
  change({ label: `Forgot “${nameOf(entry)}”`, drops: true, topic, remove: [entry.id] });
}

async function freeTitle(): Promise<string> {
  const taken = (await sets()).map(nameOf);
  let title = firstTitle;
  for (let number = 2; taken.includes(title); number++) title = `${firstTitle} ${number}`;
  return title;
}

/** Adds a picture to a `known` set, or makes a new one of it. Resolves to whether the browser stored that. */
export async function teachSet(
  reader: Reader,
  { photo, position }: BoardState,
  known: Entry | undefined,
  topic: string,
): Promise<boolean> {
  const { fen } = await descriptionOf(reader, position);
  // The reader turns the picture to fit the position, whichever way the player has entered it. It does not mirror it.
  const named = position.sight?.corners;
  const corners = named && !isMirrored(named) ? Object.values(named) : named;
  const profile = await reader.learnSet(photo ? [{ picture: photo.blob, fen, corners }] : [], await profileOf(known));
  if (known && (await isGone(known.id))) throw new Error(`“${nameOf(known)}” was forgotten meanwhile.`);
  const title = known?.title ?? (await freeTitle());
  const label = known ? `Added to “${nameOf(known)}”` : `Learned “${title}”`;
  return change({ label, drops: true, topic, put: putSet(known?.id ?? newId(), title, profile) });
}
