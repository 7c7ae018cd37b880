import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { club, endgame, placementOf, wood } from '../fixtures/samples.mjs';
import {
  asNewFile,
  doubtsOn,
  faint,
  fenField,
  fileOf,
  goOnWith,
  inspector,
  openFromLibrary,
  openWith,
  overlay,
  press,
  put,
  shownFen,
  shownPlacement,
  spare,
  tab,
  tabTo,
  upload,
  wall,
} from './board-editing.mjs';
import { assertAccessible, openPage, usedPage } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import { gate } from './host.mjs';
import { deleteRow } from './library.mjs';
import { sentText } from './sending.mjs';
import { button, eventually, nextStep, stepButton, storedEntries, toast } from './shell.mjs';

const markup = '<img src=x onerror="alert(1)"> \'[a]\'\n.jpg';
const tile = (page, name) => page.getByRole('toolbar').getByRole('button', { name });
const entriesCalled = async (page, name) => (await storedEntries(page)).filter(({ title }) => title === name);
const notationsOf = async (page, name) => (await entriesCalled(page, name)).map(({ notation }) => notation);
const withRook = wood.fen.replace('3r', 'r2r');

async function deleteItem(page, name) {
  await deleteRow(page, name);
  await eventually(() => entriesCalled(page, name), []);
}

test('of several photos, a bad one does not stop the rest, and each keeps its own edits', async (context) => {
  const page = await openPage(context);
  await page
    .getByLabel('Board photo')
    .setInputFiles([
      fileOf(Buffer.from('1. e4'), markup),
      fileOf(wood.bytes, 'wood.jpg'),
      fileOf(wall, 'wall.png'),
      fileOf(endgame.bytes, `endgame ${markup}`),
    ]);
  assert.equal(await shownPlacement(page), wood.fen);
  await put(page, 'a8', 'black rook');
  await eventually(() => tile(page, 'waiting to be read').count(), 0);
  assert.ok((await tile(page, 'endgame').getAttribute('aria-label')).startsWith(`endgame ${markup}, `));
  assert.equal(await shownPlacement(page), withRook);
  await assertAccessible(page);
  const failures = [];
  for (const failed of await tile(page, 'not read').all()) {
    await failed.tap();
    failures.push(await page.getByRole('alert').textContent());
  }
  assert.equal(failures.length, 2);
  assert.ok(failures[0].startsWith(`${markup}: `) && /^wall\.png: No chessboard/.test(failures[1]), `${failures}`);
  assert.equal(await page.locator('img[src=x]').count(), 0);
  await assertAccessible(page);

  await tile(page, 'endgame').tap();
  assert.equal(await shownPlacement(page), endgame.fen);
  assert.equal(await stepButton(page, 'Undo').isDisabled(), true);
  await page.getByRole('radio', { name: 'Black' }).tap();
  await tabTo(page, tile(page, 'wood.jpg'), 'Shift+Tab');
  await press(page, 'Enter');
  assert.equal(await shownFen(page), `${withRook} w - - 0 1`);
  await stepButton(page, 'Undo').tap();
  await eventually(() => shownPlacement(page), wood.fen);
  await tile(page, 'endgame').tap();
  assert.equal(await shownFen(page), `${endgame.fen} b - - 0 1`);

  await tile(page, 'wall.png, not read').tap();
  await tabTo(page, button(page, 'Dismiss'));
  await press(page, 'Enter');
  assert.deepEqual([await tile(page, /./).count(), await tile(page, 'not read').count()], [3, 1]);
});

