// Keeps a small picture of the board each time that it has changed, and finds the one that shows a move. Keeping them by
// time and not by ply lets a later frame or a fix revise the moves, and gives pictures to those that were played while lost.
import type { Corners, Recording } from 'chesslens';
import type { Frame } from '../../elements/camera/frames.js';
import { readStill, readStillTimes, writeStill } from '../store/stills.js';
import { pliesOf } from './parts.js';
import { type Box, isLike, type Thumbnail, thumbnailOf } from './thumbnail.js';

// About 25 KB, in which a pawn can be told from a bishop.
const longestSide = 480;
const quality = 0.7;
// Shares of the board's size: room for the pieces of the far rank, and little for the players.
const margin = 0.1;
const lookIntervalMs = 400;
// Shadows may go on changing the board for hours. From here on, only a move gets a picture.
const mostChanges = 300;

let writing: Promise<unknown> = Promise.resolve();

function boxAround({ a8, h8, h1, a1 }: Corners, picture: HTMLCanvasElement): Box {
  const [xs, ys] = [[a8, h8, h1, a1].map(([x]) => x), [a8, h8, h1, a1].map(([, y]) => y)];
  const room = margin * Math.max(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys));
  const span = (places: number[], size: number) =>
    [Math.max(0, Math.min(...places) - room), Math.min(size, Math.max(...places) + room)] as const;
  const [[left, right], [top, bottom]] = [span(xs, picture.width), span(ys, picture.height)];
  return [left, top, Math.max(1, right - left), Math.max(1, bottom - top)];
}

function jpegOf(picture: HTMLCanvasElement, box: Box): Promise<Blob> {
  const scale = Math.min(1, longestSide / Math.max(box[2], box[3]));
  const canvas = new OffscreenCanvas(Math.ceil(box[2] * scale), Math.ceil(box[3] * scale));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, ...box, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}

export class StillKeeper {
  #kept: { id: string; timeMs: number; thumbnail: Thumbnail; count: number } | undefined;
  #looked: { timeMs: number; thumbnail: Thumbnail } | undefined;

  /** `recording` is what the frame has made of the game. */
  see(id: string, { picture, timeMs }: Frame, recording: Recording): void {
    if (!recording.corners || recording.state === 'hidden') return;
    const [kept, looked] = [this.#kept?.id === id ? this.#kept : undefined, this.#looked];
    const isNew = !kept || pliesOf(recording).some((ply) => (ply.timeMs ?? 0) > kept.timeMs);
    if (!isNew && (kept.count >= mostChanges || Math.abs(timeMs - (looked?.timeMs ?? 0)) < lookIntervalMs)) return;
    const box = boxAround(recording.corners, picture);
    const thumbnail = thumbnailOf(picture, box);
    this.#looked = { timeMs, thumbnail };
    const isAtRest = looked && isLike(thumbnail, [looked.thumbnail]);
    if (!isNew && (!isAtRest || isLike(thumbnail, [kept.thumbnail]))) return;
    this.#kept = { id, timeMs, thumbnail, count: (kept?.count ?? 0) + 1 };
    // The game does without a picture that the browser refuses.
    const written = jpegOf(picture, box).then((jpeg) => writeStill(id, timeMs, jpeg));
    writing = Promise.allSettled([writing, written]).then(() => undefined);
  }
}

export interface Still {
  jpeg: Blob;
  /** If not, it is the first that was taken after the move. */
  showsMove: boolean;
}

/** `timesMs` has for each ply the time of the first frame that showed it, if one did. */
export async function stillOf(id: string, timesMs: (number | null)[], ply: number): Promise<Still | undefined> {
  await writing;
  const stills = await readStillTimes(id);
  const [ownMs, isSeen] = [timesMs[ply] ?? null, (timeMs: number | null) => timeMs !== null];
  const lastSeenMs = timesMs.slice(0, ply + 1).findLast(isSeen) ?? 0;
  const nextMs = timesMs.slice(ply + 1).find(isSeen) ?? Number.POSITIVE_INFINITY;
  const timeMs = stills.filter((stillMs) => stillMs >= lastSeenMs)[ownMs === null ? 1 : 0];
  const jpeg = timeMs === undefined ? undefined : await readStill(id, timeMs);
  return jpeg && { jpeg, showsMove: ownMs !== null && (timeMs as number) < nextMs };
}
