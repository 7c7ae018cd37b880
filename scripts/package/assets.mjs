// The files that a reader loads on demand. wasm/src/assets.json is their one list: each name, and where it comes from.
import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../process.mjs';

/** @type {Record<string, string>} */
export const assets = JSON.parse(readFileSync(join(root, 'wasm/src/assets.json'), 'utf8'));

/**
 * One that comes from TypeScript is bundled. The others are copied as they are, which the LGPL asks for libheif.
 * @param {string} folder
 * @param {(options: import('esbuild').BuildOptions) => Promise<void>} bundle
 */
export async function writeAssets(folder, bundle) {
  mkdirSync(folder, { recursive: true });
  for (const [name, path] of Object.entries(assets)) {
    const outfile = join(folder, name);
    if (path.endsWith('.ts')) await bundle({ entryPoints: [path], outfile, minify: true });
    else copyFileSync(join(root, path), outfile);
  }
}

/** Scripts are imported, so their size is neither shown nor checked. */
export function assetBytes() {
  const sizeOf = (/** @type {string} */ name) => (name.endsWith('.js') ? 0 : statSync(join(root, assets[name])).size);
  return Object.fromEntries(Object.keys(assets).map((name) => [name, sizeOf(name)]));
}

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
