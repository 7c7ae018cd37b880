import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wood } from '../fixtures/samples.mjs';
import { asNewFile, fenField, goOnWith, openFromLibrary, shownFen, shownPlacement, upload } from './board-editing.mjs';
import { assertAccessible } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import { button, eventually, stepButton, storedEntries, toast } from './shell.mjs';

// A set in which the rooks look like knights.
const odd = wood.fen.replaceAll('r', 'n').replaceAll('R', 'N');

const storedSets = async (page) =>
  (await storedEntries(page)).filter(({ kind }) => kind === 'set').sort((a, b) => b.savedAt - a.savedAt);
/** The one in use is the first. */
const keepsSets = (page, ...titles) =>
  eventually(async () => (await storedSets(page)).map(({ title }) => title), titles);
const inUse = (page, title) => page.getByText(`Photos are read with “${title}” in mind.`);
const openFirstPage = (page) => page.getByRole('link', { name: 'New position' }).tap();

async function readAnew(page) {
  await upload(page, asNewFile(wood.bytes));
  return shownPlacement(page);
}

test('a position that the photo does not show is not learned', async (context) => {
  const page = await goOnWith(context, wood.bytes);
  await button(page, 'Start').click();
  await button(page, 'Learn my set').click();
  await page.getByText('The set was not learned. The picture does not show this position').waitFor();
  await openFirstPage(page);
  await button(page, 'Set up a position, or paste a FEN').waitFor();
  assert.deepEqual([await page.getByText('Photos are read with').count(), await storedSets(page)], [0, []]);
});

test('a corrected reading teaches the set, which the library keeps until it is forgotten', async (context) => {
  const page = await goOnWith(context, wood.bytes);
  assert.equal(await button(page, 'Learn my set').isVisible(), false);
  await fenField(page).fill(odd);
  await fenField(page).press('Enter');
  const fen = await shownFen(page);
  await button(page, 'Learn my set').click();
  await page.getByText('Learned.').waitFor();
  await button(page, 'Add to my set').waitFor();
  await assertAccessible(page);

  await context.test('teaching is undone, and leaves the position as it is', async () => {
    await stepButton(page, 'Undo').tap();
    await button(page, 'Learn my set').waitFor();
    await keepsSets(page);
    assert.deepEqual([await shownFen(page), await page.getByText('Learned.').count()], [fen, 0]);
    await stepButton(page, 'Redo').tap();
    await keepsSets(page, 'My chess set');
  });

  await context.test('a second set is learned, and the first is chosen by opening it', async () => {
    await button(page, 'Learn as another set').click();
    await keepsSets(page, 'My chess set 2', 'My chess set');
    await openFromLibrary(page, /My chess set(?! 2)/);
    await inUse(page, 'My chess set').waitFor();
    await keepsSets(page, 'My chess set', 'My chess set 2');
    await assertAccessible(page);
  });

  await context.test('a second tap on Forget it spares the other set, and Undo works after a restart', async () => {
    const sets = await storedSets(page);
    // Too slow for a double tap, it is still the same wish.
    await doubleTap(button(page, 'Forget it'), 700);
    await toast(page, 'Forgot “My chess set”.').waitFor();
    await inUse(page, 'My chess set 2').waitFor();
    await keepsSets(page, 'My chess set 2');
    await page.reload();
    await inUse(page, 'My chess set 2').waitFor();
    await stepButton(page, 'Undo').tap();
    await inUse(page, 'My chess set').waitFor();
    await eventually(() => storedSets(page), sets);

    await page.goto(`./#board/${sets[0].id}`);
    await page.waitForURL(/#board$/);
    assert.equal(await readAnew(page), odd);
    assert.deepEqual(await storedSets(page), sets, 'opening the set in use changes no date');
  });

  for (const left of [['My chess set 2'], []]) {
    await openFirstPage(page);
    await button(page, 'Forget it').click();
    await keepsSets(page, ...left);
    if (left.length > 0) await page.getByRole('toolbar').getByRole('button').first().tap();
  }
  await page.getByText('Photos are read with').waitFor({ state: 'hidden' });
  assert.equal(await readAnew(page), wood.fen);
});
