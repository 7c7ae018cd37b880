// A video's frames by seeking in a player, which takes whatever the browser plays, but starts from a key frame each time.

import { capture, type FramesAt } from '../../elements/camera/frames.js';
import { pause } from '../../elements/parts/pause.js';
import { thumbnailOf } from './thumbnail.js';

export interface SoughtVideo {
  durationMs: number;
  framesAt: FramesAt;
}

// A browser need not present a frame again that it is showing already, and presents none while the page is hidden.
const presentationMs = 100;
// After this, black is what the video shows.
const longestBlackMs = 3000;

const unplayable = () => new Error('The browser cannot play the file.');

function until(video: HTMLVideoElement, event: string, signal: AbortSignal): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve, reject) => {
    signal.throwIfAborted();
    if (video.error) throw unplayable();
    video.addEventListener(event, () => resolve(), { signal: waiting.signal });
    video.addEventListener('error', () => reject(unplayable()), { signal: waiting.signal });
    signal.addEventListener('abort', () => reject(signal.reason), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

async function pauseInView(ms: number): Promise<void> {
  if (document.hidden) await new Promise((show) => document.addEventListener('visibilitychange', show, { once: true }));
  await pause(ms);
}

/** Rejects if the browser cannot play it. */
export async function openForSeeking(file: Blob, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<SoughtVideo> {
  signal.throwIfAborted();
  const src = URL.createObjectURL(file);
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, src });
  signal.addEventListener('abort', () => {
    video.removeAttribute('src');
    video.load();
    URL.revokeObjectURL(src);
  });
  const loaded = until(video, 'loadeddata', signal);
  // An iPhone decodes nothing until it is asked to play.
  video.play().catch(() => undefined);
  await loaded;
  video.pause();

  // A time past the end is the last frame.
  function seek(timeMs: number): Promise<void> {
    if (!signal.aborted) video.currentTime = timeMs / 1000;
    return until(video, 'seeked', signal);
  }

  // A file that was written as a stream does not state its length, which the browser learns on reaching the end.
  if (video.duration === Number.POSITIVE_INFINITY) await seek(Number.MAX_SAFE_INTEGER);
  if (video.videoWidth === 0 || !Number.isFinite(video.duration)) throw unplayable();

  /** Safari tells that it has sought before it has the frame, and draws black until it has presented that. */
  async function show(timeMs: number): Promise<void> {
    // Firefox before 132 lacks the callback.
    const presented = new Promise((resolve) => video.requestVideoFrameCallback?.(resolve) ?? resolve(true));
    await seek(timeMs);
    if (await Promise.race([presented, document.hidden ? false : pause(presentationMs)])) return;
    if (thumbnailOf(video).every((grey) => grey === 0)) await Promise.race([presented, pauseInView(longestBlackMs)]);
  }

  async function* framesAt(timesMs: number[]): ReturnType<FramesAt> {
    let shown: Promise<void> | undefined;
    for (const [index, timeMs] of timesMs.entries()) {
      await (shown ?? show(timeMs));
      signal.throwIfAborted();
      const [picture, nextMs] = [capture(video, canvas), timesMs[index + 1]];
      // The next frame is decoded while this one is read. A failure is met at the next step, if there is one.
      shown = nextMs === undefined ? undefined : show(nextMs);
      shown?.catch(() => undefined);
      yield { picture, timeMs };
    }
  }
  return { durationMs: Math.floor(video.duration * 1000), framesAt };
}
