// The package's engines on this thread, for measuring what its API does not show.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { bundle, dist } from './package.mjs';
import { root } from './process.mjs';

/** @param {import('../wasm/src/engine.js').WrapNetwork} [wrap] */
export async function openEngines(wrap) {
  const outfile = join(root, 'build/engine.mjs');
  await bundle({ entryPoints: ['wasm/src/engine.ts'], platform: 'node', outfile });
  /** @type {typeof import('../wasm/src/engine.js')} */
  const { lazyEngines } = await import(pathToFileURL(outfile).href);
  return lazyEngines(async (names, onLoaded) => {
    for (const name of names) onLoaded(name, readFileSync(join(dist, 'assets', name)));
  }, wrap);
}

/**
 * @param {string} path
 * @param {import('sharp').ResizeOptions} [size] by default, as the package would have it
 * @returns {Promise<import('../wasm/src/pictures.js').Decoded>}
 */
export async function decode(path, size = { width: 2048, height: 2048, withoutEnlargement: true }) {
  const image = sharp(path, { autoOrient: true });
  const { autoOrient: fullSize } = await image.metadata();
  const { data, info } = await image
    .resize({ ...size, fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { pixels: { data, width: info.width, height: info.height }, fullSize };
}
