// Imports the assets that are scripts.
import { ChesslensError, messageOf } from '../errors.js';

export type ImportModule = (url: string) => Promise<unknown>;
export type Libraries = typeof import('./libraries.js');

/** Imports each script once, and tries again after a failure. */
export function assetImporter(importModule: ImportModule): ImportModule {
  const modules = new Map<string, unknown>();
  let failures = 0;
  return async (url) => {
    try {
      // A browser remembers that an import failed, unless the address differs.
      if (!modules.has(url)) modules.set(url, await importModule(failures ? `${url}#${failures}` : url));
      return modules.get(url);
    } catch (error) {
      failures++;
      const message = `Could not load ${url}: ${messageOf(error)}. Check the connection and try again.`;
      throw new ChesslensError('asset-load', message);
    }
  };
}
