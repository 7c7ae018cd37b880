// Spreads work over several readers, and prints what they find in the order that one reader would have.
import type { Reader } from '../node/index.js';
import { showProgress, stopProgress } from './output.js';
import { failure, type Place, type Printer, type Result } from './results.js';

/** A file, or one page of it. */
export interface Task {
  place: Place;
  /** Gives its results, or the tasks that take its place. A rejection is its place's failure. */
  read(reader: Reader): Promise<Result[] | { parts: Task[] }>;
  /** Has the last word on the results, once those of all earlier tasks have been printed. */
  conclude?(results: Result[]): Result[];
}

export interface Readers {
  /** A reader costs nothing until its first call. */
  all: [Reader, ...Reader[]];
  /** How many to use for so many tasks. */
  countFor(tasks: number): number;
}

interface Slot {
  task: Task;
  started?: boolean;
  results?: Result[];
}

// Keeps the others busy beside one slow file, and bounds the results that wait behind it.
const lookAheadPerReader = 16;

export async function runBatch(tasks: Task[], readers: Readers, print: Printer): Promise<void> {
  let unprinted: Slot[] = tasks.map((task) => ({ task }));
  let printed = 0;
  const running = new Map<Reader, Promise<void>>();

  async function run(slot: Slot, reader: Reader): Promise<void> {
    slot.started = true;
    const found = await slot.task.read(reader).catch((error) => [failure(slot.task.place, error)]);
    if (Array.isArray(found)) slot.results = found;
    else unprinted = unprinted.flatMap((other) => (other === slot ? found.parts.map((task) => ({ task })) : other));
    running.delete(reader);
  }

  function startIdleReaders(): void {
    const usable = readers.all.slice(0, readers.countFor(printed + unprinted.length));
    const waiting = unprinted.slice(0, usable.length * lookAheadPerReader).filter(({ started }) => !started);
    for (const reader of usable) {
      const slot = running.has(reader) ? undefined : waiting.shift();
      if (slot) running.set(reader, run(slot, reader));
    }
  }

  try {
    while (unprinted.length > 0) {
      showProgress(printed, printed + unprinted.length);
      startIdleReaders();
      const { task, results } = unprinted[0] as Slot;
      if (results) {
        for (const result of task.conclude?.(results) ?? results) await print(result);
        unprinted.shift();
        printed++;
      } else {
        await Promise.race(running.values());
      }
    }
  } finally {
    stopProgress();
  }
}
