import { type MessagePort, parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { serveDecoder } from '../files/decoder.js';
import { decodeBmp } from './bmp.js';
import { importModule } from './open-asset.js';

serveDecoder(nodeEndpoint(parentPort as MessagePort), importModule, decodeBmp);
