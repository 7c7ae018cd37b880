// The package in a page, a worker or a bundler.

import { type AssetUrls, assetsIn } from '../assets.js';
import { readerOn } from '../client.js';
import { invalid } from '../errors.js';
import { undecodable } from '../pictures.js';
import type { ReaderOf, ReaderOptions, RecorderOf, ViewfinderOf } from '../types.js';
import { assetUrls } from './asset-urls.js';
import { served, startWorker } from './spawn.js';

export { ChesslensError, type ErrorCode } from '../errors.js';
export { pgnFile } from '../notation/pgn-file.js';
export type * from '../types.js';
export type Reader = ReaderOf<CanvasImageSource>;
export type Recorder = RecorderOf<CanvasImageSource>;
export type Viewfinder = ViewfinderOf<CanvasImageSource>;

function ownAssets(): AssetUrls {
  return Object.fromEntries(Object.entries(assetUrls()).map(([name, url]) => [name, served(url)])) as AssetUrls;
}

async function prepare(source: CanvasImageSource): Promise<ImageBitmap> {
  if (globalThis.HTMLImageElement && source instanceof HTMLImageElement)
    await source.decode().catch(() => undecodable('unknown'));
  try {
    return await createImageBitmap(source);
  } catch {
    return invalid(
      'The picture must be a Blob, bytes, RGBA pixels, or an image, video or canvas that shows something.',
    );
  }
}

/** Nothing is fetched until the first call. */
export async function createReader(options: ReaderOptions = {}): Promise<Reader> {
  const assets = options.assets
    ? assetsIn(new URL(options.assets, globalThis.document?.baseURI ?? location.href))
    : ownAssets();
  return readerOn({ assets, startWorker, prepare }, options);
}
