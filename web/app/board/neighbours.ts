// The other boards in a diagram's picture. Each becomes an item of the library only when the player picks it.
import type { BoardReading, Corners, Reader } from 'chesslens';
import { covers } from '../../elements/board/perspective.js';
import type { Photo } from '../../elements/board/position.js';
import { stateOfReading } from '../../elements/board/states.js';
import { newId } from '../store/items.js';
import type { OpenBoard } from './open-board.js';
import type { OpenBoards } from './open-boards.js';
import { pageOrigin } from './origin.js';
import { boardsWithOrigin, boardsWithPicture, pictureTitle } from './same-picture.js';

export interface Neighbour {
  corners: Corners;
  /** Left out for the open board. */
  reading?: BoardReading;
}

const readingsOf = new WeakMap<Blob, BoardReading[]>();

export const isSearched = ({ blob }: Photo): boolean => readingsOf.has(blob);

/** It gives way to any other reading. After a failure, the picture counts as having no other board. */
export async function searchPicture(reader: Reader, { blob, text }: Photo, signal: AbortSignal): Promise<void> {
  try {
    readingsOf.set(blob, await reader.readBoards(blob, { text, signal, priority: 'low' }));
  } catch (error) {
    if (signal.aborted) return;
    readingsOf.set(blob, []);
    throw error;
  }
}

/** In reading order. The open board takes the place of its own second reading. */
export function neighboursOf({ state }: OpenBoard): Neighbour[] {
  const [readings, corners] = [state?.photo && readingsOf.get(state.photo.blob), state?.position.sight?.corners];
  if (!readings || !corners) return [];
  const own = readings.find((reading) => covers(reading.corners, corners));
  const found = readings.map((reading) => ({ corners: reading.corners, ...(reading !== own && { reading }) }));
  return own ? found : [{ corners }, ...found];
}

/** Opens a board of the picture that `beside` is from, as the player left it if it was picked before. Gives its id. */
export async function openNeighbour(boards: OpenBoards, beside: OpenBoard, index: number): Promise<string> {
  const [reading, photo] = [neighboursOf(beside)[index]?.reading, beside.state?.photo];
  if (!reading || !photo) return beside.id;
  const stored = [
    ...(beside.origin ? await boardsWithOrigin(beside.origin) : []),
    ...(await boardsWithPicture(beside.title, photo)),
  ];
  // Another release may find more boards or fewer, so it is the place that counts, and not the number.
  const known = stored.find(
    ({ state }) => state?.position.sight && covers(reading.corners, state.position.sight.corners),
  );
  const origin = beside.origin && `${pageOrigin(beside.origin)}/${index + 1}`;
  const title = `${pictureTitle(beside.title)}, board ${index + 1}`;
  const board = known ?? { id: newId(), title, state: stateOfReading(photo, reading) };
  boards.add({ ...board, origin: known?.origin ?? origin });
  if (!known) boards.store(board.id);
  return board.id;
}
