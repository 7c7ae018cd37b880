// Stops waiting for work that cannot be interrupted.

// Most pages and photos are done by then. Waiting keeps a document open, and abandoned photos from piling up in memory.
const graceMs = 500;

/** Rejects with the signal's reason if the work is still going on a moment after the abort. */
export function unlessAbandoned<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return work;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise((resolve, reject) => {
    const abandon = () => {
      timer = setTimeout(() => reject(signal.reason), graceMs);
    };
    if (signal.aborted) abandon();
    signal.addEventListener('abort', abandon);
    work.then(resolve, reject).finally(() => {
      signal.removeEventListener('abort', abandon);
      clearTimeout(timer);
    });
  });
}
