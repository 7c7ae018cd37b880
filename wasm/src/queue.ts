// One call at a time: a session cannot run twice at once, and a pile of decoded photos would fill the memory.
import { type Outcome, toOutcome } from './errors.js';
import type { PageSource, PictureOpener } from './files/open.js';
import { release } from './pictures.js';

/** Its decoding throws if the call is cancelled before or meanwhile. */
export interface Turn<Prepared> extends PictureOpener<Prepared> {
  /** Lets a message that cancels the call arrive, and throws if one has. It costs a timer, so it is for long work. */
  pause(): Promise<void>;
}

export interface Queue<Prepared> {
  /** The `pictures` are released afterwards, whether or not the work came to them. */
  add<Value>(id: number, pictures: unknown[], work: (turn: Turn<Prepared>) => Promise<Value>): Promise<Outcome<Value>>;
  cancel(id: number): void;
}

export function callQueue<Prepared>(opener: PictureOpener<Prepared>): Queue<Prepared> {
  let last: Promise<unknown> = Promise.resolve();
  const wanted = new Map<number, AbortController>();

  function turnOf(id: number): Turn<Prepared> {
    const signal = wanted.get(id)?.signal ?? AbortSignal.abort();
    const checkWanted = () => signal.throwIfAborted();
    async function whileWanted<Value>(work: () => Promise<Value>): Promise<Value> {
      checkWanted();
      const value = await work();
      checkWanted();
      return value;
    }
    const pause = () => whileWanted(() => new Promise<void>((resolve) => setTimeout(resolve)));
    const afterPause = (page: PageSource) => () => pause().then(() => whileWanted(() => page(signal)));
    return {
      decode: (picture, page) => whileWanted(() => opener.decode(picture, page, signal)),
      pages: async (picture) => (await whileWanted(() => opener.pages(picture, signal))).map(afterPause),
      pause,
    };
  }

  return {
    add(id, pictures, work) {
      wanted.set(id, new AbortController());
      const outcome = toOutcome(last.then(() => work(turnOf(id)))).finally(() => {
        wanted.delete(id);
        pictures.forEach(release);
      });
      last = outcome;
      return outcome;
    },
    cancel: (id) => wanted.get(id)?.abort(),
  };
}
