// The library's list: its rows, its search, and what can be done with them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './browser.mjs';
import { itemOf, listedGame, listedNames, openLibrary, openReleasedLibrary, rowOf, tallyIs } from './library.mjs';
import { movesOf } from './review.mjs';
import { closeSend, sendSheet, sentAddress, sentFile } from './sending.mjs';
import { byKeyboard, movesUpTo } from './sheets.mjs';
import { button, eventually, stepButton, storedEntries, toast } from './shell.mjs';

const search = (page) => page.getByLabel('Search the library');
const listIs = (page, names) => eventually(() => listedNames(page), names);
const storedIds = async (page) => (await storedEntries(page)).map(({ id }) => id).sort();
const position = itemOf('position');

test('a row shows the players, result, event and date of a game, or the side to move of a position', async (context) => {
  const tags = { White: 'Ann', Black: 'Bo', Event: 'Spring \\"A\\"', Date: '2024.03.09', Result: '1/2-1/2' };
  const fen = position.fen.replace(' w ', ' b ');
  const page = await openReleasedLibrary(context, [
    listedGame('a/b?', tags, '1. e4 e5 2. Nf3', { title: 'Ann – Bo', name: 'Final', fen, unfinished: true }),
    { ...position, notation: fen, fen },
    listedGame('unread', {}, '', { notation: '', savedAt: 1 }),
    itemOf('handwriting'),
  ]);
  await tallyIs(page, '4 items');
  const textOf = async (name) => (await rowOf(page, name).textContent()).replace(/\s+/g, ' ');
  assert.match(await textOf('Final'), /½–½ Ann – Bo · Spring "A" · Mar 9, 2024 · 2 moves Scoresheet Unfinished/);
  assert.match(await textOf('endgame.jpg'), /Black to move Position (?!Unfinished)/);
  assert.match(await textOf('unread'), /Not read/);
  assert.equal(await rowOf(page, 'endgame.jpg').locator('.shape').count(), 11);
  assert.equal(await page.getByRole('link', { name: 'Final' }).getAttribute('href'), '#scoresheet/a%2Fb%3F');
  await assertAccessible(page);
  for (const [filter, names] of [
    ['Unfinished', ['Final']],
    ['Positions', ['endgame.jpg']],
    ['Games', ['Final', 'unread']],
    ['Profiles', ['My handwriting']],
  ]) {
    await page.getByRole('radio', { name: filter }).check();
    await listIs(page, names);
  }
});

test('a search finds castling, a result, or a name and a move, and Delete these takes just those', async (context) => {
  const page = await openReleasedLibrary(context, [
    listedGame('a', { White: 'Müller', Result: '1-0' }, '1. Nf3 d5 2. O-O'),
    listedGame('b', { White: 'Muller', Date: '2021.01.01', Result: '0-1' }, '1. d4 d5 2. O-O-O'),
    listedGame('c', { Round: '10', Result: '1/2-1/2' }, '1. Nf3 O-O'),
    listedGame('d', { Result: '1-0' }),
  ]);
  for (const [query, names] of [
    ['1-0', 'ad'],
    ['½-½', 'c'],
    ['müller Nf3', 'a'],
    ['white', ''],
    ['O-O', 'ac'],
  ]) {
    await search(page).fill(query);
    await listIs(page, [...names]);
  }

  // The tap comes before the list has caught up with the field.
  await button(page, 'Delete these 2').evaluate((stale) => {
    const field = stale.getRootNode().querySelector('[type=search]');
    field.value = '1-0';
    field.dispatchEvent(new Event('input'));
    stale.click();
  });
  await toast(page, 'nothing was deleted').waitFor();
  await listIs(page, ['a', 'd']);
  await button(page, 'Delete these 2').tap();
  await toast(page, 'Deleted 2 items.').waitFor();
  await tallyIs(page, 'Nothing here matches');
  await eventually(() => storedIds(page), ['b', 'c']);
});

