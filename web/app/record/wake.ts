// Keeps the screen on, since a phone that locks takes the camera away.

/** Until `signal` aborts. `onOutcome` is told whether the browser agreed. */
export function stayAwake(signal: AbortSignal, onOutcome: (isAwake: boolean) => void): void {
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;

  async function request(): Promise<void> {
    if (document.hidden || isAsking || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    isAsking = false;
    if (signal.aborted) await lock?.release();
    else onOutcome(lock !== undefined);
  }

  // The browser lets go of the lock whenever the page is hidden, and some grant one only after a tap.
  document.addEventListener('visibilitychange', request, { signal });
  addEventListener('click', request, { signal });
  signal.addEventListener('abort', () => lock?.release());
  request();
}