test('a position opens again from the library, with its photo, its edits and its open doubts', async (context) => {
  const page = await openPage(context);
  await upload(page, faint, 'faint.jpg');
  await shownFen(page);
  await page.getByRole('button', { name: /^Check/ }).tap();
  await spare(page, 'white queen').tap();
  await page.getByRole('radio', { name: 'Black' }).tap();
  const [fen, doubts] = [await shownFen(page), await doubtsOn(page)];
  // A second window sees only what has been written.
  const later = await page.context().newPage();
  await later.goto('./#library');
  await later.getByRole('searchbox').fill(fen);
  await later.getByRole('listitem').filter({ hasText: 'faint.jpg' }).waitFor();

  await openFromLibrary(later, 'faint.jpg');
  assert.deepEqual([await shownFen(later), await doubtsOn(later)], [fen, doubts]);
  const photo = await overlay(later)
    .locator('image')
    .evaluate(async (image) => {
      const shown = Object.assign(new Image(), { src: image.getAttribute('href') });
      await shown.decode();
      return shown.naturalWidth;
    });
  assert.equal(photo, (await sharp(faint).metadata()).width);
  await button(later, 'Corners').tap();
  await button(later, 'Read again').tap();
  await later.getByRole('dialog').waitFor({ state: 'hidden' });
  assert.equal(await later.getByRole('gridcell', { name: 'white queen' }).count(), 2);

  // The first window follows the second, so that neither writes over the other's edits.
  await put(later, 'a8', 'black knight');
  await page.getByRole('gridcell', { name: 'a8, black knight' }).waitFor();

  // What is deleted there is closed here, and is not written back.
  await tab(later, 'Library').tap();
  await later.getByRole('searchbox').clear();
  await deleteItem(later, 'faint.jpg');
  await button(page, 'Set up a position, or paste a FEN').tap();
  await put(page, 'a4', 'white knight');
  await eventually(async () => (await storedEntries(later)).map(({ title }) => title), ['Position']);
});

test('a position that is deleted from the library is closed, and one that is damaged says so', async (context) => {
  const page = await openWith(context, club.bytes);
  await upload(page, wood.bytes, 'wood.jpg');
  await shownFen(page);
  const address = page.url();
  await deleteItem(page, 'wood.jpg');
  await tab(page, 'Board').tap();
  await page.getByRole('gridcell', { name: 'c1, white king' }).waitFor();
  assert.equal(await page.getByRole('toolbar').isVisible(), false);

  await page.goto(address);
  await page.getByRole('alert').filter({ hasText: 'This position is not in the library' }).waitFor();
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => Object.assign(request, { onsuccess: () => resolve(request.result) }));
    const database = await done(indexedDB.open('chesslens-library'));
    const cursor = await done(database.transaction('contents', 'readwrite').objectStore('contents').openCursor());
    cursor.value.data.position.pieces.e4 = '<b>';
    await done(cursor.update(cursor.value));
  });
  await page.reload();
  await openFromLibrary(page, 'photo.jpg');
  await page.getByRole('alert').filter({ hasText: 'This position cannot be opened' }).waitFor();
});

test('photos are read and fixed where storage is forbidden', async (context) => {
  const forbid = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Storage is off', 'SecurityError');
    };
  };
  const page = await openWith(context, wood.bytes, (phone) => phone.addInitScript(forbid));
  await put(page, 'a8', 'black rook');
  await upload(page, club.bytes, 'club.jpg');
  assert.equal(await shownPlacement(page), club.fen);
  await tile(page, 'photo.jpg').tap();
  assert.equal(await shownPlacement(page), withRook);
});

test('a 48-megapixel photo is read, and the page holds only a small copy of it', async (context) => {
  const huge = await sharp(wood.bytes).resize(8000, 6000, { fit: 'contain' }).jpeg().toBuffer();
  const page = await openWith(context, huge);
  assert.equal(await shownPlacement(page), wood.fen);
  const width = Number(await overlay(page).locator('image').getAttribute('width'));
  assert.ok(width > 1024 && width <= 2048, `the copy is ${width} pixels wide`);
});

test('a photo with no board stays through the next photo and a reload, and dismissing it is undone', async (context) => {
  const page = await usedPage(context);
  const noBoard = page.getByRole('alert').filter({ hasText: 'wall.png: No chessboard' });
  await upload(page, wall, 'wall.png');
  await noBoard.waitFor();
  await assertAccessible(page);
  await upload(page, club.bytes, 'club.jpg');
  assert.equal(await shownPlacement(page), club.fen);
  await eventually(async () => (await notationsOf(page, 'club.jpg')).map(placementOf), [club.fen]);
  const kept = await entriesCalled(page, 'wall.png');
  assert.deepEqual(
    kept.map(({ unfinished, notation }) => [unfinished, notation]),
    [[true, '']],
  );

  await page.reload();
  assert.equal(await shownPlacement(page), club.fen);
  await tile(page, 'wall.png, not read').tap();
  await button(page, 'Place the corners').waitFor();
  await doubleTap(button(page, 'Dismiss'));
  await toast(page, 'Dismissed “wall.png”.').waitFor();
  await eventually(() => entriesCalled(page, 'wall.png'), []);

  await page.reload();
  assert.equal(await shownPlacement(page), club.fen);
  await stepButton(page, 'Undo').tap();
  await noBoard.waitFor();
  await page.getByRole('img', { name: 'Your photo' }).evaluate((image) => image.decode());
  await eventually(() => entriesCalled(page, 'wall.png'), kept);
});

