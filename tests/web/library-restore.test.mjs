// Making and restoring backups in the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './browser.mjs';
import {
  alerted,
  backUp,
  backupOf,
  chooseBackup,
  fixture,
  header,
  itemOf,
  items,
  linesIn,
  listedGame,
  listedNames,
  openLibrary,
  openReleasedLibrary,
  openRow,
  restore,
  rowOf,
  tallyIs,
} from './library.mjs';
import { movesOf, shownPgn } from './review.mjs';
import { sendSheet, sentAddress, sentFile } from './sending.mjs';
import { byKeyboard, hostile, movesUpTo, openSheet, selectPly, shownMoves, tenMoves, type } from './sheets.mjs';
import { button, eventually, openTab, storedEntries } from './shell.mjs';

const byId = (lines) => lines.filter(({ id }) => id).sort((a, b) => (a.id < b.id ? -1 : 1));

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
  await openTab(page, 'Library');
  await page.getByRole('radio', { name: 'Unfinished' }).check();
  await eventually(() => listedNames(page), ['White player – ?']);
  assert.ok(await page.evaluate(() => window.hasAsked));
  assert.ok(await page.getByText('home screen').isHidden());
  const backup = await backUp(page);
  await page.close();

  const other = await openLibrary(context);
  await restore(other, backup, 'Restored 1 item.');
  await byKeyboard(other, rowOf(other, 'White player').getByRole('link'));
  assert.deepEqual(await shownMoves(other), moves);
  await byKeyboard(other, other.getByRole('list', { name: 'Moves' }).locator('[aria-current=true]'), 'Home');
  await byKeyboard(other, other.getByLabel('Type the move'), 'e');
  for (const key of ['4', 'Enter']) await other.keyboard.press(key);
  assert.deepEqual(await shownMoves(other), movesUpTo(10));

  // The backup is now the older of the two, and neither may be lost.
  await openTab(other, 'Library');
  await restore(other, backup, 'both versions are kept');
  await restore(other, backup, 'Restored 0 items. 1 was here already.');
  await tallyIs(other, '2 items');
  await button(other, 'Send these 2').click();
  await sendSheet(other).waitFor();
  const games = (await sentFile(other, 'PGN')).text.split(/(?=\[Event)/);
  assert.deepEqual(games.map(movesOf), [moves, movesUpTo(10)]);

  await byKeyboard(other, button(other, 'Delete these 2'));
  await other.getByText('Nothing here yet').waitFor();
  await eventually(() => storedEntries(other), []);
  await openTab(other, 'Scoresheet');
  await other.getByLabel('Scoresheet photos').waitFor();
  assert.ok(await other.getByLabel('PGN').isHidden());
});

test('a backup has every field of an entry, and restoring it puts no game into the recorder', async (context) => {
  const lines = [
    { ...itemOf('position'), origin: 'book page 3', name: 'Mine' },
    listedGame('game', {}, '1. e4', { pile: 2 }),
    listedGame('page', {}, '1. e4', { partOf: 'game' }),
    { ...itemOf('recording'), current: true },
  ];
  const page = await openReleasedLibrary(context, lines);
  const backup = await backUp(page);
  await tallyIs(page, 'Backed up 3 items');
  assert.deepEqual(byId(linesIn(backup)), byId(lines));

  const other = await openReleasedLibrary(context, [{ ...lines[3], id: 'running' }]);
  await restore(other, backup, 'Restored 3 items.');
  const { current: _, ...restored } = lines[3];
  const expected = [...lines.slice(0, 3), restored, { ...lines[3], id: 'running' }];
  assert.deepEqual(byId(linesIn(await backUp(other))), byId(expected));
});

