import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { messageOf } from '../errors.js';
import type { StartDecoder } from '../files/decoder-pool.js';
import { serve } from '../service.js';
import { decode, decodePage, encode, pagedTypes } from './codecs.js';
import { knownFileAt } from './file.js';
import { importModule, openAsset } from './open-asset.js';

// A worker's own workers end with it, and hold the process open only as long as it does.
const startDecoder: StartDecoder = (onCrash) => {
  // What a library prints must not get among a program's results.
  const worker = new Worker(new URL('./node-decoder.js', import.meta.url), { stdout: true });
  worker.on('error', (error) => onCrash(messageOf(error)));
  return { endpoint: nodeEndpoint(worker), takesBlobs: false, terminate: () => worker.terminate() };
};

const codecs = { receive: knownFileAt, decode, pagedTypes, decodePage, encode, importModule, startDecoder };
serve<string>(nodeEndpoint(parentPort as MessagePort), openAsset, codecs);