test('a photo that is chosen twice opens as it was left, unless it was deleted', async (context) => {
  const [page, file] = [await usedPage(context), asNewFile(wood.bytes)];
  await upload(page, file, 'twice.jpg');
  await shownFen(page);
  await put(page, 'a8', 'black rook');
  const fen = await shownFen(page);
  await eventually(() => notationsOf(page, 'twice.jpg'), [fen]);
  const entries = await storedEntries(page);

  await page.getByRole('link', { name: 'New position' }).tap();
  await upload(page, file, 'copy.jpg');
  assert.equal(await shownFen(page), fen);
  await toast(page, 'This picture was read before.').waitFor();
  assert.equal(await tile(page, 'copy.jpg').count(), 0);
  assert.deepEqual(await storedEntries(page), entries);

  await deleteItem(page, 'twice.jpg');
  await tab(page, 'Board').tap();
  await upload(page, file, 'twice.jpg');
  assert.equal(await shownPlacement(page), wood.fen);
});

test('with nothing to undo, Undo does nothing, and a position that is only viewed keeps its date', async (context) => {
  const page = await goOnWith(context, endgame.bytes);
  const [address, fen] = [page.url(), await shownFen(page)];
  await eventually(() => notationsOf(page, 'photo.jpg'), [fen]);
  const entries = await storedEntries(page);
  await stepButton(page, 'Undo').tap({ force: true });
  await press(page, 'Control+Z');
  await button(page, 'Flip').tap();
  await page.getByRole('link', { name: 'New position' }).tap();
  await tile(page, 'photo.jpg').tap();
  assert.deepEqual([page.url(), await shownFen(page)], [address, fen]);
  assert.deepEqual(await storedEntries(page), entries);
});

test('the next step leads from the doubts to the side to move, and on to sending', async (context) => {
  const page = await goOnWith(context, faint);
  const { length } = await doubtsOn(page);
  assert.equal(await nextStep(page).textContent(), `Check ${length} squares`);
  await nextStep(page).tap();
  await inspector(page).waitFor();
  for (let left = length; left > 0; left--) {
    await eventually(async () => (await doubtsOn(page)).length, left);
    await press(page, 'Enter');
  }
  await button(page, 'Whose move?').tap();
  await page.getByRole('radio', { name: 'Black' }).tap();
  const fen = await shownFen(page);
  assert.deepEqual([await nextStep(page).textContent(), await sentText(page)], ['Send', fen]);

  await fenField(page).fill('8/8/8 w');
  await fenField(page).press('Enter');
  await button(page, 'Analyse').tap();
  await toast(page, /FEN/).waitFor();
  await fenField(page).fill(fen);
  await button(page, 'Analyse').tap();
  await page.waitForURL(({ hash }) => new URLSearchParams(hash.split('?')[1]).get('fen') === fen);
});

test('no photo is dropped when another is chosen, or another position tapped, while it is read', async (context) => {
  const { held, release } = gate();
  const page = await openPage(context, (phone) => phone.route(/\.onnx$/, (route) => held.then(() => route.continue())));
  await button(page, 'Set up a position, or paste a FEN').tap();
  const start = await shownFen(page);
  await upload(page, wood.bytes, 'wood.jpg');
  await eventually(() => notationsOf(page, 'wood.jpg'), ['']);
  await page.reload();
  await page.getByRole('progressbar').waitFor();
  await upload(page, club.bytes, 'club.jpg');
  await eventually(() => notationsOf(page, 'club.jpg'), ['']);
  await assertAccessible(page);
  await tile(page, /^Position/).tap();
  assert.equal(await shownFen(page), start);
  await tab(page, 'Library').tap();
  release();
  for (const [name, { fen }] of Object.entries({ 'wood.jpg': wood, 'club.jpg': club }))
    await eventually(async () => (await notationsOf(page, name)).map(placementOf), [fen]);

  await tab(page, 'Board').tap();
  assert.equal(await shownFen(page), start, 'a reading that arrives does not take the screen');
  await tile(page, 'club.jpg').tap();
  assert.equal(await shownPlacement(page), club.fen);
});
