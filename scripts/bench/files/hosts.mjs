// A reader in a fresh process, of Node or of Chromium, whose memory can be watched from outside.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../toolchain/chromium.mjs';
import { serveBarePage } from './bare-page.mjs';

/**
 * @typedef {Omit<import('./mixed.mjs').Case, 'bytes'> & { path: string }} SavedCase
 * @typedef {Awaited<ReturnType<typeof import('./mixed.mjs').mixedReads>>} Tally
 * @typedef {object} Host
 * @property {number} pid
 * @property {(path: string) => Promise<string>} read Returns the placement, or the error's code.
 * @property {(cases: SavedCase[], count: number, seed: number) => Promise<Tally>} mix Keeps the first call's cases.
 * @property {(path: string, first: number, count: number) => Promise<unknown>} turnPages Keeps the first call's file.
 * @property {() => Promise<unknown>} close
 */

/**
 * Resident megabytes: now, at the most, and of those the program's own code, which its processes share.
 * Only Linux tells them so.
 * @param {Pick<Host, 'pid'>} host
 */
export function memoryOf({ pid }) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (/** @type {string} */ name) =>
    Math.round(Number(status.match(`${name}:\\s*(\\d+)`)?.[1]) * 1.024e-3);
  return { now: megabytes('VmRSS'), peak: megabytes('VmHWM'), code: megabytes('RssFile') };
}

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath() });

/** @param {Record<string, string>} [variables] @returns {Promise<Host>} */
async function inNode(variables) {
  const child = fork(new URL('node-host.mjs', import.meta.url), { env: { ...process.env, ...variables } });
  /** @param {string} name @returns {(...args: unknown[]) => Promise<any>} */
  const remote =
    (name) =>
    async (...args) => {
      child.send({ name, args });
      return (await once(child, 'message'))[0];
    };
  return {
    pid: Number(child.pid),
    read: remote('read'),
    mix: remote('mix'),
    turnPages: remote('turnPages'),
    close: async () => child.kill(),
  };
}

/** The process is the tab's, which holds its workers too. @returns {Promise<Host>} */
async function inChromium() {
  const { server, address, offer } = await serveBarePage();
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(address);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const tabs = processInfo.filter(({ type }) => type === 'renderer');
  const bare = await page.evaluateHandle('window');
  /** @param {string} path */
  const offered = (path) => offer(readFileSync(path));
  return {
    get pid() {
      // Chromium keeps a spare one, which stays small.
      const size = (/** @type {number} */ pid) => memoryOf({ pid }).peak;
      return tabs.map(({ id }) => id).reduce((one, other) => (size(other) > size(one) ? other : one));
    },
    read: (path) =>
      bare.evaluate(
        async (/** @type {any} */ { reader, fetchFile }, file) =>
          reader.readBoard(await fetchFile(file)).then(
            (/** @type {{ fen: string }} */ { fen }) => fen.split(' ')[0],
            (/** @type {{ code: string }} */ { code }) => code,
          ),
        offered(path),
      ),
    mix: (cases, count, seed) =>
      bare.evaluate(
        async (/** @type {any} */ scope, { files, count, seed }) => {
          scope.loaded ??= await Promise.all(
            files.map(async (one) => ({ ...one, bytes: await scope.fetchFile(one.path) })),
          );
          return scope.mixedReads(scope.reader, scope.loaded, count, seed);
        },
        { files: cases.map((one) => ({ ...one, path: offered(one.path) })), count, seed },
      ),
    turnPages: (path, first, count) =>
      bare.evaluate(
        async (/** @type {any} */ scope, { file, first, count }) => {
          scope.book ??= await scope.fetchFile(file);
          for (let page = first; page < first + count; page++) await scope.reader.decodePictures(scope.book, { page });
        },
        { file: first === 1 ? offered(path) : '', first, count },
      ),
    close: () => browser.close().then(() => server.close()),
  };
}

export const hosts = {
  Node: inNode,
  // glibc otherwise keeps the large blocks that each of sharp's threads has freed.
  'Node, fixed mmap threshold': () => inNode({ MALLOC_MMAP_THRESHOLD_: '131072' }),
  Chromium: inChromium,
};
