// Feeds the rear camera's frames to a viewfinder, and keeps the frame that its reading lies on.
import type { DecodedPicture, Reader, Viewfinder } from 'chesslens';
import type { BoardState } from '../board/position.js';
import { photoFrom, stateOfScan } from '../board/states.js';
import { openCamera } from '../camera/feed.js';
import { capture } from '../camera/frames.js';
import { beforeFrames, withAnswer, withNoPicture } from './scan-view.js';

// As fast as the camera is asked to give them.
const frameIntervalMs = 66;

export interface ScanListener {
  changed(): void;
  settled(): void;
  failed(error: unknown): void;
}

export class Scan {
  readonly video = Object.assign(document.createElement('video'), { muted: true, autoplay: true, playsInline: true });
  view = beforeFrames;
  readonly #reader: Reader;
  readonly #listener: ScanListener;
  readonly #running = new AbortController();
  readonly #viewfinder: Promise<Viewfinder>;
  /** The frame that `view.board` lies on. */
  readonly #kept = document.createElement('canvas');
  #camera: AbortController | undefined;

  /** It starts at once. The listener is told nothing after `stop`. */
  constructor(reader: Reader, listener: ScanListener) {
    [this.#reader, this.#listener] = [reader, listener];
    const { signal } = this.#running;
    this.#viewfinder = reader.startViewfinder({ signal });
    this.#viewfinder.catch((error) => signal.aborted || listener.failed(error));
    document.addEventListener('visibilitychange', () => this.#followVisibility(), { signal });
    this.#followVisibility();
  }

  /** A hidden page lets go of the camera, and goes on with what it had seen when it shows again. */
  #followVisibility(): void {
    this.#camera?.abort();
    this.view = withNoPicture(this.view);
    if (document.hidden) return;
    this.#camera = new AbortController();
    const { signal } = this.#camera;
    this.#watch(signal).catch((error) => signal.aborted || this.#listener.failed(error));
  }

  async #watch(signal: AbortSignal): Promise<void> {
    const feed = await openCamera(this.video, { frameIntervalMs, clock: () => performance.now(), signal });
    const viewfinder = await this.#viewfinder;
    for await (const frame of feed) {
      const answer = frame && (await viewfinder.push(frame.picture, { timeMs: frame.timeMs }));
      if (signal.aborted) return;
      if (frame && answer) {
        const { width, height } = frame.picture;
        this.view = withAnswer(this.view, answer, { width, height }, frame.timeMs);
        if (this.view.isInFrame) capture(frame.picture, this.#kept);
      } else {
        this.view = withNoPicture(this.view);
      }
      this.#listener.changed();
      if (answer?.settled && this.view.isInFrame) return this.#listener.settled();
    }
  }

  /** Turns the camera off. What was read can still be taken. */
  stop(): void {
    this.#running.abort();
    this.#camera?.abort();
    this.view = withNoPicture(this.view);
    // If it never started, or its worker has gone, there is nothing to free.
    this.#viewfinder.then((viewfinder) => viewfinder.dispose()).catch(() => undefined);
  }

  /** Stops, and gives the reading so far with its frame. */
  async take(): Promise<BoardState | undefined> {
    this.stop();
    const { board } = this.view;
    if (!board) return undefined;
    const [picture] = await this.#reader.decodePictures(this.#kept);
    return stateOfScan(photoFrom(picture as DecodedPicture), board);
  }

  dispose(): void {
    this.stop();
    // Safari limits the memory of all canvases together, and frees it late.
    this.#kept.width = 0;
  }
}
