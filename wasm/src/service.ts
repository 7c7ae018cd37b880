// The worker's half of a reader.
import { type Endpoint, expose } from 'comlink';
import { type AssetUrls, loadAssets, type OpenAsset } from './assets.js';
import { type Engine, startEngine } from './engine.js';
import { type Outcome, toOutcome } from './errors.js';
import { type Decoded, isPixels } from './pictures.js';
import type { BoardReading, Pixels, ReadBoardOptions } from './types.js';

export interface Call {
  id: number;
  assets: AssetUrls;
}

export interface Service<Source> {
  preload(call: Call): Promise<Outcome<void>>;
  readBoard(call: Call, picture: Blob | Pixels | Source, options: ReadBoardOptions): Promise<Outcome<BoardReading>>;
  cancel(id: number): void;
}

export function serve<Source>(
  endpoint: Endpoint,
  open: OpenAsset,
  decode: (picture: Blob | Source) => Promise<Decoded>,
): void {
  let starting: Promise<Engine> | undefined;
  const engine = ({ assets }: Call): Promise<Engine> => {
    starting ??= loadAssets(assets, open, (progress) => endpoint.postMessage({ progress }))
      .then(startEngine)
      .catch((error) => {
        starting = undefined;
        throw error;
      });
    return starting;
  };

  // One picture at a time: a session cannot run twice at once, and a pile of decoded photos would fill the memory.
  let queue: Promise<unknown> = Promise.resolve();
  const wanted = new Set<number>();

  const service: Service<Source> = {
    preload: (call) => toOutcome(engine(call).then(() => undefined)),
    readBoard(call, picture, options) {
      const unlessCancelled = async <Value>(step: () => Promise<Value>): Promise<Value> => {
        // Lets a message that cancels this call arrive.
        await new Promise((resolve) => setTimeout(resolve));
        if (!wanted.has(call.id)) throw new Error('cancelled');
        return step();
      };
      const read = async () => {
        const decoded = isPixels(picture)
          ? { pixels: picture, fullSize: picture }
          : await unlessCancelled(() => decode(picture));
        const started = await engine(call);
        return unlessCancelled(() => started.readBoard(decoded, options));
      };
      wanted.add(call.id);
      const outcome = toOutcome(queue.then(read)).finally(() => wanted.delete(call.id));
      queue = outcome;
      return outcome;
    },
    cancel: (id) => void wanted.delete(id),
  };
  expose(service, endpoint);
}
