// Undoing in the library, and the list of recent changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fenField, shownFen } from './board-editing.mjs';
import { assertAccessible } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import {
  deleteRow,
  itemOf,
  listedGame,
  listedNames,
  openReleasedLibrary,
  openRow,
  storedFileCount,
  tallyIs,
} from './library.mjs';
import { button, eventually, openTab, stepButton, storedEntries, toast } from './shell.mjs';

const position = itemOf('position');
const listIs = (page, names) => eventually(() => listedNames(page), names);
const storedNames = async (page) => (await storedEntries(page)).map(({ name, title }) => name ?? title).sort();
const openChanges = (page) => page.getByRole('link', { name: 'Recent changes' }).tap();

async function rename(page, from, to) {
  await button(page, `Rename ${from}`).tap();
  await page.getByLabel('Name', { exact: true }).fill(to);
  await button(page, 'Save').tap();
  await toast(page, `Renamed “${from}”`).waitFor();
}

test('a double tap deletes one item, and deleting and renaming are undone after a restart, in any window', async (context) => {
  const page = await openReleasedLibrary(context, [listedGame('a'), listedGame('b'), listedGame('c')]);
  await rename(page, 'c', 'Mine');
  await doubleTap(button(page, 'Delete a'));
  await eventually(() => storedNames(page), ['Mine', 'b']);
  const other = await page.context().newPage();
  await other.goto('./#library');
  await listIs(other, ['b', 'Mine']);
  await page.reload();
  await listIs(page, ['b', 'Mine']);
  await stepButton(page, 'Undo').tap();
  await toast(page, 'Undone: Deleted “a”.').waitFor();
  await listIs(other, ['a', 'b', 'Mine']);
  await stepButton(other, 'Undo').tap();
  await listIs(page, ['a', 'b', 'c']);
  assert.ok(await stepButton(page, 'Undo').isDisabled());
  await stepButton(page, 'Redo').tap();
  await listIs(page, ['a', 'b', 'Mine']);
});

test('the library undoes only its own steps, and Recent changes those of any tab', async (context) => {
  const page = await openReleasedLibrary(context, [position]);
  await rename(page, 'endgame.jpg', 'Adjourned');
  await openRow(page, 'Adjourned');
  await shownFen(page);
  const typed = '8/8/8/3k4/8/8/8/R3K3 b - - 0 1';
  await fenField(page).fill(typed);
  await fenField(page).press('Enter');
  await eventually(async () => (await storedEntries(page))[0].notation, typed);
  await openTab(page, 'Library');
  await listIs(page, ['Adjourned']);
  await stepButton(page, 'Undo').tap();
  await listIs(page, ['endgame.jpg']);
  assert.ok(await stepButton(page, 'Undo').isDisabled());
  await page.getByText('Black to move').waitFor();

  await openChanges(page);
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
  await changes.filter({ hasText: 'Renamed' }).getByRole('button', { name: 'Redo' }).tap();
  await assertAccessible(page);
  await doubleTap(changes.first().getByRole('button', { name: 'Undo' }));
  const stored = async () => (await storedEntries(page)).map(({ name, notation }) => [name, notation]);
  await eventually(stored, [['Adjourned', position.notation]]);
});

test('emptying Recent changes asks first, and then leaves nothing of a deleted photo', async (context) => {
  const page = await openReleasedLibrary(context, [position, itemOf('scoresheet'), listedGame('kept')]);
  await deleteRow(page, 'endgame.jpg');
  await deleteRow(page, 'White player – Black player');
  await openChanges(page);
  await button(page, 'Empty').tap();
  await button(page, 'Cancel').tap();
  assert.ok((await storedFileCount(page)) >= 2);
  await page.reload();
  await button(page, 'Undo: Deleted “endgame.jpg”').waitFor();
  await button(page, 'Empty').tap();
  await button(page, 'Erase for good').tap();
  await toast(page, 'emptied').waitFor();
  assert.equal(await storedFileCount(page), 0);
  await page.reload();
  await page.getByText('Nothing has been deleted').waitFor();
  await assertAccessible(page);
  await page.getByRole('link', { name: 'Back' }).tap();
  await tallyIs(page, '1 item');
  assert.ok(await stepButton(page, 'Undo').isDisabled());
});
