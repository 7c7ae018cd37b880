// The renders that training never sees.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { root, run } from '../../process.mjs';
import { cacheFolder } from '../../toolchain/cache.mjs';

/** @import { Label } from '../../data.mjs' */

/** @param {string} squares 64 letters from a8 */
export const placementOf = (squares) =>
  squares.replace(/.{8}(?!$)/g, '$&/').replace(/\.+/g, (gap) => String(gap.length));

/** @param {{ squares?: string, corners?: import('chesslens').Point[], sweep?: number, timeMs?: number }} written */
export const renderedBoard = ({ squares, corners: [a8, h8, h1, a1] = [], sweep, timeMs }) =>
  squares
    ? { set: 'unseen', fen: placementOf(squares), corners: { a8, h8, h1, a1 }, group: `${sweep}`, timeMs }
    : undefined;

/**
 * Makes the held-out pictures, if they are not in the cache yet.
 * @param {string} program
 * @param {string} name of their folder
 * @param {(written: any) => Omit<Label, 'file' | 'path' | 'size'> | undefined} labelOf
 * @returns {Promise<Label[]>}
 */
export async function heldOutLabels(program, name, labelOf) {
  run(process.execPath, [join(root, 'scripts/model.mjs'), program, '--count', '0']);
  const folder = join(cacheFolder, 'renders', name);
  /** @type {Label[]} */
  const labels = [];
  for (const file of readdirSync(folder).filter((one) => one.endsWith('.jpg'))) {
    const path = join(folder, file);
    const label = labelOf(JSON.parse(readFileSync(path.replace(/jpg$/, 'json'), 'utf8')));
    const { width, height } = await sharp(path).metadata();
    if (label) labels.push({ ...label, file, path, size: [width, height] });
  }
  return labels;
}
