// The worker's half of a reader.
import { type Endpoint, expose } from 'comlink';
import { type AssetUrls, loadAssets, type OpenAsset } from './assets.js';
import { type Engines, lazyEngines } from './engine.js';
import { type Outcome, toOutcome } from './errors.js';
import { type Decoded, isPixels } from './pictures.js';
import type { SheetOptions } from './sheet/engine.js';
import type { BoardReading, Correction, Handwriting, Pixels, ReadBoardOptions, Scoresheet } from './types.js';

export interface Call {
  id: number;
  assets: AssetUrls;
}

type Sent<Source> = Blob | Pixels | Source;

export interface Service<Source> {
  preload(call: Call, what: keyof Engines): Promise<Outcome<void>>;
  readBoard(call: Call, picture: Sent<Source>, options: ReadBoardOptions): Promise<Outcome<BoardReading>>;
  readScoresheet(call: Call, copies: Sent<Source>[][], options: SheetOptions): Promise<Outcome<Scoresheet>>;
  correctScoresheet(call: Call, state: unknown, correction: Correction): Promise<Outcome<Scoresheet>>;
  learnHandwriting(call: Call, states: unknown[], previous: unknown): Promise<Outcome<Handwriting>>;
  cancel(id: number): void;
}

export function serve<Source>(
  endpoint: Endpoint,
  open: OpenAsset,
  decode: (picture: Blob | Source) => Promise<Decoded>,
): void {
  let known: Engines | undefined;
  const engines = ({ assets }: Call): Engines => {
    known ??= lazyEngines((names) => loadAssets(names, assets, open, (progress) => endpoint.postMessage({ progress })));
    return known;
  };

  // One call at a time: a session cannot run twice at once, and a pile of decoded photos would fill the memory.
  let queue: Promise<unknown> = Promise.resolve();
  const wanted = new Set<number>();

  function enqueue<Value>(call: Call, work: () => Promise<Value>): Promise<Outcome<Value>> {
    wanted.add(call.id);
    const outcome = toOutcome(queue.then(work)).finally(() => wanted.delete(call.id));
    queue = outcome;
    return outcome;
  }

  async function unlessCancelled<Value>(call: Call, step: () => Promise<Value>): Promise<Value> {
    // Lets a message that cancels this call arrive.
    await new Promise((resolve) => setTimeout(resolve));
    if (!wanted.has(call.id)) throw new Error('cancelled');
    return step();
  }

  const decoded = (call: Call, picture: Sent<Source>): Promise<Decoded> =>
    unlessCancelled(call, async () => (isPixels(picture) ? { pixels: picture, fullSize: picture } : decode(picture)));

  const withEngine = <Name extends keyof Engines, Value>(
    call: Call,
    name: Name,
    work: (engine: Awaited<ReturnType<Engines[Name]>>) => Promise<Value>,
  ) =>
    engines(call)
      [name]()
      .then((engine) => unlessCancelled(call, () => work(engine as Parameters<typeof work>[0])));

  const service: Service<Source> = {
    preload: (call, what) =>
      toOutcome(
        engines(call)
          [what]()
          .then(() => undefined),
      ),
    readBoard: (call, picture, options) =>
      enqueue(call, async () => {
        const ready = await decoded(call, picture);
        return withEngine(call, 'board', (engine) => engine.read(ready, options));
      }),
    readScoresheet(call, copies, options) {
      const sources = copies.map((pages) => pages.map((page) => () => decoded(call, page)));
      return enqueue(call, () => withEngine(call, 'scoresheet', (engine) => engine.read(sources, options)));
    },
    correctScoresheet: (call, state, correction) =>
      enqueue(call, () => withEngine(call, 'scoresheet', (engine) => engine.correct(state, correction))),
    learnHandwriting: (call, states, previous) =>
      enqueue(call, () => withEngine(call, 'scoresheet', (engine) => engine.learn(states, previous))),
    cancel: (id) => void wanted.delete(id),
  };
  expose(service, endpoint);
}
