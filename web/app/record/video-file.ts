// A video file as a feed, stepped through as fast as it can be decoded and timed by its own clock.
import { capture, type Feed } from './frames.js';

export interface VideoFile {
  durationMs: number;
  framesAfter(timeMs: number): Feed;
}

// Two still frames this far apart count. Seeking is what takes the time, so the step is no shorter.
const stepMs = 250;
// A video may end on its last move, so its last frame is held until it counts.
const heldSteps = 3;

const undecodable = () => new Error('This file is not a video that the browser can play. Use an MP4 or WebM video.');

function until(video: HTMLVideoElement, event: string, signal: AbortSignal): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve, reject) => {
    signal.throwIfAborted();
    if (video.error) throw undecodable();
    video.addEventListener(event, () => resolve(), { signal: waiting.signal });
    video.addEventListener('error', () => reject(undecodable()), { signal: waiting.signal });
    signal.addEventListener('abort', () => reject(signal.reason), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

export async function openVideoFile(video: HTMLVideoElement, file: Blob, signal: AbortSignal): Promise<VideoFile> {
  // A time past the end is the last frame.
  function seek(timeMs: number): Promise<void> {
    if (!signal.aborted) video.currentTime = timeMs / 1000;
    return until(video, 'seeked', signal);
  }

  signal.throwIfAborted();
  const url = URL.createObjectURL(file);
  signal.addEventListener('abort', () => {
    video.removeAttribute('src');
    video.load();
    URL.revokeObjectURL(url);
  });
  video.src = url;
  const loaded = until(video, 'loadeddata', signal);
  // An iPhone decodes nothing until it is asked to play.
  video.play().catch(() => undefined);
  await loaded;
  video.pause();
  // A file that was written as a stream does not state its length, which the browser learns on reaching the end.
  if (video.duration === Number.POSITIVE_INFINITY) await seek(Number.MAX_SAFE_INTEGER);
  if (video.videoWidth === 0 || !Number.isFinite(video.duration)) throw undecodable();
  const durationMs = Math.floor(video.duration * 1000);

  async function* framesAfter(afterMs: number): Feed {
    const canvas = document.createElement('canvas');
    let sought: Promise<void> | undefined;
    for (let timeMs = afterMs + 1; timeMs < durationMs + heldSteps * stepMs; timeMs += stepMs) {
      await (sought ?? seek(timeMs));
      signal.throwIfAborted();
      const picture = capture(video, canvas);
      // The next frame is decoded while this one is read. A failure is met at the next step, if there is one.
      sought = seek(timeMs + stepMs);
      sought.catch(() => undefined);
      yield { picture, timeMs };
    }
  }
  return { durationMs, framesAfter };
}
