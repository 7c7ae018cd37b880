// Puts Stockfish into the site, unchanged. It is under the GPL, so it is never bundled, and never in the npm package.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../process.mjs';

const source = join(root, 'node_modules/stockfish.js');
// The script finds its WebAssembly by name, so the two share a folder.
const names = ['stockfish.wasm.js', 'stockfish.wasm'];

/** @param {string} site @returns {string} the name of the engine's folder in app/ */
export function copyEngine(site) {
  const hash = createHash('sha256');
  for (const name of names) hash.update(readFileSync(join(source, name)));
  const folder = hash.digest('hex').slice(0, 12);
  for (const name of names) cpSync(join(source, name), join(site, 'app', folder, name));
  cpSync(join(source, 'Copying.txt'), join(site, 'licences/stockfish.txt'));
  return folder;
}
