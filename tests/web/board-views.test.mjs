// Adding a photo from another side to a doubtful reading.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { placementOf, wood } from '../fixtures/samples.mjs';
import { doubtsOn, fileOf, openWith, overlay, put, shownFen, square, wall } from './board-editing.mjs';
import { assertAccessible } from './browser.mjs';
import { holdCalls } from './held-calls.mjs';
import { backUp, linesIn } from './library.mjs';
import { sweep } from './scanning.mjs';
import { button, eventually, openTab, stepButton, storedEntries, toast } from './shell.mjs';

/** In so little light that a reading keeps some doubts. */
const dim = ({ bytes }) => sharp(bytes).linear(0.08, 120).jpeg().toBuffer();
const offer = (page) => page.getByLabel('Add a photo from another side');
const readFrom = (page, count) => page.getByText(`Read from ${count} photos together.`);
const shown = async (page) => [await shownFen(page), await doubtsOn(page)];

test('a doubtful photo is read together with others', async (context) => {
  const first = await dim(sweep[0]);
  const page = await openWith(context, first);
  await put(page, 'a4', 'white queen');
  await page.getByRole('radio', { name: 'Black' }).tap();
  const before = await shown(page);

  await context.test('one that is of no use is refused, and all stays as it was', async () => {
    for (const [photo, reason] of [
      [wood.bytes, 'another position'],
      [wall, 'No board was found'],
      [first, 'read already'],
    ]) {
      await offer(page).setInputFiles(fileOf(photo));
      await page.getByRole('alert').getByText(reason).waitFor();
      assert.deepEqual(await shown(page), before);
    }
    await assertAccessible(page);
  });

  await context.test('the way round that the player chose is kept', async () => {
    const a1 = () => overlay(page).locator('polygon[data-spot=a1]').getAttribute('points');
    await button(page, 'Rotate').tap();
    await shownFen(page);
    const chosen = await a1();
    await offer(page).setInputFiles(fileOf(sweep[6].bytes));
    await readFrom(page, 2).waitFor();
    assert.match(await shownFen(page), /^[^/]*Q/);
    assert.equal(await a1(), chosen);
    await stepButton(page, 'Undo').tap();
    await readFrom(page, 2).waitFor({ state: 'detached' });
    await stepButton(page, 'Undo').tap();
    await eventually(() => shown(page), before);
  });

  await context.test('one that is being read when the tab is left is added, or else the player is told', async () => {
    for (const [photo, outcome] of [
      [wall, 'That photo was not added. No board was found'],
      [sweep[6].bytes, 'Added a photo from another side.'],
    ]) {
      const letGo = await holdCalls(page, 'decodePictures');
      await offer(page).setInputFiles(fileOf(photo));
      await openTab(page, 'Library');
      await letGo();
      await toast(page, outcome).waitFor();
      await openTab(page, 'Board');
    }
    await readFrom(page, 2).waitFor();
    await stepButton(page, 'Undo').tap();
    await eventually(() => shown(page), before);
  });

  await context.test('one that outlasts its editor keeps what was corrected in the next', async () => {
    const letGo = await holdCalls(page, 'decodePictures');
    await offer(page).setInputFiles(fileOf(sweep[6].bytes));
    await page.getByRole('link', { name: 'New position' }).tap();
    await page.getByRole('heading', { name: 'Go on with' }).waitFor();
    await page.goBack();
    await put(page, 'h4', 'black queen');
    await letGo();
    await readFrom(page, 2).waitFor();
    assert.match(await shownFen(page), /^([^/]+\/){4}Q[^/]*q\//);
    await stepButton(page, 'Undo').tap();
    await readFrom(page, 2).waitFor({ state: 'detached' });
    await stepButton(page, 'Undo').tap();
    await eventually(() => shown(page), before);
  });

  await context.test('one of the same position keeps the player’s work, and can be undone', async () => {
    await offer(page).setInputFiles(fileOf(await dim(sweep[11])));
    await readFrom(page, 2).waitFor();
    const after = await shown(page);
    assert.match(after[0], /^([^/]+\/){4}Q\S+ b /);
    await stepButton(page, 'Undo').tap();
    await readFrom(page, 2).waitFor({ state: 'detached' });
    assert.deepEqual(await shown(page), before);
    await stepButton(page, 'Redo').tap();
    await readFrom(page, 2).waitFor();
    assert.deepEqual(await shown(page), after);
  });

  await context.test('a further one clears doubts, and all count after a reload and from new corners', async () => {
    await offer(page).setInputFiles(fileOf(sweep[9].bytes));
    await readFrom(page, 3).waitFor();
    const [fen, doubts] = await shown(page);
    assert.equal(placementOf(fen), sweep[0].fen.replace('1r2P3', 'Qr2P3'));
    assert.ok(doubts.length < before[1].length, `${before[1]} became ${doubts}`);
    await openTab(page, 'Library');
    assert.equal(linesIn(await backUp(page))[1].files.length, 3);
    await eventually(async () => (await storedEntries(page)).map(({ notation }) => notation), [fen]);
    await openTab(page, 'Board');
    await square(page, 'a4').waitFor();
    await page.reload();
    await readFrom(page, 3).waitFor();
    assert.deepEqual(await shown(page), [fen, doubts]);
    await button(page, 'Corners').tap();
    await button(page, 'Read again').tap();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.equal(await shownFen(page), fen);
    assert.ok((await doubtsOn(page)).length < before[1].length);
  });
});
