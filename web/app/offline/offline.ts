// Has the service worker save the app, and tells how far that is, and whether there is an update.
import { type Question, type Status, takeOver } from './messages.js';

// Asking also keeps the worker alive through a long download, or wakes it if the browser has stopped it.
const askEveryMs = 500;
const remindAfterMs = 2000;

export interface OfflineState {
  /** The share of the app's bytes that is saved. */
  saved: number;
  isReady: boolean;
  failure: Status['failure'];
  update: 'ready' | 'broken' | undefined;
}

/** What it returns looks again, and takes up a download that failed. */
export function keepOffline(workers: ServiceWorkerContainer, onState: (state: OfflineState) => void): () => void {
  const release = (document.querySelector('meta[name=release]') as HTMLMetaElement).content;
  let registration: ServiceWorkerRegistration | undefined;
  let status: Status | undefined;
  let update: 'checking' | 'checked' | 'broken' = 'checking';
  let wasReady = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    if (!status) return;
    const { saved, failure } = status;
    const isCurrent = status.release === release;
    // An older page works offline only if its own files were saved before the update came.
    wasReady = saved === 1 && (isCurrent || wasReady);
    const isOutdated = !isCurrent && update === 'checked' && !registration?.installing && !registration?.waiting;
    onState({
      saved,
      isReady: wasReady,
      failure,
      update: isOutdated ? 'ready' : update === 'broken' ? update : undefined,
    });
  }

  function askWorker(retry: boolean): void {
    registration?.active?.postMessage({ release, retry } satisfies Question);
  }

  function follow(): void {
    const worker = registration?.installing ?? registration?.waiting;
    if (!worker) return;
    let isInstalled = false;
    const onChange = () => {
      if (worker.state === 'installed') {
        isInstalled = true;
        // In Chromium, an update is left waiting if a message wakes the old worker just as that makes way.
        setTimeout(() => worker.state === 'installed' && worker.postMessage(takeOver), remindAfterMs);
      }
      if (worker.state === 'activated') askWorker(true);
      if (worker.state !== 'redundant' || isInstalled) return;
      update = 'broken';
      show();
    };
    worker.onstatechange = onChange;
    onChange();
  }

  async function check(): Promise<void> {
    try {
      registration = await workers.register('sw.js');
    } catch (error) {
      status = { release, saved: 0, failure: error instanceof TypeError ? 'network' : 'storage' };
      return show();
    }
    // Blockers replace `register` with a function that does nothing.
    if (!registration) return;
    update = 'checking';
    registration.onupdatefound = follow;
    follow();
    askWorker(true);
    // Without a connection, there is no update to speak of.
    if (registration.active) await registration.update().catch(() => undefined);
    if (update === 'checking') update = 'checked';
    askWorker(false);
  }

  workers.onmessage = ({ data, source }: MessageEvent<Status>) => {
    if (source !== registration?.active) return;
    status = data;
    show();
    clearTimeout(timer);
    if (data.saved < 1 && !data.failure) timer = setTimeout(askWorker, askEveryMs, false);
  };
  addEventListener('online', check);
  // An installed app is brought back far more often than it is started.
  document.addEventListener('visibilitychange', () => document.hidden || check());
  check();
  return check;
}
