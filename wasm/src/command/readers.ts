// The readers of a batch: how many there are, and a worker for each.
import { availableParallelism, totalmem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { createReader } from '../node/index.js';
import type { Readers } from './batch.js';

export const mostJobs = 32;
// More would take a laptop's memory unasked.
const mostJobsByDefault = 4;
// Twice what a reader takes for a phone's photo.
const bytesPerJobByDefault = 1e9;
// A reader takes as long to start as to read this many photos.
const leastTasksPerJobByDefault = 4;

// V8 optimises a function of WebAssembly once it has run so many bytes of code, counted over all workers. By default that
// takes in the huge functions that only load a model, and they cost seconds of a core that another reader could use.
const bytesRunBeforeOptimising = 300_000_000;

/** The flags are the whole process's, so the command may set them and the package may not. */
function compileLess(): void {
  setFlagsFromString(`--wasm-tiering-budget=${bytesRunBeforeOptimising}`);
  // Most of ONNX Runtime is never called. The rest is still validated, at its first call.
  setFlagsFromString('--wasm-lazy-validation');
}

function defaultJobs(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(mostJobsByDefault, availableParallelism(), Math.floor(memory / bytesPerJobByDefault)));
}

export async function withReaders(jobs: number | undefined, work: (readers: Readers) => Promise<void>): Promise<void> {
  compileLess();
  const others = Array.from({ length: (jobs ?? defaultJobs()) - 1 }, () => createReader());
  const all: Readers['all'] = await Promise.all([createReader(), ...others]);
  try {
    await work({ all, countFor: (tasks) => jobs ?? Math.max(1, Math.floor(tasks / leastTasksPerJobByDefault)) });
  } finally {
    await Promise.all(all.map((reader) => reader.dispose()));
  }
}
