// The WebAssembly and the models, which are loaded when they are first needed.
import type sources from './assets.json';
import { ChesslensError, messageOf } from './errors.js';
import type { Progress } from './types.js';

export type AssetName = keyof typeof sources;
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

// Loads that overlap are one download to the user, so their progress is a sum. It starts anew when all have ended.
const overlapping = new Set<Progress>();
let unfinished = 0;

function overallProgress(): Progress {
  const sum = (field: keyof Progress) => [...overlapping].reduce((bytes, progress) => bytes + progress[field], 0);
  return { loaded: sum('loaded'), total: sum('total') };
}

export async function loadAssets(
  names: AssetName[],
  urls: AssetUrls,
  open: OpenAsset,
  onProgress: (progress: Progress) => void,
  onLoaded: (name: AssetName, bytes: Uint8Array) => void = () => {},
): Promise<Assets> {
  const progress = { loaded: 0, total: names.reduce((sum, name) => sum + ASSET_BYTES[name], 0) };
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
          progress.loaded = Math.min(progress.loaded + chunk.length, progress.total);
          onProgress(overallProgress());
        },
      });
      await (await open(urls[name])).pipeTo(collector);
      // A server may send an error page in its place, with no word of an error.
      if (length !== bytes.length) throw new Error('it is not the file of this version of chesslens');
      onLoaded(name, bytes);
      return [name, bytes];
    } catch (error) {
      failed = true;
      throw new ChesslensError(
        'asset-load',
        `Could not load ${urls[name]}: ${messageOf(error)}. Check the connection and try again.`,
      );
    }
  };
  overlapping.add(progress);
  unfinished++;
  try {
    onProgress(overallProgress());
    return Object.fromEntries(await Promise.all(names.map(load))) as Assets;
  } finally {
    // The others must be able to reach the total without what will never arrive.
    progress.total = progress.loaded;
    if (--unfinished === 0) overlapping.clear();
  }
}
