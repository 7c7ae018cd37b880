import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { scanOf } from '../fixtures/documents.mjs';
import { sheet as sample, wood } from '../fixtures/samples.mjs';
import { assertAccessible } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import {
  allRead,
  exported,
  field,
  headingIs,
  holdReadings,
  letOn,
  movesIn,
  openPile,
  restart,
  rows,
  titlesAre,
} from './pile.mjs';
import { moveButtons } from './review.mjs';
import {
  byKeyboard,
  fileOf,
  firstPage,
  hostile,
  movesUpTo,
  openSheet,
  secondPage,
  selectPly,
  shownMoves,
  tenMoves,
  twentyMoves,
  type,
} from './sheets.mjs';
import { assertFitsScreen, button, desktop, eventually, press, stepButton, storedEntries, toast } from './shell.mjs';

const settledMoves = (page) => moveButtons(page).and(page.locator('.settled'));

test('the first game is corrected while the others wait, a reload loses nothing, and one file has them all', async (context) => {
  const files = [
    tenMoves,
    fileOf('notes.txt', Buffer.from('1. e4')),
    { ...twentyMoves, name: `${hostile}.png` },
    fileOf('board.jpg', wood.bytes),
  ];
  const page = await openPile(context, files, holdReadings);
  await page.getByText('notes.txt was left out').waitFor();
  await rows(page).getByText('10 moves').waitFor();
  await headingIs(page, 'Pile of 3 games');
  await page.getByText('2 to read').waitFor();
  await assertAccessible(page);
  await press(page, 'Review game 1');
  await headingIs(page, 'Game 1 of 3');
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await selectPly(page, 19);
  await type(page, 'Qxe5+');
  const corrected = [...movesUpTo(10).slice(0, 19), 'Qxe5+'];
  assert.deepEqual(await shownMoves(page), corrected);
  // One worker does it all, and the pile's readings make way for any other call.
  const [workers, readings] = await page.evaluate(() => [window.workers.size, window.readings]);
  assert.deepEqual([workers, readings.map((message) => message.includes('"low"'))], [1, [true, true]]);
  await field(page, 'White').fill(hostile);
  await assertAccessible(page);
  await press(page, 'Back to the pile');
  assert.deepEqual(movesIn(await exported(page)), [corrected]);
  await page.getByText('leaves out 2 games').waitFor();

  await press(page, 'Review game 1');
  await restart(page, [`${hostile} – ?`, `${hostile}.png`, 'board.jpg']);
  assert.deepEqual(await shownMoves(page), corrected);
  await letOn(page);
  await headingIs(page, 'Game 1 of 3');
  await press(page, 'Back to the pile');
  await page.getByText(/^(1 to check, )?1 unreadable/).waitFor();
  const titles = [`1. ${hostile} – ?`, `2. ${hostile}.png`, '3. board.jpg'];
  await titlesAre(page, titles);
  assert.equal(await page.locator('img[src=x]').count(), 0);
  await rows(page).getByText('no table of moves').waitFor();
  const pgn = await exported(page);
  assert.deepEqual(movesIn(pgn), [corrected, movesUpTo(20)]);
  assert.ok(pgn.includes('\n[White "<img src=x onerror=alert(1)>\\"] [Site \\"&amp;\\\\ $& {"]\n'), pgn);
  assert.match(pgn, /\*\n\n\[Event /);

  await byKeyboard(page, button(page, 'Review game 1'));
  await byKeyboard(page, button(page, 'Next game'));
  await headingIs(page, 'Game 2 of 3');
  assert.deepEqual(await shownMoves(page), movesUpTo(20));
  assert.equal(await field(page, 'White').inputValue(), '');
  await byKeyboard(page, page.getByText('See the pages'));
  await page.getByRole('img', { name: 'Page 1', exact: true }).waitFor();
  await byKeyboard(page, button(page, 'Back to the pile'));
  const dates = async () => (await storedEntries(page)).map(({ savedAt }) => savedAt);
  const before = await dates();
  await byKeyboard(page, button(page, 'Put the pile away'));
  await headingIs(page, 'Snap the scoresheet');
  await eventually(async () => (await storedEntries(page)).map(({ pile }) => pile), Array(3).fill(undefined));
  assert.deepEqual(await dates(), before);
  await stepButton(page, 'Undo').click();
  await titlesAre(page, titles);
});

test('pages and copies are grouped into games by keyboard, corrections stay, and a removed page comes back', async (context) => {
  const page = await openPile(context, [firstPage, secondPage, fileOf('copy.jpg', sample.bytes), tenMoves]);
  await press(page, 'Review game 1');
  await shownMoves(page);
  await selectPly(page, 1);
  await type(page, 'c5');
  await settledMoves(page).waitFor();
  await press(page, 'Back to the pile');
  await byKeyboard(page, button(page, 'Next page of game 1'));
  const copy = rows(page).filter({ hasText: /copy.jpg.*Reads like game 1/s });
  await byKeyboard(page, copy.getByRole('button', { name: 'Other copy' }));
  await headingIs(page, 'Pile of 2');
  // The focus is on the game that it was joined to.
  await page.keyboard.press('Enter');
  await headingIs(page, 'Game 1 of 2');
  assert.deepEqual(await shownMoves(page), sample.moves);
  assert.equal(await settledMoves(page).count(), 1);

  await press(page, 'Back to the pile');
  await byKeyboard(page, button(page, 'Page 1 of the copy of game 1'));
  await assertAccessible(page);
  await byKeyboard(page, button(page, 'Move'));
  await titlesAre(page, ['1. first.png', '2. copy.jpg', '3. ten.png']);
  await press(page, 'Page 1 of game 2');
  await doubleTap(button(page, 'Remove'));
  await toast(page, 'Removed copy.jpg').waitFor();
  await byKeyboard(page, button(page, 'Page 2 of game 1'));
  await byKeyboard(page, page.getByLabel('Move it to'), 'End');
  await byKeyboard(page, page.getByRole('combobox', { name: 'As', exact: true }), 'End');
  await byKeyboard(page, button(page, 'Move'));
  await button(page, 'Page 1 of the copy of game 2').waitFor();
  await titlesAre(page, ['1. first.png', '2. ten.png']);

  await restart(page, ['first.png', 'second.png', 'ten.png']);
  await titlesAre(page, ['1. first.png', '2. ten.png']);
  await stepButton(page, 'Undo').click();
  await button(page, 'Page 2 of game 1').waitFor();
  await stepButton(page, 'Undo').click();
  await titlesAre(page, ['1. first.png', '2. copy.jpg', '3. ten.png']);
});

test('pages chosen as one game are split into a pile, and dealt out in twos, which can be undone', async (context) => {
  const page = await openSheet(context, [firstPage, secondPage]);
  assert.deepEqual(await shownMoves(page), sample.moves);
  assert.ok(await button(page, 'Next game').isHidden());
  await press(page, 'These pages are separate games');
  await headingIs(page, 'Pile of 2');
  await page.getByLabel('Add a pile of games').setInputFiles(tenMoves);
  await headingIs(page, 'Pile of 3');
  await page.getByLabel('Each game has').selectOption('Two pages');
  await press(page, 'Group');
  await headingIs(page, 'Pile of 2');
  await allRead(page);
  assert.deepEqual(movesIn(await exported(page)), [sample.moves, movesUpTo(10)]);
  await stepButton(page, 'Undo').click();
  await titlesAre(page, ['1. first.png', '2. second.png', '3. ten.png']);
});

test('more pages than a game can have become a pile, more than a pile holds are refused, and a double tap joins one', async (context) => {
  const page = await openSheet(context, Array(13).fill(tenMoves), holdReadings);
  await headingIs(page, 'Pile of 13');
  await page.getByText('12 to read').waitFor();
  await doubleTap(button(page, 'Other copy of game 3'));
  await doubleTap(button(page, 'Next page of game 4'));
  assert.equal(await rows(page).count(), 11);
  await page.getByLabel('Add a pile of games').setInputFiles(Array(400).fill(fileOf('page.jpg', Buffer.of(0))));
  await page.getByText('A pile holds up to 400 pages').waitFor();
  assert.equal(await rows(page).count(), 11);
  await press(page, 'Dismiss');

  await press(page, 'Review game 9');
  await page.getByText('Reading the scoresheet').waitFor();
  await letOn(page);
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await headingIs(page, 'Game 9 of 11');
  await page.setViewportSize(desktop.viewport);
  await assertFitsScreen(page);
  await press(page, 'Back to the pile');
  await page.getByText(/\d+ to read/).waitFor();
  await assertFitsScreen(page);
});

test('a scanner’s PDF or TIFF gives a game for each page', async (context) => {
  const scans = await Promise.all(
    [twentyMoves, tenMoves].map(({ buffer }) => sharp(buffer).jpeg({ quality: 95 }).toBuffer()),
  );
  const page = await openPile(context, fileOf('scan.PDF', pdfOf(scans)));
  const titles = ['1. scan.PDF, page 1', '2. scan.PDF, page 2'];
  await titlesAre(page, titles);
  await allRead(page);
  assert.deepEqual(movesIn(await exported(page)), [movesUpTo(20), movesUpTo(10)]);

  const tiff = await scanOf([tenMoves.buffer, twentyMoves.buffer]);
  await page.getByLabel('Add a pile of games').setInputFiles(fileOf('scan.tif', tiff));
  await titlesAre(page, [...titles, '3. scan.tif, page 1', '4. scan.tif, page 2']);
  await allRead(page);
  assert.deepEqual(movesIn(await exported(page)).slice(2), [movesUpTo(10), movesUpTo(20)]);
});

test('a model that does not load holds the queue up and loses no page, and a second window follows corrections', async (context) => {
  const page = await openPile(context, [tenMoves], (phone) =>
    phone.route('**/recogniser.onnx', (route) => route.abort()),
  );
  await page.getByRole('alert').filter({ hasText: /./ }).waitFor();
  await page.getByText('1 to read').waitFor();
  await page.context().unrouteAll();
  await press(page, 'Go on reading');
  await press(page, 'Check the games');
  assert.deepEqual(await shownMoves(page), movesUpTo(10));

  const second = await page.context().newPage();
  await second.goto(page.url());
  await shownMoves(second);
  await selectPly(page, 10);
  await press(page, 'End here');
  await second.getByText('5 moves', { exact: true }).waitFor();
  await field(second, 'Black').fill('Black player');
  await headingIs(page, '? – Black player');
  assert.deepEqual(await shownMoves(page), movesUpTo(5));
});
