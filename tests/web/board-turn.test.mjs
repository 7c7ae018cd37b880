// Whose move it is, and pictures that seem to show another position than they do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { captionedPdf, inWhiteInk, longScreenshot, printed } from '../fixtures/marked-diagrams.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';
import { showsBoard } from './app.mjs';
import { openWith, shownFen, shownPlacement, upload } from './board-editing.mjs';
import { assertAccessible } from './browser.mjs';
import { button, eventually, storedEntries } from './shell.mjs';

const side = (page, name) => page.getByRole('radio', { name });
const question = (page) => page.getByText('Choose White or Black.');

test('a diagram that does not say whose move it is asks, and one tap answers for good', async (context) => {
  const page = await openWith(context, printed.bytes);
  await question(page).waitFor();
  assert.deepEqual([await side(page, 'White').isChecked(), await side(page, 'Black').isChecked()], [false, false]);
  assert.equal(await page.getByText('Looks right').count(), 0);
  await assertAccessible(page);
  const isUnfinished = async () => (await storedEntries(page))[0]?.unfinished;
  await eventually(isUnfinished, true);
  await side(page, 'White').tap();
  await question(page).waitFor({ state: 'detached' });
  await eventually(isUnfinished, false);
  await page.reload();
  await showsBoard(page, { fen: `${printed.fen} w` });
  assert.deepEqual([await side(page, 'White').isChecked(), await question(page).count()], [true, 0]);
});

test('a PDF’s caption gives the side and the label, also when its stored page is read again', async (context) => {
  const label = '7. <b>Fork</b>';
  const page = await openWith(context, captionedPdf([[label, 'Black to move']]));
  assert.equal(await shownFen(page), `${printed.fen} b - - 0 1`);
  await page.getByText(label).waitFor();
  await assertAccessible(page);
  await eventually(async () => (await storedEntries(page))[0]?.notation, `${printed.fen} b - - 0 1`);
  await page.reload();
  await button(page, 'Corners').tap();
  await button(page, 'Read again').tap();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByText('Black moves, by the caption.').waitFor();
});

test('a long screenshot, white ink and a mirrored photo give their true positions', async (context) => {
  const page = await openWith(context, await longScreenshot());
  assert.equal(await shownPlacement(page), printed.fen);
  await upload(page, await inWhiteInk());
  await page.getByText('seems to be in night mode').waitFor();
  assert.equal(await shownPlacement(page), printed.fen);
  await upload(page, await sharp(wood.bytes).flop().jpeg({ quality: 95 }).toBuffer());
  await page.getByText('seems to be mirrored').waitFor();
  assert.equal(await shownPlacement(page), placementOf(wood.fen));
  await assertAccessible(page);
  await button(page, 'Mirror the position').tap();
  const ranks = placementOf(wood.fen).split('/');
  await showsBoard(page, { fen: ranks.map((rank) => [...rank].reverse().join('')).join('/') });
});
