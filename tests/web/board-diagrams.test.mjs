import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { book, pdfWith, savePadded, screenshot } from '../fixtures/diagram-samples.mjs';
import { scanOf } from '../fixtures/documents.mjs';
import { wood } from '../fixtures/samples.mjs';
import {
  diagram,
  fileOf,
  give,
  hasFocus,
  openWith,
  press,
  put,
  shownFen,
  shownPlacement,
  tab,
  tabTo,
  upload,
} from './board-editing.mjs';
import { assertAccessible, openPage, usedPage } from './browser.mjs';
import { assertFitsScreen, button, desktop, eventually, storedEntries } from './shell.mjs';

const pickButton = (page) => button(page, `Pick from ${book.fens.length} boards`);
const topLeftSquare = (page) => diagram(page).locator('[data-square]').first().getAttribute('data-square');
const pageField = (page) => page.getByRole('spinbutton', { name: 'Page' });

async function pick(page, number) {
  await pickButton(page).tap();
  await button(page, `Board ${number}`).tap();
  return pickedPlacement(page, number);
}

async function pickedPlacement(page, number) {
  await page.getByText(`Board ${number} of ${book.fens.length}.`).waitFor();
  return shownPlacement(page);
}

/** Nothing of it lies under the header, or under the bars at the foot. */
async function assertOnView(page, locator) {
  const parts = [locator, page.getByRole('banner'), page.getByRole('group', { name: 'Next step' })];
  const [box, header, bar] = await Promise.all(parts.map((part) => part.boundingBox()));
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.ok(box.y >= header.height && box.y + box.height <= bar.y, `${locator} is at ${box.y}`);
}

const storedNotations = async (page) => (await storedEntries(page)).map(({ notation }) => notation).sort();

/** A window that knows only what has been written. */
async function restart(page) {
  const later = await page.context().newPage();
  await page.close();
  await later.goto('./');
  return later;
}

async function turnTo(page, number) {
  await pageField(page).fill(String(number));
  await press(page, 'Enter');
}

