// Reading all of a book in the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { scanOf } from '../fixtures/documents.mjs';
import { printed } from '../fixtures/marked-diagrams.mjs';
import { fileOf, overlay, shownFen, shownPlacement, upload } from './board-editing.mjs';
import {
  downloaded,
  gamesOf,
  isAllRead,
  puzzle,
  puzzlePdf,
  shownLabels,
  tileOf,
  tiles,
  unreadablePage,
} from './books.mjs';
import { assertAccessible, openPage, usedPage } from './browser.mjs';
import { button, eventually, openTab, stepButton, storedEntries, toast } from './shell.mjs';

const storedBooks = async (page) => (await storedEntries(page)).filter(({ kind }) => kind === 'book');
const storedTurns = async (page) =>
  (await storedBooks(page)).map(({ notation }) => notation.match(/ [wb]\b/g)?.join(''));

test('a PDF of 24 captioned diagrams becomes a PGN in five taps or fewer', async (context) => {
  const puzzles = Array.from({ length: 24 }, (_, index) => puzzle(index + 1, index % 3 ? 'White' : 'Black'));
  const page = await usedPage(context);
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerup', () => window.taps++);
  });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByLabel('Board photo').tap()]);
  const pdf = puzzlePdf([0, 6, 12, 18].map((first) => puzzles.slice(first, first + 6)));
  await chooser.setFiles(fileOf(pdf, 'Tactics.pdf'));
  await button(page, 'Read all 4 pages').tap();
  await isAllRead(page);
  await page.getByText('4 of 4 pages · 24 diagrams').waitFor();
  await button(page, 'Export').tap();
  const { name, text } = await downloaded(page, 'Download PGN');

  assert.equal(name, 'Tactics.pgn');
  assert.deepEqual(
    gamesOf(text).map(({ Source, Label, placement, turn }) => [Source, Label, placement, turn]),
    puzzles.map(({ label, placement, side }, index) => [
      `Tactics.pdf, page ${Math.floor(index / 6) + 1}, board ${(index % 6) + 1}`,
      ...[label, placement, side[0].toLowerCase()],
    ]),
  );
  // One more chooses the file, in the system's dialog.
  const taps = 1 + (await page.evaluate(() => window.taps));
  context.diagnostic(`${taps} taps`);
  assert.ok(taps <= 5, `${taps} taps`);
});

test('a TIFF’s diagram lies on its picture, although that is shown smaller than it was scanned', async (context) => {
  const page = await usedPage(context);
  const margins = { left: 1500, top: 1300, right: 100, bottom: 100, background: 'white' };
  const scan = await sharp(printed.bytes).resize(1000).extend(margins).jpeg().toBuffer();
  await upload(
    page,
    await scanOf([await sharp(scan).extract({ left: 0, top: 0, width: 90, height: 90 }).toBuffer(), scan]),
  );
  await button(page, 'Read all 2 pages').tap();
  await isAllRead(page);
  await tiles(page).getByRole('link').tap();
  await overlay(page).waitFor();
  for (const side of ['Black', 'White']) {
    await button(page, `Read from ${side}’s side`).tap();
    await shownFen(page);
  }
  assert.equal(await shownPlacement(page), printed.fen);
});

/** Until the next reload, the reader gets no more pictures once a diagram is stored. It counts the files that are written. */
function stallAtFirstDiagram() {
  const [{ put }, { postMessage }] = [IDBObjectStore.prototype, Worker.prototype];
  let isStalled = false;
  IDBObjectStore.prototype.put = function (value, ...rest) {
    if (value.bytes) sessionStorage.filesWritten = Number(sessionStorage.filesWritten ?? 0) + 1;
    if (value.data?.diagrams?.length > 0 && !sessionStorage.hasStalled) sessionStorage.hasStalled = isStalled = true;
    return put.call(this, value, ...rest);
  };
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!isStalled || message.argumentList?.[0]?.value?.name === 'describePosition')
      postMessage.call(this, message, ...rest);
  };
}

test('a reload half way loses no page and no edit, and the reading goes on past a bad page', async (context) => {
  const blankPages = Array.from({ length: 12 }, () => []);
  const pdf = puzzlePdf([[], [puzzle(1, 'White'), puzzle(2, '')], ...blankPages, unreadablePage, [puzzle(3, 'Black')]]);
  const page = await openPage(context, (phone) => phone.addInitScript(stallAtFirstDiagram));
  await upload(page, pdf, 'Pins.pdf');
  await button(page, 'Read all 16 pages').dblclick();
  await button(tileOf(page, 'No. 2'), 'Black').tap();
  await eventually(() => storedTurns(page), [' w b']);
  await assertAccessible(page);
  const pagesRead = () => page.getByRole('progressbar', { name: 'Pages read' }).evaluate(({ value }) => value);

  await button(page, 'Pause').tap();
  await eventually(async () => (await storedBooks(page))[0].reading, undefined);
  const halfWay = await pagesRead();
  assert.ok(halfWay < 16, `${halfWay} pages were read`);
  await button(page, 'Go on').tap();
  await eventually(async () => (await storedBooks(page))[0].reading, true);
  // It goes on whatever is on view.
  await openTab(page, 'Library');
  await page.reload();
  await page.getByText('3 diagrams', { exact: true }).waitFor();
  assert.deepEqual(await storedTurns(page), [' w b b']);
  assert.equal(await page.evaluate(() => sessionStorage.filesWritten), '1');

  await openTab(page, 'Board');
  await upload(page, pdf, 'Pins (1).pdf');
  await button(page, 'Read all 16 pages').tap();
  await toast(page, 'This book was read before.').waitFor();
  await page.getByRole('alert').getByText('Page 15 could not be read.').waitFor();
  assert.deepEqual([await shownLabels(page), await storedTurns(page)], [['No. 1', 'No. 2', 'No. 3'], [' w b b']]);
  await stepButton(page, 'Undo').tap();
  await tileOf(page, 'No. 2').getByText('Whose move?').waitFor();
  assert.deepEqual([await pagesRead(), await tiles(page).count()], [16, 3]);
});