test('an item is found, renamed and deleted by keyboard', async (context) => {
  const old = Array.from({ length: 22 }, (_, savedAt) => listedGame(`old${savedAt}`, {}, '1. e4', { savedAt }));
  const page = await openReleasedLibrary(context, [{ ...position, title: 'Diagram' }, listedGame('Équipe'), ...old]);
  await tallyIs(page, '24 items');
  await byKeyboard(page, button(page, 'Show more'));
  await eventually(async () => (await listedNames(page)).length, 24);
  assert.equal(await page.locator('a:focus').textContent(), 'old3');
  await search(page).fill(' EQUIPE ');
  await listIs(page, ['Équipe']);
  await search(page).fill('');
  await byKeyboard(page, page.getByRole('radio', { name: 'All' }), 'ArrowRight');
  await page.keyboard.press('ArrowRight');
  await listIs(page, ['Diagram']);

  await byKeyboard(page, button(page, 'Rename Diagram'));
  await assertAccessible(page);
  await page.keyboard.type('Called off');
  await page.keyboard.press('Escape');
  await byKeyboard(page, button(page, 'Rename Diagram'));
  await page.keyboard.type('Adjourned');
  await page.keyboard.press('Enter');
  await eventually(async () => (await storedEntries(page)).flatMap(({ name }) => name ?? []), ['Adjourned']);
  await page.reload();
  await byKeyboard(page, button(page, 'Delete Adjourned'));
  await tallyIs(page, '23 items');
  assert.equal(await page.locator('h1:focus').textContent(), 'Library');
  await page.keyboard.press('Control+z');
  await tallyIs(page, '24 items');
});

test('a joined game is listed, sent, deleted and brought back as one, and a part with no game is shown', async (context) => {
  const part = (id, partOf) => listedGame(id, {}, '1. d4', { partOf });
  const lines = [listedGame('game'), part('page', 'game'), part('copy', 'game'), part('orphan', 'gone')];
  const page = await openReleasedLibrary(context, [...lines, part('x', 'y'), part('y', 'x')]);
  await listIs(page, ['game', 'orphan', 'x', 'y']);
  await tallyIs(page, '4 items');
  await button(page, 'Send these 4').tap();
  await sendSheet(page).waitFor();
  assert.equal((await sentFile(page, 'PGN')).text.match(/^1\. /gm).length, 4);
  await button(page, 'Delete game').tap();
  await eventually(() => storedIds(page), ['orphan', 'x', 'y']);
  await stepButton(page, 'Undo').tap();
  await eventually(() => storedIds(page), ['copy', 'game', 'orphan', 'page', 'x', 'y']);
});

test('positions and games are sent singly and together, with their doubts, also if their notation is due', async (context) => {
  const due = (item, more) => ({ ...structuredClone(item), notation: '', due: item.id, ...more });
  const doubted = due(position, { unfinished: true });
  doubted.data.position.sight.doubtful = ['f4'];
  const broken = due(listedGame('Broken'));
  const page = await openReleasedLibrary(context, [doubted, due(itemOf('scoresheet')), broken, itemOf('handwriting')]);
  await rowOf(page, 'White to move').waitFor();
  await search(page).fill('Qa5');
  await listIs(page, ['White player – Black player']);
  await eventually(async () => (await storedEntries(page)).flatMap(({ due }) => due ?? []), ['Broken']);
  await search(page).fill('');

  await button(page, 'Send endgame.jpg').tap();
  await sendSheet(page).waitFor();
  assert.ok((await sentAddress(page, 'Lichess')).includes(position.fen.split(' ')[0]));
  await button(page, 'Send Broken').tap();
  await sendSheet(page).getByText('No notation could be written for “Broken”').waitFor();
  await closeSend(page);

  await button(page, 'Send these 3').tap();
  await sendSheet(page).waitFor();
  const [first, second, ...others] = (await sentFile(page, 'PGN')).text.split(/(?=\[Event)/);
  assert.ok(first.includes(`[FEN "${position.fen}"]`));
  assert.match(first, /doubtful.*f4/i);
  assert.deepEqual([movesOf(second), others], [movesUpTo(10), []]);
  await toast(page, 'No notation could be written for “Broken”').waitFor();
});

test('a library of 2,000 items is counted and searched whole, and drawn twenty rows at a time', async (context) => {
  const game = (_, savedAt) =>
    listedGame(`${savedAt}`, { Result: savedAt % 500 ? '0-1' : '1-0' }, '1. e4', { savedAt });
  const page = await openReleasedLibrary(context, Array.from({ length: 2000 }, game));
  await tallyIs(page, '2000 items');
  assert.equal((await listedNames(page)).length, 20);
  await search(page).fill('1-0 e4');
  await listIs(page, ['1500', '1000', '500', '0']);
});

test('Safari’s users are told about the home screen, until the app is on it', async (context) => {
  const userAgent =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
  const page = await openLibrary(context, undefined, { userAgent });
  await page.getByText('Adding chesslens to your home screen keeps your data').waitFor();
  await page.getByText('Nothing here yet').waitFor();
  await assertAccessible(page);
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.reload();
  await page.getByText('on this device alone').waitFor();
  assert.ok(await page.getByText('home screen').isHidden());
});
