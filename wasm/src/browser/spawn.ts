// Starts the worker wherever the package is served from, within the page's Content-Security-Policy.
import type { RunningWorker } from '../connection.js';
import { ChesslensError, messageOf } from '../errors.js';
import { supplyDecoders } from './decoder-workers.js';

declare const trustedTypes: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
interface ScriptPolicy {
  createScriptURL(url: string): string;
}

/** The address of one of the package's files. Before Vite 8, its dev server moves the entry and leaves them behind. */
export function served({ href }: URL): string {
  return href.replace('/node_modules/.vite/deps/', '/node_modules/chesslens/wasm/dist/');
}

/** A browser starts a worker only from the page's own origin, but that worker may import from any. */
function onOwnOrigin(script: URL): string {
  if (script.origin === location.origin) return script.href;
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(script.href)};`], { type: 'text/javascript' }));
}

function trusted(url: string): string {
  try {
    return trustedTypes.createPolicy('chesslens', { createScriptURL: () => url }).createScriptURL(url);
  } catch {
    // The browser has no Trusted Types, or the page leaves such decisions to its default policy.
    return url;
  }
}

// A page may allow a policy's name only once, so every reader shares one address.
let address: string | undefined;

export function startWorker(onCrash: (cause: string) => void): RunningWorker {
  if (!globalThis.Worker) {
    throw new ChesslensError('asset-load', 'There are no Web Workers here. Read in a browser, or in Node.');
  }
  // Outside `new Worker()`, bundlers copy the script as it is, and do not go looking for ONNX Runtime's files in it.
  // Next.js turns this into a path with no origin.
  const script = new URL(served(new URL('./browser-worker.js', import.meta.url)), location.href);
  function start(name: string, onError: (cause: string) => void): Worker {
    address ??= trusted(onOwnOrigin(script));
    const worker = new Worker(address, { type: 'module', name });
    worker.addEventListener('error', (event) => onError(event.message ?? `${script} did not load`));
    return worker;
  }
  try {
    const worker = start('chesslens', onCrash);
    const endDecoders = supplyDecoders(worker, start);
    function terminate(): void {
      worker.terminate();
      endDecoders();
    }
    return { endpoint: worker, terminate };
  } catch (error) {
    throw new ChesslensError(
      'asset-load',
      `Could not start ${script}. Allow it in the page's Content-Security-Policy. ${messageOf(error)}`,
    );
  }
}
