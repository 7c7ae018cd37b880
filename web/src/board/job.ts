// Reads one picture, or one page of a file, into a board. If it cannot, it says why and what the player can do.
import { ChesslensError, type DecodedPicture, type Reader } from 'chesslens';
import type { Board } from './board.js';
import { askForCorners } from './corners.js';
import type { Desk } from './desk.js';
import { dismiss, type Failure, showFailure } from './notices.js';
import { type Photo, shownPhoto } from './overlay.js';
import { blank, withReading } from './position.js';
import { Tile } from './tray.js';

export interface Job {
  file: Blob;
  page?: number;
  title: string;
  tile: Tile;
  /** Takes the job back, and with it the word that it failed. */
  signal?: AbortSignal;
  offer(board: Board): void;
  /** Whether the player is at work on another board by now. */
  isQuiet(): boolean;
  retry(): void;
}

function fail(reader: Reader, desk: Desk, job: Job, error: unknown, photo: Photo | undefined): void {
  const placeCorners = (shown: Photo) =>
    askForCorners(shown, undefined, async (corners, signal) => {
      const reading = await reader.readBoard(shown.blob, { corners: Object.values(corners), signal });
      const board = desk.add(job.title, shownPhoto(shown), withReading(blank, reading), new Tile(job.title, job.tile));
      dismiss(card);
      job.offer(board);
      desk.show(board);
    });
  const retry = () => {
    dismiss(card);
    job.retry();
  };
  const code = error instanceof ChesslensError ? error.code : undefined;
  let remedy: Failure['remedy'];
  if (code === 'no-board' && photo) remedy = ['Place the corners', () => placeCorners(photo)];
  if (code === 'asset-load') remedy = ['Try again', retry];

  const isBarePage = code === 'no-board' && job.page !== undefined;
  const card = showFailure(isBarePage ? new Error('No board was found here. Choose another page above.') : error, {
    name: job.title,
    page: isBarePage ? photo?.url : undefined,
    remedy,
    quietly: job.isQuiet(),
    onDismiss: () => forget(job, photo),
  });
  job.tile.showFailure(() => card.focus());
  job.signal?.addEventListener('abort', () => dismiss(card));
}

function forget({ tile }: Job, photo: Photo | undefined): void {
  tile.remove();
  if (photo) URL.revokeObjectURL(photo.url);
}

export async function readJob(reader: Reader, desk: Desk, job: Job): Promise<void> {
  const { file, page, signal } = job;
  let photo: Photo | undefined;
  try {
    const [picture] = await reader.decodePictures(file, { page, signal });
    photo = shownPhoto(picture as DecodedPicture);
    const reading = await reader.readBoard(photo.blob, { signal });
    job.offer(desk.add(job.title, photo, withReading(blank, reading), job.tile));
  } catch (error) {
    if (signal?.aborted) forget(job, photo);
    else fail(reader, desk, job, error, photo);
  }
}
