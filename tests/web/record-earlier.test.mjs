import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createReader } from 'chesslens';
import { assertAccessible, openPage } from './browser.mjs';
import { fakeCamera } from './fake-camera.mjs';
import {
  alerted,
  frames,
  isAtFirstPage,
  moves,
  movesAre,
  openTab,
  secondsIn,
  shownPgn,
  stateIs,
  storedGamesAre,
  storedRecordings,
} from './recording.mjs';
import { sentFile } from './sending.mjs';
import { press } from './shell.mjs';

// The snapshot within a record is the package's format, which has fixtures of its own.
const reader = await createReader();
const recorder = await reader.recordGame();
for (const [ply, timeMs] of [1000, 4000, 69_000].entries()) await recorder.push(frames[ply], { timeMs });
const fixture = JSON.parse(readFileSync(new URL('record-1.json', import.meta.url), 'utf8'));
const record = { ...fixture, snapshot: await recorder.snapshot() };
await reader.dispose();

/** Opens the page on what an earlier release left: its recording, and an item of its library. */
async function openAfterRelease(context, stored, item, prepare = () => {}) {
  const camera = fakeCamera(frames[2]);
  const page = await openPage(context, camera.install, 'LICENSE.txt');
  await page.evaluate(
    async ([stored, { data, ...entry }]) => {
      async function fill(name, stores, values) {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => stores.map((store) => opening.result.createObjectStore(store));
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        const transaction = opening.result.transaction(stores, 'readwrite');
        for (const [index, [key, value]] of values.entries()) transaction.objectStore(stores[index]).put(value, key);
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
        opening.result.close();
      }
      await fill('chesslens-recording', ['games'], [['current', stored]]);
      const listed = [entry, { data, files: [] }].map((value) => [entry.id, value]);
      await fill('chesslens-library', ['entries', 'contents', 'files'], data ? listed : []);
    },
    [stored, item ?? {}],
  );
  await prepare(page);
  await page.goto('./');
  return { page, camera };
}

const hasOldDatabase = (page) =>
  page.evaluate(async () => (await indexedDB.databases()).some(({ name }) => name === 'chesslens-recording'));

test('a stored record of version 1 opens, and its game goes on', async (context) => {
  // Firefox before 126 cannot list its databases.
  const hideList = (page) =>
    page.addInitScript(() => {
      window.databases = indexedDB.databases.bind(indexedDB);
      delete IDBFactory.prototype.databases;
    });
  const { page, camera } = await openAfterRelease(context, record, undefined, hideList);
  await openTab(page, 'Record');
  // It was broken off too long ago for the camera to come on unasked.
  await stateIs(page, 'Stopped');
  assert.equal(await shownPgn(page), record.pgn);
  await page.reload();
  await press(page, 'Resume');
  await stateIs(page, 'Recording');
  assert.deepEqual(
    (await storedRecordings(page)).map(({ notation }) => notation),
    [record.pgn],
  );
  assert.deepEqual(await page.evaluate(async () => (await window.databases()).map(({ name }) => name)), [
    'chesslens-library',
  ]);
  camera.show(frames[3]);
  await movesAre(page, moves.slice(0, 3));
});

test('a running game of version 1 goes on as the item that it was, and its old copy stays until that is stored', async (context) => {
  const running = { ...record, id: 'game', seenAt: Date.now() };
  const entry = {
    id: 'game',
    kind: 'recording',
    version: 1,
    title: 'Ana – Bo',
    name: 'Final',
    unfinished: true,
    savedAt: 1,
  };
  const fillStorage = (page) =>
    page.addInitScript(() => {
      if (sessionStorage.getItem('has room')) return;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
  const item = { ...entry, notation: record.pgn, data: running };
  const { page, camera } = await openAfterRelease(context, running, item, fillStorage);
  await stateIs(page, 'Recording 1… e5');
  assert.ok(await hasOldDatabase(page));

  await page.evaluate(() => sessionStorage.setItem('has room', 'yes'));
  await page.reload();
  await stateIs(page, 'Recording 1… e5');
  camera.show(frames[3]);
  await storedGamesAre(page, moves.slice(0, 3));
  const [{ id, name, version, notation }] = await storedRecordings(page);
  assert.deepEqual([id, name, version, secondsIn(notation).slice(0, 2)], ['game', 'Final', 2, [3, 65]]);
  assert.ok(!(await hasOldDatabase(page)));
});

test('a record that does not open is kept as it is, and its moves can be sent', async (context) => {
  const later = { version: 2, pgn: '1. d4 *\n' };
  const { page } = await openAfterRelease(context, later);
  await openTab(page, 'Record');
  await alerted(page, 'The stored game could not be opened');
  await assertAccessible(page);
  assert.equal((await sentFile(page, 'PGN')).text, later.pgn);
  await press(page, 'New game');
  await isAtFirstPage(page);
  assert.deepEqual(
    (await storedRecordings(page)).map(({ data }) => data),
    [later],
  );
});
