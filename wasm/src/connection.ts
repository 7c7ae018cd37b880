// The caller's line to the worker: it starts it, carries calls and pictures to it, and outlives its crashes.
import { type Endpoint, transfer, wrap } from 'comlink';
import type { AssetUrls } from './assets.js';
import { ChesslensError, fromOutcome, invalid, type Outcome } from './errors.js';
import type { Sent } from './files/open.js';
import { pictureSender, transferablesOf } from './files/send.js';
import { release } from './pictures.js';
import type { Call, Service } from './service.js';
import type { Progress, ReaderOptions } from './types.js';

export interface RunningWorker {
  endpoint: Endpoint;
  /** Node stays alive for a worker only while it is busy. */
  setBusy?(busy: boolean): void;
  terminate(): unknown;
}

export interface Platform<Source, Prepared> {
  assets: AssetUrls;
  startWorker(onCrash: (cause: string) => void): RunningWorker;
  /** Makes one of the platform's own sources fit to send, or refuses it. */
  prepare(source: Source): Promise<Prepared>;
}

export interface Request<Prepared> {
  service: Service<Prepared>;
  /** The first argument of the service's methods. It throws once the call has been aborted, so that nothing is sent. */
  call(): Call;
  id: number;
  wanted(): boolean;
}

export interface Connection<Prepared> {
  request<Value>(
    signal: AbortSignal | undefined,
    send: (request: Request<Prepared>) => Promise<Outcome<Value>>,
  ): Promise<Value>;
  sendable(picture: unknown): Promise<Sent<Prepared>>;
  /** Takes the picture as it is at this moment. Passed as an argument of its own, that copy moves to the worker. */
  withPicture<Value>(picture: unknown, send: (sent: Sent<Prepared>) => Promise<Value>): Promise<Value>;
  /** Whether the worker behind a service is still the one that runs. */
  runs(service: Service<Prepared>): boolean;
  isDisposed(): boolean;
  dispose(): Promise<void>;
}

export function connect<Source, Prepared>(
  platform: Platform<Source, Prepared>,
  { onProgress }: ReaderOptions,
): Connection<Prepared> {
  const pending = new Map<number, (reason: unknown) => void>();
  let running: { worker: RunningWorker; service: Service<Prepared> } | undefined;
  let nextId = 0;
  let disposed = false;

  async function stop(reason: Error): Promise<void> {
    const worker = running?.worker;
    running = undefined;
    for (const reject of pending.values()) reject(reason);
    pending.clear();
    await worker?.terminate();
  }

  // After a crash, the next call starts a new worker.
  function start(): NonNullable<typeof running> {
    const worker = platform.startWorker((cause) =>
      stop(new ChesslensError('asset-load', `The reader's worker stopped: ${cause}. Try again.`)),
    );
    worker.endpoint.addEventListener('message', (event) => {
      const { progress } = (event as MessageEvent<{ progress?: Progress }>).data;
      if (progress) onProgress?.(progress);
    });
    const service = wrap(worker.endpoint) as unknown as Service<Prepared>;
    service.locate(platform.assets);
    return { worker, service };
  }

  const disposal = () => new ChesslensError('invalid-argument', 'This reader was disposed of. Create another.');

  async function request<Value>(
    signal: AbortSignal | undefined,
    send: (request: Request<Prepared>) => Promise<Outcome<Value>>,
  ): Promise<Value> {
    if (signal != null && typeof signal.throwIfAborted !== 'function') invalid('`signal` must be an AbortSignal.');
    signal?.throwIfAborted();
    if (disposed) throw disposal();
    running ??= start();
    const { worker, service } = running;
    const id = nextId++;
    const wanted = () => pending.has(id);
    const call = (): Call => {
      if (!wanted()) throw new Error('cancelled');
      return id;
    };
    const abort = () => {
      pending.get(id)?.(signal?.reason);
      pending.delete(id);
      service.cancel(id);
    };
    signal?.addEventListener('abort', abort);
    worker.setBusy?.(true);
    try {
      return fromOutcome(
        await new Promise<Outcome<Value>>((resolve, reject) => {
          pending.set(id, reject);
          send({ service, call, id, wanted }).then(resolve, reject);
        }),
      );
    } finally {
      signal?.removeEventListener('abort', abort);
      pending.delete(id);
      // A worker that is being stopped has to hold the process open until it has.
      if (running?.worker === worker) worker.setBusy?.(pending.size > 0);
    }
  }

  const sendable = pictureSender(platform.prepare);

  return {
    request,
    sendable,
    async withPicture(picture, send) {
      const sent = await sendable(picture);
      try {
        return await send(typeof sent === 'object' ? transfer(sent, transferablesOf(sent)) : sent);
      } finally {
        release(sent);
      }
    },
    runs: (service) => running?.service === service,
    isDisposed: () => disposed,
    dispose() {
      disposed = true;
      return stop(disposal());
    },
  };
}
