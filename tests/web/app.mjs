// The app on a host of its own, with its service worker, as a player uses it.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Chess } from 'chess.js';
import { sheet } from '../fixtures/samples.mjs';
import { openPage } from './browser.mjs';
import { eventually } from './shell.mjs';

export const openApp = (context, host, prepare, { hash, ...options } = {}) =>
  openPage(context, prepare, hash, { address: host.address, serviceWorkers: 'allow', ...options });

/** Each visit to the board's tab starts its models, which takes seconds. This tab has none. */
export const inLibrary = { hash: '#library' };

export const says = (page, words) => page.getByText(words).waitFor();
export const isReady = (page) => page.getByText('Ready offline').isVisible();

/** The share of the app that the header shows as saved. */
export const savedShare = (page) =>
  page.getByRole('progressbar', { name: 'Saved for use offline' }).evaluate(({ value }) => value);

const fieldHolds = (page, label, text) =>
  eventually(async () => (await page.getByLabel(label, { exact: true }).inputValue()).includes(text), true);

export const showsBoard = (page, { fen }) => fieldHolds(page, 'FEN', `${fen} `);

export async function showsSheet(page) {
  await fieldHolds(page, 'PGN', `1. ${sheet.moves[0]}`);
  const game = new Chess();
  game.loadPgn(await page.getByLabel('PGN', { exact: true }).inputValue());
  assert.deepEqual(game.history(), sheet.moves);
}

export async function readsBoard(page, sample) {
  await page.getByRole('link', { name: 'Board', exact: true }).click();
  await page.getByLabel('Board photo', { exact: true }).setInputFiles(sample.path);
  await showsBoard(page, sample);
}

export async function readsSheet(page) {
  await page.getByRole('link', { name: 'Scoresheet', exact: true }).click();
  await page.getByLabel('Scoresheet photos').setInputFiles(sheet.path);
  await showsSheet(page);
}

/** Every file of a built site but the service worker, which the browser keeps itself. */
export const filesOf = (release) =>
  readdirSync(release, { recursive: true })
    .filter((path) => path !== 'sw.js' && statSync(join(release, path)).isFile())
    .sort();

export const cachedFiles = (page) =>
  page.evaluate(async () => {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return keys
      .flat()
      .map(({ url }) => new URL(url).pathname.slice(location.pathname.length))
      .sort();
  });

/** As a browser does that is short of space. */
export const evict = (page, name) =>
  page.evaluate(async (name) => {
    for (const cache of await Promise.all((await caches.keys()).map((key) => caches.open(key)))) {
      for (const key of await cache.keys()) if (key.url.includes(name)) await cache.delete(key);
    }
  }, name);