test('a screenshot from Black’s side is pasted from the clipboard, and gives the true position', async (context) => {
  const page = await openPage(context, undefined, '', desktop);
  await page.getByLabel('Board photo').waitFor();
  await page.evaluate(
    (text) => {
      const png = new Blob([Uint8Array.fromBase64(text)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    },
    (await sharp(screenshot.bytes).png().toBuffer()).toString('base64'),
  );
  await press(page, 'ControlOrMeta+V');
  assert.deepEqual([await shownPlacement(page), await topLeftSquare(page)], [screenshot.fens[0], 'h1']);
  await assertAccessible(page);

  await upload(page, pdfWith(2, { 1: book.bytes }), 'Endings.pdf');
  await pickButton(page).waitFor();
  await page.getByRole('toolbar').waitFor();
  await assertFitsScreen(page);
});

test('a diagram is read from the other side in one tap, and is never offered as a set to learn', async (context) => {
  const page = await openPage(context);
  await page.getByRole('button', { name: 'Sample: a screenshot' }).tap();
  const [truth] = screenshot.fens;
  assert.equal(await shownPlacement(page), truth);
  await button(page, 'Read from White’s side').tap();
  assert.deepEqual([await shownPlacement(page), await topLeftSquare(page)], [[...truth].reverse().join(''), 'a8']);
  await button(page, 'Read from Black’s side').tap();
  assert.equal(await shownPlacement(page), truth);

  // A photo in the start position would be offered, also when it comes back from the library.
  await button(page, 'Start').tap();
  assert.equal(await button(page, 'Learn my set').isVisible(), false);
  await eventually(async () => (await storedNotations(page))[0], /^rnbqkbnr\//);
  await page.reload();
  await button(page, 'Read from White’s side').waitFor();
  assert.equal(await button(page, 'Learn my set').isVisible(), false);
});

test('a page’s boards are picked by touch or by keyboard, and each keeps its edits', async (context) => {
  const page = await openPage(context);
  await page.getByLabel('Board photo').waitFor();
  await give(page, 'drop', book.bytes);
  const first = book.fens.indexOf(await shownPlacement(page));
  assert.ok(first >= 0);
  await put(page, 'e4', 'black queen');
  const edited = await shownPlacement(page);

  await pickButton(page).waitFor();
  await tabTo(page, pickButton(page), 'Shift+Tab');
  await press(page, 'Enter');
  assert.equal(await button(page, `Board ${first + 1}`).getAttribute('aria-current'), 'true');
  await assertAccessible(page);
  await press(page, 'ArrowRight', 'Enter');
  const next = (first + 1) % book.fens.length;
  assert.equal(await pickedPlacement(page, next + 1), book.fens[next]);
  await eventually(() => hasFocus(pickButton(page)), true);
  await assertAccessible(page);

  assert.equal(await pick(page, first + 1), edited);
  // Only those that were looked at are kept.
  await eventually(async () => (await storedEntries(page)).length, 2);
  await tab(page, 'Library').tap();
  await tab(page, 'Board').tap();
  for (const [index, truth] of book.fens.entries()) {
    assert.equal(await pick(page, index + 1), index === first ? edited : truth);
  }
});

test('other boards are looked for only in a diagram', async (context) => {
  const noteCalls = () => {
    const { postMessage } = Worker.prototype;
    window.calls = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.calls.push(message.argumentList?.[0]?.value?.name);
      return postMessage.call(this, message, ...rest);
    };
  };
  const page = await openWith(context, wood.bytes, (phone) => phone.addInitScript(noteCalls));
  assert.equal(await page.getByRole('button', { name: 'Read from' }).count(), 0);
  await upload(page, book.bytes);
  await pickButton(page).waitFor();
  const calls = await page.evaluate(() => window.calls.filter((name) => name?.startsWith('readBoard')));
  assert.deepEqual(calls, ['readBoard', 'readBoard', 'readBoards']);
});

test('the pages of a thick book are chosen and read one at a time, past those with no board', async (context) => {
  const page = await usedPage(context);
  const folder = mkdtempSync(join(tmpdir(), 'chesslens-'));
  context.after(() => rmSync(folder, { recursive: true }));
  savePadded(join(folder, 'Endings.pdf'), pdfWith(800, { 2: screenshot.bytes, 640: book.bytes }), 300e6);
  await page.getByLabel('Board photo').setInputFiles(join(folder, 'Endings.pdf'));
  await page.getByRole('alert').getByText('Endings.pdf, page 1: No board').waitFor();
  await assertAccessible(page);
  await button(page, 'Next page').tap();
  assert.equal(await shownPlacement(page), screenshot.fens[0]);
  assert.equal(await page.getByRole('alert').count(), 0);
  await put(page, 'e4', 'black queen');
  const edited = await shownFen(page);

  await turnTo(page, 801);
  assert.equal(await pageField(page).evaluate(({ validity }) => validity.rangeOverflow), true);
  // The first of these is given up for the second.
  await turnTo(page, 639);
  await button(page, 'Next page').tap();
  assert.equal(await pick(page, book.fens.length), book.fens.at(-1));
  assert.equal(await page.getByRole('alert').count(), 0);
  await assertAccessible(page);
  const parts = [diagram(page), page.getByRole('radio', { name: 'Black' }), pageField(page), page.getByRole('toolbar')];
  for (const part of [...parts, page.getByLabel('Board photo')]) await assertOnView(page, part);

  await turnTo(page, 3);
  await page.getByRole('alert').getByText('page 3: No board').waitFor();
  await button(page, 'Previous page').tap();
  assert.equal(await shownFen(page), edited);
  await button(page, 'Close the PDF').tap();
  assert.deepEqual([await pageField(page).count(), await shownFen(page)], [0, edited]);
});

test('a dropped TIFF’s pages are turned as a PDF’s are', async (context) => {
  const page = await usedPage(context);
  await page.getByLabel('Board photo').waitFor();
  await give(page, 'drop', await scanOf([wood.bytes, screenshot.bytes]));
  assert.equal(await shownPlacement(page), wood.fen);
  await page.getByText('of 2', { exact: true }).waitFor();
  await button(page, 'Next page').tap();
  assert.equal(await shownPlacement(page), screenshot.fens[0]);
  await button(page, 'Close the file').tap();
  assert.equal(await pageField(page).count(), 0);
});

test('a corrected board of a PDF is the one that opens after a restart, whatever the file is called', async (context) => {
  const pdf = pdfWith(3, { 2: book.bytes });
  async function openAtBoards(page, name) {
    await page.getByLabel('Board photo').setInputFiles(fileOf(pdf, name));
    await page.getByRole('alert').getByText('page 1: No board').waitFor();
    await button(page, 'Next page').tap();
    return shownPlacement(page);
  }
  let page = await openPage(context);
  const other = ((book.fens.indexOf(await openAtBoards(page, 'Endings.pdf')) + 1) % book.fens.length) + 1;
  await put(page, 'e4', 'black queen');
  const first = await shownFen(page);
  await pick(page, other);
  await put(page, 'd5', 'white queen');
  const second = await shownFen(page);
  await eventually(() => storedNotations(page), [first, second].sort());
  const entries = await storedEntries(page);

  page = await restart(page);
  await openAtBoards(page, 'Endings (1).pdf');
  assert.equal(await shownFen(page), first);
  await pick(page, other);
  assert.equal(await shownFen(page), second);
  assert.deepEqual(await storedEntries(page), entries, 'nothing is added, and viewing changes no date');

  // So it is with the items of a release that stored no origin.
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => Object.assign(request, { onsuccess: () => resolve(request.result) }));
    const store = (await done(indexedDB.open('chesslens-library')))
      .transaction('entries', 'readwrite')
      .objectStore('entries');
    for (const { origin: _, ...entry } of await done(store.getAll())) await done(store.put(entry, entry.id));
  });
  const without = await storedEntries(page);
  page = await restart(page);
  await openAtBoards(page, 'Endings.pdf');
  assert.equal(await shownFen(page), first);
  await pick(page, other);
  assert.equal(await shownFen(page), second);
  await button(page, 'Next page').tap();
  await page.getByRole('alert').getByText('page 3: No board').waitFor();
  assert.deepEqual(await storedEntries(page), without);
});
