import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { club, endgame, wood } from '../fixtures/samples.mjs';
import {
  button,
  faint,
  fileOf,
  openFromLibrary,
  openWith,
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
import { assertAccessible, openPage } from './browser.mjs';

const markup = '<img src=x onerror="alert(1)"> \'[a]\'\n.jpg';
const tile = (page, name) => page.getByRole('toolbar').getByRole('button', { name });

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
  await page.locator('#tray .waiting').last().waitFor({ state: 'detached' });
  assert.ok((await tile(page, 'endgame').getAttribute('aria-label')).startsWith(`endgame ${markup}, `));
  assert.equal(await shownPlacement(page), wood.fen.replace('3r', 'r2r'));
  const failures = await page.getByRole('alert').locator('p').allTextContents();
  assert.equal(failures.length, 2);
  assert.ok(failures[0].startsWith(`${markup}: `) && /^wall\.png: No chessboard/.test(failures[1]), `${failures}`);
  assert.equal(await page.locator('img[src=x]').count(), 0);
  await assertAccessible(page);

  await tile(page, 'endgame').tap();
  assert.equal(await shownPlacement(page), endgame.fen);
  assert.equal(await button(page, 'Undo').isDisabled(), true);
  await page.getByRole('radio', { name: 'Black' }).tap();
  await tabTo(page, tile(page, 'wood.jpg'), 'Shift+Tab');
  await press(page, 'Enter');
  assert.equal(await shownFen(page), `${wood.fen.replace('3r', 'r2r')} w - - 0 1`);
  await button(page, 'Undo').tap();
  assert.equal(await shownPlacement(page), wood.fen);
  await tile(page, 'endgame').tap();
  assert.equal(await shownFen(page), `${endgame.fen} b - - 0 1`);

  await tile(page, 'wall.png, not read').tap();
  await tabTo(page, button(page, 'Dismiss').last());
  await press(page, 'Enter');
  assert.deepEqual([await tile(page, /./).count(), await button(page, 'Dismiss').count()], [3, 1]);
});

test('a position opens again from the library, with its photo, its edits and its open doubts', async (context) => {
  const page = await openPage(context);
  await upload(page, faint, 'faint.jpg');
  await shownFen(page);
  await page.getByRole('button', { name: /^Check/ }).tap();
  await spare(page, 'white queen').tap();
  await page.getByRole('radio', { name: 'Black' }).tap();
  const [fen, doubts] = [await shownFen(page), await page.locator('#diagram .doubtful').count()];
  // A second window sees only what has been written.
  const later = await page.context().newPage();
  await later.goto('./#library');
  await later.getByRole('searchbox').fill(fen);
  await later.locator('#library-view .items li').waitFor();

  await openFromLibrary(later, 'faint.jpg');
  assert.deepEqual([await shownFen(later), await later.locator('#diagram .doubtful').count()], [fen, doubts]);
  const photo = await later.locator('#overlay image').evaluate(async (image) => {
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
});

test('a position that is deleted from the library is closed, and one that is damaged says so', async (context) => {
  const page = await openWith(context, club.bytes);
  await upload(page, wood.bytes, 'wood.jpg');
  await shownFen(page);
  await tab(page, 'Library').tap();
  await button(page, 'Delete wood.jpg').tap();
  await button(page, 'Delete').tap();
  await button(page, 'Delete wood.jpg').waitFor({ state: 'hidden' });
  await tab(page, 'Board').tap();
  await page.getByRole('gridcell', { name: 'c1, white king' }).waitFor();
  assert.equal(await page.getByRole('toolbar').isVisible(), false);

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
  assert.equal(await shownPlacement(page), wood.fen.replace('3r', 'r2r'));
});

test('a 48-megapixel photo is read, and the page holds only a small copy of it', async (context) => {
  const huge = await sharp(wood.bytes).resize(8000, 6000, { fit: 'contain' }).jpeg().toBuffer();
  const page = await openWith(context, huge);
  assert.equal(await shownPlacement(page), wood.fen);
  const width = Number(await page.locator('#overlay image').getAttribute('width'));
  assert.ok(width > 1024 && width <= 2048, `the copy is ${width} pixels wide`);
});
