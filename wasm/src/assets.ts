// The WebAssembly and the models, which are loaded when they are first needed.
import { ChesslensError, messageOf } from './errors.js';
import type { Progress } from './types.js';

export type AssetName =
  | 'core.wasm'
  | 'runtime.wasm'
  | 'locator.onnx'
  | 'squares.onnx'
  | 'diagram.onnx'
  | 'coordinates.onnx'
  | 'finder.onnx'
  | 'recogniser.onnx'
  | 'moves.bin'
  | 'pdfium.wasm'
  | 'libheif.js';
export type Assets = Record<AssetName, Uint8Array>;
export type AssetUrls = Record<AssetName, string>;

/** Filled in by the build. A server's Content-Length would count compressed bytes. */
declare const ASSET_BYTES: Record<AssetName, number>;

export type OpenAsset = (url: string) => Promise<ReadableStream<Uint8Array>>;

export async function fetchAsset(url: string): Promise<ReadableStream<Uint8Array>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`HTTP status ${response.status}`);
  return response.body;
}

export function assetsIn(folder: URL): AssetUrls {
  const base = folder.href.replace(/\/?$/, '/');
  return Object.fromEntries(Object.keys(ASSET_BYTES).map((name) => [name, base + name])) as AssetUrls;
}

export async function loadAssets(
  names: AssetName[],
  urls: AssetUrls,
  open: OpenAsset,
  onProgress: (progress: Progress) => void,
): Promise<Assets> {
  const total = names.reduce((sum, name) => sum + ASSET_BYTES[name], 0);
  let loaded = 0;
  let failed = false;
  const load = async (name: AssetName): Promise<[AssetName, Uint8Array]> => {
    try {
      // Collecting the chunks and joining them would take twice the memory.
      const bytes = new Uint8Array(ASSET_BYTES[name]);
      let length = 0;
      const collector = new WritableStream<Uint8Array>({
        write(chunk) {
          if (failed) throw new Error('another file did not load');
          if (length + chunk.length <= bytes.length) bytes.set(chunk, length);
          length += chunk.length;
          loaded += chunk.length;
          onProgress({ loaded: Math.min(loaded, total), total });
        },
      });
      await (await open(urls[name])).pipeTo(collector);
      // ONNX Runtime cannot start a second time, so an error page in its place must not reach it.
      if (length !== bytes.length) throw new Error('it is not the file of this version of chesslens');
      return [name, bytes];
    } catch (error) {
      failed = true;
      throw new ChesslensError(
        'asset-load',
        `Could not load ${urls[name]}: ${messageOf(error)}. Check the connection and try again.`,
      );
    }
  };
  onProgress({ loaded, total });
  return Object.fromEntries(await Promise.all(names.map(load))) as Assets;
}
