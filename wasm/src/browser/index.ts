// The package in a page, a worker or a bundler.

import { type AssetUrls, assetsIn } from '../assets.js';
import type { RecorderOf } from '../camera/types.js';
import { readerOn } from '../client.js';
import { invalid } from '../errors.js';
import { undecodable } from '../pictures.js';
import type { ReaderOf, ReaderOptions } from '../types.js';
import { served, startWorker } from './spawn.js';

export type * from '../camera/types.js';
export { ChesslensError, type ErrorCode } from '../errors.js';
export type * from '../types.js';
export type Reader = ReaderOf<CanvasImageSource>;
export type Recorder = RecorderOf<CanvasImageSource>;

// Bundlers recognise a file only when it is spelled out like this. The paths are relative to the built entry.
function ownAssets(): AssetUrls {
  return {
    'core.wasm': served(new URL('./assets/core.wasm', import.meta.url)),
    'runtime.wasm': served(new URL('./assets/runtime.wasm', import.meta.url)),
    'locator.onnx': served(new URL('./assets/locator.onnx', import.meta.url)),
    'squares.onnx': served(new URL('./assets/squares.onnx', import.meta.url)),
    'diagram.onnx': served(new URL('./assets/diagram.onnx', import.meta.url)),
    'coordinates.onnx': served(new URL('./assets/coordinates.onnx', import.meta.url)),
    'finder.onnx': served(new URL('./assets/finder.onnx', import.meta.url)),
    'recogniser.onnx': served(new URL('./assets/recogniser.onnx', import.meta.url)),
    'moves.bin': served(new URL('./assets/moves.bin', import.meta.url)),
    'pdfium.wasm': served(new URL('./assets/pdfium.wasm', import.meta.url)),
    'libheif.js': served(new URL('./assets/libheif.js', import.meta.url)),
  };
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
