// Tools live outside the checkout, in folders named after everything that went into them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { withLock } from './lock.mjs';

export const cacheFolder = process.env.CHESSLENS_CACHE ?? join(homedir(), '.cache', 'chesslens');

/** @param {unknown} recipe anything that JSON can hold */
export const hashOf = (recipe) => createHash('sha256').update(JSON.stringify(recipe)).digest('hex');

/**
 * The folder for a recipe, filled by `make` unless an earlier run finished it. Of several processes, one fills it.
 * @param {string} name
 * @param {unknown} recipe
 * @param {(folder: string) => void} make
 * @returns {string}
 */
export function cached(name, recipe, make) {
  const folder = join(cacheFolder, `${name}-${hashOf(recipe).slice(0, 10)}`);
  const stamp = join(folder, '.complete');
  if (existsSync(stamp)) return folder;
  withLock(`${folder}.lock`, () => {
    if (existsSync(stamp)) return;
    console.error(`Installing ${name} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    make(folder);
    writeFileSync(stamp, '');
  });
  return folder;
}
