import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { boardLabels } from '../../scripts/data.mjs';
import { club, endgame, needsData, placementOf, wood } from '../fixtures/samples.mjs';
import { asNewFile, diagram, give, overlay, shownFen, upload, wall } from './board-editing.mjs';
import { openPage, usedPage } from './browser.mjs';
import { sentAddress } from './sending.mjs';

test('a real photo gives its FEN, a diagram, boxes and a link', needsData, async (context) => {
  const page = await usedPage(context);
  const photo = boardLabels().find(({ set }) => set === 'chesscog_start');
  await page.getByLabel('Board photo').setInputFiles(photo.path);
  const fen = await shownFen(page);
  assert.equal(fen, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1');
  await page.getByText('32 pieces', { exact: true }).waitFor();
  assert.deepEqual(
    [await diagram(page).locator('.piece').count(), await overlay(page).locator('.box').count()],
    [32, 32],
  );
  const link = await sentAddress(page, 'Lichess');
  assert.equal(link, `https://lichess.org/analysis/standard/${fen.replaceAll(' ', '_')}`);
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), fen);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test('a sample is read, and can be turned and given to Black', async (context) => {
  const page = await usedPage(context);
  await page.goto('./#board');
  await page.getByRole('button', { name: 'Sample: a wooden set' }).click();
  assert.equal(placementOf(await shownFen(page)), wood.fen);
  await page.getByRole('radio', { name: 'Black' }).check();
  await shownFen(page);
  for (const _ of [1, 2]) {
    await page.getByRole('button', { name: 'Rotate' }).click();
    await shownFen(page);
  }
  assert.equal(await shownFen(page), `${[...wood.fen].reverse().join('')} b - - 0 1`);
});

test('a photo can be dropped, pasted, sideways by EXIF, PNG or WebP', async (context) => {
  const page = await usedPage(context);
  for (const [type, sample] of Object.entries({ drop: club, paste: endgame })) {
    await give(page, type, sample.bytes);
    assert.equal(placementOf(await shownFen(page)), sample.fen);
  }
  for (const [image, sample] of [
    [sharp(wood.bytes).rotate(270).withMetadata({ orientation: 6 }), wood],
    [sharp(club.bytes).png(), club],
    [sharp(wood.bytes).webp(), wood],
  ]) {
    await upload(page, await image.toBuffer());
    assert.equal(placementOf(await shownFen(page)), sample.fen);
  }
});

test('a bad file says why, and keeps the last reading', async (context) => {
  const page = await usedPage(context);
  await upload(page, asNewFile(wood.bytes));
  await shownFen(page);
  const lastReading = page.url();
  for (const [bytes, cause] of [
    [Buffer.from('<b>1. e4</b>'), /not a picture/],
    [wall, /No chessboard/],
  ]) {
    await upload(page, bytes);
    await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    await page.goto(lastReading);
    assert.equal(placementOf(await shownFen(page)), wood.fen);
  }
});

test('a download that broke can be tried again', async (context) => {
  const page = await openPage(context, (phone) => phone.route('**/squares.onnx', (route) => route.abort()));
  await upload(page, wood.bytes);
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await page.context().unroute('**/squares.onnx');
  await page.getByRole('button', { name: 'Try again' }).click();
  assert.equal(placementOf(await shownFen(page)), wood.fen);
});
