// Two windows would write over each other's moves, so only the one that holds this lock records.

const name = 'chesslens-recording';
let released: Promise<unknown> = Promise.resolve();
let isHeld = false;

/** Takes the lock from any other window, and holds it until `signal` aborts or another takes it. */
export function takeRecorder(signal: AbortSignal, onTaken: () => void): void {
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  signal.addEventListener('abort', () => {
    isHeld = false;
  });
  isHeld = true;
  released = Promise.resolve(navigator.locks?.request(name, { steal: true }, () => aborted)).catch(
    (error) => error.name === 'AbortError' && !signal.aborted && onTaken(),
  );
}

export async function isRecordingElsewhere(): Promise<boolean> {
  if (isHeld) return false;
  await released;
  const locks = await navigator.locks?.query().catch(() => undefined);
  return !isHeld && Boolean(locks?.held?.some((lock) => lock.name === name));
}
