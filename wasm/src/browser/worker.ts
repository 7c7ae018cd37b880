import type { Endpoint } from 'comlink';
import { fetchAsset } from '../assets.js';
import { serveDecoder } from '../files/decoder.js';
import { serve } from '../service.js';
import { decode, decodePage, encode, fromBitmap, pagedTypes } from './codecs.js';
import { decoderName, requestDecoder } from './decoder-workers.js';

const importModule = (url: string) => import(/* @vite-ignore */ /* webpackIgnore: true */ url);

if (self.name === decoderName) {
  self.addEventListener('message', ({ data }) => serveDecoder(data, importModule), { once: true });
} else {
  const codecs = { receive: fromBitmap, decode, pagedTypes, decodePage, encode, importModule };
  serve<ImageBitmap>(self as Endpoint, fetchAsset, { ...codecs, startDecoder: requestDecoder });
}
