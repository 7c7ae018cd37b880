import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { wood } from '../fixtures/samples.mjs';
import { assertAccessible, openPage } from './browser.mjs';
import { alerted, downloaded, movesAre, openTab, press, replayed } from './recording.mjs';
import {
  byKeyboard,
  fileOf,
  hostile,
  movesUpTo,
  openSheet,
  selectPly,
  shownMoves,
  stored,
  tenMoves,
  type,
} from './sheets.mjs';

const fixture = readFileSync(new URL('library-1.chesslens', import.meta.url));
const linesIn = (backup) => gunzipSync(backup).toString().trim().split('\n').map(JSON.parse);
const [header, ...items] = linesIn(fixture).slice(0, -1);
const itemOf = (kind) => items.find((item) => item.kind === kind);
const backupOf = (lines, first = header) =>
  gzipSync([first, ...lines, { items: lines.length }].map((line) => `${JSON.stringify(line)}\n`).join(''));
const byId = (lines) => lines.filter(({ id }) => id).sort((a, b) => a.id.localeCompare(b.id));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rowOf = (page, text) => page.locator('#library-view [name=open]', { hasText: text });
const names = (page) => page.locator('#library-view li strong').allTextContents();
const tallyIs = (page, text) => page.locator('.tally', { hasText: new RegExp(`^${text}`) }).waitFor();
const openLibrary = (context, prepare, options) => openPage(context, prepare, '#library', options);
const backUp = (page) => downloaded(page, 'Back up everything', {});
const choose = (page, backup) => page.getByLabel('Restore a backup').setInputFiles(fileOf('a.chesslens', backup));

async function restore(page, backup, outcome = 'Restored') {
  await choose(page, backup);
  await page.locator('.outcome', { hasText: outcome }).waitFor();
}

/** Puts `[store, key, value]` into a database, which is made if need be, and gives the keys of its first store. */
function database(page, name, stores, records = []) {
  return page.evaluate(
    async ([name, stores, records]) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => stores.map((store) => opening.result.createObjectStore(store));
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(stores, 'readwrite');
      for (const [store, key, value] of records) {
        const bytes = value.base64 && Uint8Array.from(atob(value.base64), (sign) => sign.charCodeAt(0)).buffer;
        transaction.objectStore(store).put(bytes ? { type: value.type, bytes } : value, key);
      }
      const keys = transaction.objectStore(stores[0]).getAllKeys();
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
      return keys.result;
    },
    [name, stores, records],
  );
}
const library = (page, records) => database(page, 'chesslens-library', ['files', 'entries', 'contents'], records);