test('a joined game that has changed comes in beside it with its parts, once', async (context) => {
  const game = (id, moves, more) => listedGame(id, {}, moves, { data: { moves }, pile: 1, ...more });
  const page = await openReleasedLibrary(context, [
    game('changed', '1. d4', { savedAt: 2000 }),
    game('its page', '1. e4', { partOf: 'changed' }),
    game('parted', '1. e4', { savedAt: 2000 }),
    game('half restored', '1. e4'),
    game('joined since', '1. e4', { partOf: 'changed', savedAt: 2000 }),
  ]);
  const backup = backupOf([
    game('its page', '1. e4', { partOf: 'changed' }),
    game('changed', '1. e4'),
    game('deleted', '1. e4'),
    game('parted', '1. e4', { partOf: 'deleted' }),
    game('half restored', '1. e4'),
    game('other half', '1. e4', { partOf: 'half restored' }),
    game('joined since', '1. e4'),
  ]);
  await restore(page, backup, 'Restored 4 items. Of 3 items that had changed');
  await restore(page, backup, 'Restored 0 items. 4 were here already.');
  assert.deepEqual(
    byId(await storedEntries(page)).map(({ id, partOf, pile }) => [id, partOf, pile]),
    [
      ['changed', undefined, 1],
      ['changed@1000', undefined, undefined],
      ['deleted@1000', undefined, undefined],
      ['half restored', undefined, 1],
      ['its page', 'changed', 1],
      ['its page@1000', 'changed@1000', undefined],
      ['joined since', 'changed', 1],
      ['joined since@1000', undefined, undefined],
      ['other half', 'half restored', 1],
      ['parted', undefined, 1],
      ['parted@1000', 'deleted@1000', undefined],
    ],
  );
});

test('an item that has only a later date or a later version since the backup is not restored again', async (context) => {
  const later = (kind, more) => ({ ...itemOf(kind), savedAt: itemOf(kind).savedAt + 5000, ...more });
  const { confirmed: _, ...data } = itemOf('scoresheet').data;
  const page = await openReleasedLibrary(context, [
    later('handwriting'),
    later('position', { name: 'Renamed' }),
    later('recording', { data: { ...itemOf('recording').data, seenAt: 1 } }),
    later('scoresheet', { version: 2, data, notation: '', due: 'change' }),
  ]);
  await restore(page, fixture, 'Restored 0 items. 4 were here already.');

  // Squares that were settled on another device are work, although the FEN is the same.
  const settled = structuredClone(itemOf('position'));
  settled.data.position.checked = ['f4'];
  await restore(page, backupOf([settled]), 'both versions are kept');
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
    await chooseBackup(page, backup);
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
  const marked = { ...sheet, title: nasty, fen: nasty, pile: 1, notation: '', due: 'change' };
  await restore(page, backupOf([marked, broken, blank]));
  await tallyIs(page, '3 items');
  assert.ok((await listedNames(page)).includes(nasty));
  await assertAccessible(page);
  await openRow(page, 'Broken');
  await alerted(page, 'That game is damaged');
  // A page that is no picture costs the handwriting, and not the game.
  await openRow(page, 'Blank');
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  assert.equal(await page.locator('img[src=x]').count(), 0);
  await openRow(page, '<img');
  await shownPgn(page);
  assert.equal(await page.locator('img[src=x]').count(), 0);
  const link = new URL(await sentAddress(page, 'Lichess'));
  assert.match(link.href, /^https:\/\/lichess\.org\/analysis\/pgn\/[^/?#]+$/);
  const sent = [await sentFile(page, 'PGN')];
  await openTab(page, 'Library');
  await rowOf(page, '<img').getByRole('button', { name: /^Send/ }).click();
  await sendSheet(page).waitFor();
  for (const { text } of [...sent, await sentFile(page, 'PGN')]) {
    const [tags, moves, ...rest] = text.split('\n\n');
    for (const line of tags.split('\n')) assert.match(line, /^\[\w+ "([^"\\]|\\["\\])*"\]$/);
    assert.deepEqual([tags.split('\n').length, movesOf(moves), rest], [7, movesUpTo(10), []]);
  }
});
