// The process that hosts.mjs starts for Node.
import { readFileSync } from 'node:fs';
import { createReader } from 'chesslens';
import { mixedReads } from './mixed.mjs';

const starting = createReader();
/** @type {import('./mixed.mjs').Case[] | undefined} */
let loaded;

/** @type {Pick<import('./hosts.mjs').Host, 'read' | 'mix' | 'turnPages'>} */
const host = {
  read: async (path) =>
    (await starting).readBoard(path).then(
      ({ fen }) => fen.split(' ')[0],
      ({ code }) => code,
    ),
  async mix(cases, count, seed) {
    loaded ??= cases.map((one) => ({ ...one, bytes: readFileSync(one.path) }));
    return mixedReads(await starting, loaded, count, seed);
  },
  async turnPages(path, first, count) {
    for (let page = first; page < first + count; page++) await (await starting).decodePictures(path, { page });
    return null;
  },
};

process.on('message', async (/** @type {{ name: keyof typeof host, args: unknown[] }} */ { name, args }) => {
  process.send?.(await Reflect.apply(host[name], host, args));
});
