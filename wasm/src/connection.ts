// The caller's line to the worker: it starts it, carries calls and pictures to it, and outlives its crashes.
import { type Endpoint, transfer, wrap } from 'comlink';
import type { AssetUrls } from './assets.js';
import { ChesslensError, fromOutcome, invalid, type Outcome } from './errors.js';
import { pictureSender, transferablesOf } from './files/send.js';
import { type Order, type SentPicture, urgently } from './order.js';
import { release } from './pictures.js';
import type { Calls, Service } from './protocol.js';
import type { Ticket } from './queue.js';
import type { Priority, Progress, ReaderOptions } from './types.js';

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

export type Call = <Name extends keyof Calls>(
  name: Name,
  order: Order<Calls[Name]['request']>,
) => Promise<Calls[Name]['result']>;

/** Calls that keep their order, to something that stays open in the worker. */
export interface Lane {
  call: Call;
  /** Whether the worker has crashed since the first call, and taken that with it. */
  isBroken(): boolean;
  /** Frees it once the earlier calls have ended. */
  close(): Promise<void>;
}

export interface Connection {
  call: Call;
  openLane(): Lane;
  dispose(): Promise<void>;
}

function priorityOf({ options, priority }: Order<unknown>): Priority | undefined {
  const chosen = options?.priority ?? priority;
  if (chosen !== undefined && !['high', 'normal', 'low'].includes(chosen))
    invalid("`priority` must be 'high', 'normal' or 'low'.");
  return priority && chosen;
}

export function connect<Source, Prepared>(
  platform: Platform<Source, Prepared>,
  { onProgress }: ReaderOptions,
): Connection {
  const pending = new Map<number, (reason: unknown) => void>();
  const sendable = pictureSender(platform.prepare);
  let running: { worker: RunningWorker; service: Service } | undefined;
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
    const service = wrap(worker.endpoint) as unknown as Service;
    service.locate(platform.assets);
    return { worker, service };
  }

  const disposal = () => new ChesslensError('invalid-argument', 'This reader was disposed of. Create another.');

  async function deliver<Name extends keyof Calls>(
    service: Service,
    ticket: Ticket,
    name: Name,
    order: Order<Calls[Name]['request']>,
  ): Promise<Outcome<Calls[Name]['result']>> {
    const pictures: SentPicture[] = [];
    const send = async (picture: unknown) => {
      const sent = (await sendable(picture)) as unknown as SentPicture;
      pictures.push(sent);
      return sent;
    };
    if (ticket.lane !== undefined) service.reserve(ticket);
    try {
      const request = await order.request(send);
      if (!pending.has(ticket.id)) throw new Error('cancelled');
      return await service.call(transfer({ ...ticket, name, request, pictures }, pictures.flatMap(transferablesOf)));
    } catch (error) {
      service.cancel(ticket.id);
      throw error;
    } finally {
      pictures.forEach(release);
    }
  }

  async function call<Name extends keyof Calls>(
    name: Name,
    order: Order<Calls[Name]['request']>,
    lane?: number,
  ): Promise<Calls[Name]['result']> {
    const signal = order.options?.signal;
    if (signal != null && typeof signal.throwIfAborted !== 'function') invalid('`signal` must be an AbortSignal.');
    signal?.throwIfAborted();
    if (disposed) throw disposal();
    const ticket = { id: nextId++, priority: priorityOf(order), lane };
    running ??= start();
    const { worker, service } = running;
    const abort = () => {
      pending.get(ticket.id)?.(signal?.reason);
      pending.delete(ticket.id);
      service.cancel(ticket.id);
    };
    signal?.addEventListener('abort', abort);
    worker.setBusy?.(true);
    try {
      return fromOutcome(
        await new Promise<Outcome<Calls[Name]['result']>>((resolve, reject) => {
          pending.set(ticket.id, reject);
          deliver(service, ticket, name, order).then(resolve, reject);
        }),
      );
    } finally {
      signal?.removeEventListener('abort', abort);
      pending.delete(ticket.id);
      // A worker that is being stopped has to hold the process open until it has.
      if (running?.worker === worker) worker.setBusy?.(pending.size > 0);
    }
  }

  function openLane(): Lane {
    const lane = nextId++;
    let home: typeof running;
    return {
      call(name, order) {
        const result = call(name, order, lane);
        home ??= running;
        return result;
      },
      isBroken: () => !disposed && home !== undefined && home !== running,
      async close() {
        // A worker that stops meanwhile frees it too.
        if (home && home === running)
          await call(
            'close',
            urgently(undefined, () => undefined),
            lane,
          ).catch(() => undefined);
      },
    };
  }

  return {
    call: (name, order) => call(name, order),
    openLane,
    dispose() {
      disposed = true;
      return stop(disposal());
    },
  };
}
