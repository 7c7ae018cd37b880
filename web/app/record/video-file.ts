// A video file as a feed, stepped through as fast as it can be decoded and timed by its own clock.

import type { Feed, FramesAt } from '../../elements/camera/frames.js';
import { clockTime } from '../../elements/game/numbers.js';
import { openForDecoding } from './video-decoding.js';
import { openForSeeking, type SoughtVideo } from './video-seeking.js';

export interface VideoFile {
  name: string;
  durationMs: number;
  /** By its metadata, or else when the file last changed. In milliseconds from 1970. */
  recordedAt: number;
  /** One run at a time. */
  framesAt: FramesAt;
  framesAfter(timeMs: number): Feed;
}

// Two still frames this far apart count.
const stepMs = 250;
// A video may end on its last move, so its last frame is held until it counts.
const heldSteps = 3;

function unplayable(codec: string | undefined): Error {
  if (!codec) return new Error('This file is not a video that the browser can play. Use an MP4, MOV or WebM video.');
  const other = codec === 'H.264' ? 'VP9' : 'H.264';
  return new Error(
    `This browser cannot play the video’s codec, ${codec}. Use another browser, or convert the video to ${other}.`,
  );
}

const damaged = (timeMs: number) =>
  new Error(`The video cannot be read at ${clockTime(timeMs / 1000)}. The file may be damaged, or cut short.`);

/** Its frames are drawn on `canvas`. */
export async function openVideoFile(file: File, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<VideoFile> {
  const container = await openForDecoding(file, canvas, signal).catch(() => undefined);
  const decodable = container?.isDecodable ? container : undefined;
  let player: Promise<SoughtVideo> | undefined;
  const openPlayer = () => (player ??= openForSeeking(file, canvas, signal));
  const refuse = () => Promise.reject<never>(unplayable(container?.codec));
  const { durationMs } = decodable ?? (await openPlayer().catch(refuse));

  async function* framesAt(timesMs: number[]): ReturnType<FramesAt> {
    let decoder = decodable;
    for (let done = 0; done < timesMs.length; ) {
      const before = done;
      try {
        for await (const frame of (decoder ?? (await openPlayer())).framesAt(timesMs.slice(done))) {
          done++;
          yield frame;
        }
      } catch {
        signal.throwIfAborted();
        if (!decoder) {
          // One that has failed seeks no more.
          player = undefined;
          throw damaged(timesMs[done] ?? 0);
        }
        // A browser takes back a decoder that is idle or in the background, and a new one goes on. If not, a player may.
        if (done === before) decoder = undefined;
      }
    }
  }

  function framesAfter(afterMs: number): Feed {
    const length = Math.ceil((durationMs - afterMs - 1) / stepMs) + heldSteps;
    return framesAt(Array.from({ length }, (_, step) => afterMs + 1 + step * stepMs));
  }
  return { name: file.name, durationMs, recordedAt: container?.recordedAt ?? file.lastModified, framesAt, framesAfter };
}