test('a review is kept as it goes, taken to another device in a backup, and finished there by keyboard', async (context) => {
  const askToPersist = (phone) =>
    phone.addInitScript(() => {
      if (!isSecureContext) return;
      navigator.storage.persist = async () => {
        window.hasAsked = true;
      };
    });
  const page = await openSheet(context, tenMoves, askToPersist);
  await shownMoves(page);
  await selectPly(page, 0);
  await type(page, 'h3');
  const moves = await shownMoves(page);
  await page.getByRole('textbox', { name: 'White' }).fill('White player');
  await stored(page);
  assert.ok(await page.evaluate(() => window.hasAsked));
  assert.ok(await page.getByText('home screen').isHidden());
  await page.getByRole('radio', { name: 'Unfinished' }).check();
  assert.deepEqual(await names(page), ['White player – ?']);
  const backup = await backUp(page);
  await page.close();

  const other = await openLibrary(context);
  await other.getByText('Nothing here yet').waitFor();
  await assertAccessible(other);
  await restore(other, backup, 'Restored 1 item.');
  await byKeyboard(other, rowOf(other, 'White player'));
  assert.deepEqual(await shownMoves(other), moves);
  await byKeyboard(other, other.locator('#moves [aria-current=true]'), 'ArrowUp');
  for (const _ of moves) await other.keyboard.press('ArrowUp');
  await other.keyboard.press('Enter');
  await byKeyboard(other, other.getByLabel('Type the move'), 'e');
  for (const key of ['4', 'Enter']) await other.keyboard.press(key);
  assert.deepEqual(await shownMoves(other), movesUpTo(10));

  // The backup is now the older of the two, and neither may be lost.
  await openTab(other, 'Library');
  await restore(other, backup, 'both versions are kept');
  await restore(other, backup, 'Restored 0 items. 1 was here already.');
  await tallyIs(other, '2 items');
  const games = (await downloaded(other, 'Export 2 games as PGN')).split(/(?=\[Event)/);
  assert.deepEqual(
    games.map((pgn) => replayed(pgn).history()),
    [moves, movesUpTo(10)],
  );

  await byKeyboard(other, button(other, 'Delete these 2'));
  await byKeyboard(other, button(other, 'Delete'));
  await other.getByText('Nothing here yet').waitFor();
  assert.deepEqual(await library(other), []);
  await openTab(other, 'Scoresheet');
  assert.ok(await other.getByLabel('PGN').isHidden());
});

test('a backup of version 1 is restored whole', async (context) => {
  const page = await openLibrary(context);
  await restore(page, fixture, `Restored ${items.length} items.`);
  await page.reload();
  await tallyIs(page, `${items.length} items`);
  assert.deepEqual(byId(linesIn(await backUp(page))), byId(items));
});

test('a database of version 1 opens, with an item of each kind', async (context) => {
  const page = await openLibrary(context);
  await page.getByText('Nothing here yet').waitFor();
  const records = items.flatMap(({ data, files, ...entry }) => [
    ['entries', entry.id, entry],
    ['contents', entry.id, { data, files: files.map((_, index) => `file${index}`) }],
    ...files.map((file, index) => ['files', [entry.id, `file${index}`], file]),
  ]);
  await library(page, records);
  await page.reload();
  await rowOf(page, 'Scoresheet').click();
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  assert.equal(await page.getByLabel('PGN').inputValue(), itemOf('scoresheet').notation);
  await selectPly(page, 19);
  await type(page, 'Qxe5+');
  assert.equal((await shownMoves(page)).at(-1), 'Qxe5+');

  await openTab(page, 'Library');
  await rowOf(page, 'Profile').click();
  await page.getByText('read with “My handwriting” in mind').waitFor();
  await openTab(page, 'Library');
  await rowOf(page, 'Recorded game').click();
  await movesAre(page, ['e4', 'e5']);
  await openTab(page, 'Library');
  await rowOf(page, 'Position').click();
  await page.waitForFunction((fen) => document.querySelector('#fen').value === fen, itemOf('position').notation);
});

test('search ignores case, accents and spacing, and an item is renamed and deleted by keyboard', async (context) => {
  const game = (id, title, notation = '') => ({ ...itemOf('recording'), id, title, notation, data: {} });
  const page = await openLibrary(context);
  const lines = [
    game('a', 'Équipe Øst – Großer Saal', '[Event "Łódź open"]\n[White "?"]\n\n1. d4 {doubtful} 1... Nf6 2. c4 *\n'),
    game('b', 'İlk TUR'),
    game('c', 'Финал'),
    { ...itemOf('position'), title: 'Diagram' },
    ...Array.from({ length: 20 }, (_, index) => ({ ...game(`old${index}`, 'Old'), savedAt: index })),
  ];
  await restore(page, backupOf(lines));
  await tallyIs(page, '24 items');
  await byKeyboard(page, button(page, 'Show more'));
  assert.equal((await names(page)).length, 24);
  const [first, second, third, position] = lines.map(({ title }) => [title]);
  for (const [query, expected] of [
    ['  EQUIPE   ost ', first],
    ['e\u0301quipe', first],
    ['saal,\u00a0grosser', first],
    ['großersaal', first],
    ['lodz', first],
    ['1.d4 Nf6 2.c4', first],
    ['ılk tur', second],
    ['ФИНАЛ', third],
    [itemOf('position').notation.split(' ')[0], position],
    ['white', []],
    ['doubtful', []],
    ['(.*x', []],
  ]) {
    await page.getByLabel('Search the library').fill(query);
    assert.deepEqual(await names(page), expected, query);
  }
  await page.getByLabel('Search the library').fill('');
  await byKeyboard(page, page.getByRole('radio', { name: 'All' }), 'ArrowRight');
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await names(page), position);
  await assertAccessible(page);

  await byKeyboard(page, button(page, 'Rename Diagram'));
  await assertAccessible(page);
  await page.keyboard.type('Adjourned');
  await page.keyboard.press('Enter');
  await byKeyboard(page, button(page, 'Delete Adjourned'));
  await page.keyboard.press('Escape');
  await page.reload();
  await byKeyboard(page, button(page, 'Delete Adjourned'));
  await byKeyboard(page, button(page, 'Delete'));
  await tallyIs(page, '23 items');
});

test('a damaged, foreign or newer backup changes nothing, and says which it is', async (context) => {
  const page = await openLibrary(context);
  await restore(page, backupOf([itemOf('position')]));
  const before = linesIn(await backUp(page));
  const flipped = Buffer.from(fixture);
  flipped[flipped.length - 6] ^= 1;
  for (const [backup, reason] of [
    [fixture.subarray(0, -20), 'damaged or cut short'],
    [Buffer.alloc(0), 'not a chesslens backup'],
    [flipped, 'damaged or cut short'],
    [backupOf(items, { ...header, version: 2 }), 'newer chesslens'],
    [tenMoves.buffer, 'not a chesslens backup'],
    [backupOf([...items, { ...items[0], kind: 'hologram' }]), 'newer chesslens'],
    [backupOf([...items, { ...items[0], title: null }]), 'damaged or cut short'],
  ]) {
    await choose(page, backup);
    await alerted(page, new RegExp(`${reason}.*Nothing was changed`));
  }
  await assertAccessible(page);
  assert.deepEqual(linesIn(await backUp(page)), before);
});

