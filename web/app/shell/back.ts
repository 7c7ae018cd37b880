// Lets the Back button close a dialog that fills the screen, and so leave the page behind it as it was.
import { pause } from '../../elements/parts/pause.js';

const mark = 'dialog';
// A browser may refuse a script's Back without a word, and what the dialog gave must not wait for ever.
const backPatienceMs = 3000;

const popped = (signal?: AbortSignal) =>
  new Promise((resolve) => addEventListener('popstate', resolve, { once: true, ...(signal && { signal }) }));

/** The signal that `work` gets aborts at Back, or at any other change of address. The history ends as it began. */
export async function untilBack<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  // A reload while the dialog was open leaves its entry.
  if (history.state !== mark) history.pushState(mark, '');
  const open = new AbortController();
  popped(open.signal).then(() => open.abort());
  try {
    return await work(open.signal);
  } finally {
    const isOnEntry = !open.signal.aborted && history.state === mark;
    open.abort();
    if (isOnEntry) {
      history.back();
      await Promise.race([popped(), pause(backPatienceMs)]);
    }
  }
}
