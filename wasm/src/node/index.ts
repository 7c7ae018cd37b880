// The package in Node.
import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { assetsIn } from '../assets.js';
import { readerOn } from '../client.js';
import type { RunningWorker } from '../connection.js';
import { invalid, messageOf } from '../errors.js';
import { checkedHeader } from '../files/header.js';
import type { ReaderOf, ReaderOptions, RecorderOf, ViewfinderOf } from '../types.js';
import { openFile } from './file.js';

export { ChesslensError, type ErrorCode } from '../errors.js';
export { pgnFile } from '../notation/pgn-file.js';
export type * from '../types.js';
/** Also reads from a path or a `file:` URL. */
export type Reader = ReaderOf<string | URL>;
export type Recorder = RecorderOf<string | URL>;
export type Viewfinder = ViewfinderOf<string | URL>;

// A server's bundler rewrites `new URL(name, import.meta.url)` to an address on the site, but leaves a path alone.
const installed = dirname(fileURLToPath(import.meta.url));
// Turbopack bundles the script of any `new Worker()`, which parts it from its files.
class UnbundledWorker extends Worker {}

function startWorker(onCrash: (cause: string) => void): RunningWorker {
  // Flags such as --input-type, which a worker would inherit, are errors there.
  const worker = new UnbundledWorker(join(installed, 'node-worker.js'), { execArgv: [] });
  worker.on('error', (error) => onCrash(messageOf(error)));
  return {
    endpoint: nodeEndpoint(worker),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => worker.terminate(),
  };
}

async function prepare(source: string | URL): Promise<string> {
  const given = source instanceof URL && source.protocol === 'file:' ? fileURLToPath(source) : source;
  if (typeof given !== 'string') invalid('The picture must be a path, a Blob, bytes or RGBA pixels.');
  const path = resolve(given);
  const file = await stat(path).catch((error) => invalid(`Could not open the file (${messageOf(error)}).`));
  if (!file.isFile()) invalid(`${given} is not a file. Name the photos themselves.`);
  await checkedHeader(await openFile(path));
  return path;
}

/** Nothing is loaded until the first call. An idle reader does not keep the process alive. */
export async function createReader(options: ReaderOptions = {}): Promise<Reader> {
  const folder = options.assets ?? join(installed, 'assets');
  const isPath = typeof folder === 'string' && !/^(https?|file):/i.test(folder);
  return readerOn(
    { assets: assetsIn(isPath ? pathToFileURL(folder) : new URL(folder)), startWorker, prepare },
    options,
  );
}