test('markup, quotes and line breaks in a backup stay text', async (context) => {
  const nasty = `${hostile}\n\n1. a4 *`;
  const sheet = structuredClone(itemOf('scoresheet'));
  Object.assign(sheet.data, { own: [nasty], tags: { White: nasty, Result: nasty, Date: nasty, Event: nasty } });
  sheet.data.sheet.warnings = [nasty];
  sheet.data.sheet.moves[1].san = '../../x?y#z';
  const broken = { ...sheet, id: 'broken', title: 'Broken', data: { sheet: 1 } };
  const blank = { ...sheet, id: 'blank', title: 'Blank', files: [{ type: 'text/html', base64: btoa(nasty) }] };
  const page = await openLibrary(context);
  await restore(page, backupOf([{ ...sheet, title: nasty, fen: nasty, pile: 1 }, broken, blank]));
  await tallyIs(page, '3 items');
  assert.ok((await names(page)).includes(nasty));
  await assertAccessible(page);
  for (const title of ['Broken', 'Blank']) {
    await rowOf(page, title).click();
    await alerted(page, 'That game is damaged');
    await openTab(page, 'Library');
  }
  await rowOf(page, '<img').click();
  await page.locator('#review[aria-busy=false]').waitFor();
  assert.equal(await page.locator('img[src=x]').count(), 0);
  const link = new URL(await page.getByRole('link', { name: 'Open on Lichess' }).getAttribute('href'));
  assert.match(link.href, /^https:\/\/lichess\.org\/analysis\/pgn\/e4_[^/?#]+$/);
  for (const name of ['Download', 'Export all as PGN']) {
    const [tags, moves, ...rest] = (await downloaded(page, name)).split('\n\n');
    for (const line of tags.split('\n')) assert.match(line, /^\[\w+ "([^"\\]|\\["\\])*"\]$/);
    assert.deepEqual([tags.split('\n').length, replayed(moves).history(), rest], [7, movesUpTo(10), []]);
  }
});

test('with storage forbidden, the page says so, reads, and still makes a backup', async (context) => {
  const forbid = (phone) =>
    phone.addInitScript(() => {
      Object.defineProperty(window, 'indexedDB', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    });
  const page = await openSheet(context, tenMoves, forbid);
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await page.getByText('does not let chesslens store anything').waitFor();
  await assertAccessible(page);
  await openTab(page, 'Library');
  assert.equal(linesIn(await backUp(page))[1].title, 'ten.png');
  await choose(page, fixture);
  await alerted(page, /does not let.*Nothing was changed/);
});

/** Chromium remembers how much room it had, so the first quota is set before anything is stored. */
async function openWithQuota(context, quotaSize, hash) {
  const page = await openPage(context, undefined, 'LICENSE.txt');
  const devtools = await page.context().newCDPSession(page);
  const setQuota = (quota) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, ...quota });
  await setQuota({ quotaSize });
  await page.goto(`./${hash}`);
  return { page, makeRoom: () => setQuota({}) };
}

test('with storage full, the page says so and reads, and stores the game once there is room', async (context) => {
  const { page, makeRoom } = await openWithQuota(context, 60_000, '#scoresheet');
  await page.getByLabel('Add a pile of games').setInputFiles([tenMoves, fileOf('board.jpg', wood.bytes)]);
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await page.getByText('1 unreadable').waitFor();
  await page.getByText('storage is full').waitFor();
  await stored(page);

  await makeRoom();
  await press(page, 'Delete board.jpg');
  await press(page, 'Delete');
  await page.getByText('storage is full').waitFor({ state: 'hidden' });
  await page.reload();
  await rowOf(page, 'ten.png').click();
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
});

test('a restore that fills the storage says how far it came, and the next one adds the rest', async (context) => {
  const { page, makeRoom } = await openWithQuota(context, 1_000_000, '#library');
  const large = {
    ...itemOf('position'),
    files: [{ type: 'image/jpeg', base64: randomBytes(2_000_000).toString('base64') }],
  };
  const backup = backupOf([itemOf('recording'), large]);
  await choose(page, backup);
  await alerted(page, /storage is full.*Only 1 of 2 items were restored/);
  await makeRoom();
  await restore(page, backup, 'Restored 1 item. 1 was here already.');
});

test('Safari’s users are told about the home screen, until the app is on it', async (context) => {
  const userAgent =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
  const page = await openLibrary(context, undefined, { userAgent });
  await page.getByText('Adding chesslens to your home screen keeps your data').waitFor();
  await assertAccessible(page);
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.reload();
  await page.getByText('on this device alone').waitFor();
  assert.ok(await page.getByText('home screen').isHidden());
});
