// A video's frames by WebCodecs, which decodes each once, while the recorder reads the one before.
import { wrap } from 'comlink';
import { capture, type FramesAt } from '../../elements/camera/frames.js';
import type { Container, Decoder } from './video-worker.js';

/** The build fills in its file's name. */
declare const VIDEO_WORKER: string;

interface DecodedVideo extends Container {
  framesAt: FramesAt;
}

/** Rejects if the container is of another kind. */
export async function openForDecoding(
  file: Blob,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): Promise<DecodedVideo> {
  signal.throwIfAborted();
  const worker = new Worker(new URL(VIDEO_WORKER, import.meta.url), { type: 'module' });
  const decoder = wrap<Decoder>(worker);
  const waiting = new Set<(reason: unknown) => void>();
  let failure: unknown;

  // A worker that has gone answers nothing.
  function end(reason: unknown): void {
    failure = reason;
    worker.terminate();
    for (const reject of waiting) reject(reason);
  }
  signal.addEventListener('abort', () => end(signal.reason));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    end(new Error('The decoder stopped.'));
  });

  function answer<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (failure) throw failure;
      waiting.add(reject);
      call.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  }

  async function* framesAt(timesMs: number[]): ReturnType<FramesAt> {
    await answer(decoder.start(timesMs));
    let decoded: Promise<ImageBitmap> | undefined;
    for (const [index, timeMs] of timesMs.entries()) {
      const bitmap = await (decoded ?? answer(decoder.next()));
      const picture = capture(bitmap, canvas);
      bitmap.close();
      decoded = index + 1 < timesMs.length ? answer(decoder.next()) : undefined;
      // A failure is met at the next step, if there is one.
      decoded?.catch(() => undefined);
      yield { picture, timeMs };
    }
  }
  return { ...(await answer(decoder.open(file))), framesAt };
}
