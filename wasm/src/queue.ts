// The reader's one queue. A network cannot run twice at once, and a pile of decoded photos would fill the memory, so only
// one call of each priority is ever under way.
import type { Priority } from './types.js';

export interface Ticket {
  id: number;
  /** A call that takes no time to speak of has none, and does not wait. */
  priority: Priority | undefined;
  /** The calls of one lane, such as a recorder's, keep their order whatever their priorities. */
  lane: number | undefined;
}

export interface Turn {
  signal: AbortSignal;
  /** Lets messages arrive, and waits out any call of a higher priority. It throws if this one has been cancelled. */
  pause(): Promise<void>;
  /** Rejects as soon as the call is cancelled, although the work goes on. */
  unlessCancelled<Value>(work: Promise<Value>): Promise<Value>;
}

export interface Queue {
  /** Keeps a call's place in its lane while its picture is being made ready. */
  reserve(ticket: Ticket): void;
  run<Value>(ticket: Ticket, work: (turn: Turn) => Promise<Value>): Promise<Value>;
  cancel(id: number): void;
}

interface Call extends Ticket {
  state: 'reserved' | 'waiting' | 'begun';
  cancellation: AbortController;
  wake?: () => void;
}

const ranks: Record<Priority, number> = { high: 0, normal: 1, low: 2 };

/** Of the highest priority, the one that has begun, or else the earliest. */
function nextOf(calls: Iterable<Call>): Call | undefined {
  const lanes = new Set<number | undefined>();
  let [next, least]: [Call | undefined, number] = [undefined, Infinity];
  for (const call of calls) {
    const isHeldUp = call.state === 'reserved' || (call.lane !== undefined && lanes.has(call.lane));
    lanes.add(call.lane);
    if (isHeldUp || !call.priority) continue;
    const place = 2 * ranks[call.priority] + (call.state === 'begun' ? 0 : 1);
    if (place < least) [next, least] = [call, place];
  }
  return next;
}

function unlessAborted<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

// A timer waits a millisecond or more, and a reading pauses several times.
const { setImmediate: soon = setTimeout } = globalThis as { setImmediate?: (work: () => void) => unknown };
const nextTask = () => new Promise<void>((resolve) => soon(resolve));

export function callQueue(): Queue {
  const calls = new Map<number, Call>();

  function enter(ticket: Ticket): Call {
    const call = calls.get(ticket.id) ?? { ...ticket, state: 'reserved', cancellation: new AbortController() };
    calls.set(ticket.id, call);
    return call;
  }

  function leave(id: number): void {
    calls.delete(id);
    nextOf(calls.values())?.wake?.();
  }

  async function takeTurn(call: Call): Promise<void> {
    const { signal } = call.cancellation;
    while (call.priority && nextOf(calls.values()) !== call) {
      await unlessAborted(signal, new Promise<void>((wake) => Object.assign(call, { wake })));
      // The call that has just ended sends its result first.
      await nextTask();
    }
    signal.throwIfAborted();
    call.state = 'begun';
  }

  return {
    reserve(ticket) {
      enter(ticket);
    },
    async run(ticket, work) {
      const call = enter(ticket);
      const { signal } = call.cancellation;
      call.state = 'waiting';
      try {
        await takeTurn(call);
        return await work({
          signal,
          pause: () => nextTask().then(() => takeTurn(call)),
          unlessCancelled: (other) => unlessAborted(signal, other),
        });
      } finally {
        leave(ticket.id);
      }
    },
    cancel(id) {
      const call = calls.get(id);
      if (call?.state === 'reserved') leave(id);
      else call?.cancellation.abort();
    },
  };
}
