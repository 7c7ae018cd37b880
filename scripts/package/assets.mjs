// The files that a reader loads on demand. wasm/src/assets.json is their one list: each name, and where it comes from.
import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../process.mjs';

/** @type {Record<string, string>} */
export const assets = JSON.parse(readFileSync(join(root, 'wasm/src/assets.json'), 'utf8'));

/** They are copied as they are, never bundled, which the LGPL asks for libheif. @param {string} folder */
export function writeAssets(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, path] of Object.entries(assets)) copyFileSync(join(root, path), join(folder, name));
}

export const assetBytes = () =>
  Object.fromEntries(Object.entries(assets).map(([name, path]) => [name, statSync(join(root, path)).size]));

// Bundlers, and the site's build, recognise a file only when its address is spelled out.
/** @type {import('esbuild').Plugin} */
export const spellOutAssetUrls = {
  name: 'asset-urls',
  setup(build) {
    const entries = Object.keys(assets).map((name) => `'${name}': new URL('./assets/${name}', import.meta.url)`);
    build.onResolve({ filter: /^\.\/asset-urls\.js$/ }, ({ path }) => ({ path, namespace: 'asset-urls' }));
    build.onLoad({ filter: /./, namespace: 'asset-urls' }, () => ({
      contents: `export const assetUrls = () => ({\n${entries.join(',\n')}\n});`,
    }));
  },
};
