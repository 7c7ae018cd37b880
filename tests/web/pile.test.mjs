import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { scanOf } from '../fixtures/documents.mjs';
import { sheet as sample, wood } from '../fixtures/samples.mjs';
import { assertAccessible, openPage } from './browser.mjs';
import { alerted, downloaded, openTab, press, replayed } from './recording.mjs';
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
  stored,
  tenMoves,
  twentyMoves,
  type,
} from './sheets.mjs';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const pileIs = (page, text) => page.locator('#pile summary', { hasText: text }).waitFor();
const allRead = (page) =>
  page.locator('#pile summary small', { hasText: /^(\d+ (to check|unreadable)|all read)/ }).waitFor();
const titles = (page) => page.locator('#pile li strong').allTextContents();
const gamesIn = (pgn) => pgn.split(/(?=^\[Event )/m);
const movesIn = (pgn) => gamesIn(pgn).map((game) => replayed(game.split('\n\n')[1]).history());

async function openPile(context, files, prepare) {
  const page = await openPage(context, prepare, '#scoresheet');
  await page.getByLabel('Add a pile of games').setInputFiles(files);
  return page;
}

/** Each game that is sent to be read waits, from the second on, until the test calls `letOn`. */
const holdReadings = (phone) =>
  phone.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const gate = new Promise((resolve) => Object.assign(window, { letOn: resolve, workers: new Set(), readings: [] }));
    Worker.prototype.postMessage = function (message, ...rest) {
      window.workers.add(this);
      if (
        message.argumentList?.[0]?.value?.name !== 'readScoresheet' ||
        window.readings.push(JSON.stringify(message)) === 1
      )
        postMessage.call(this, message, ...rest);
      else gate.then(() => postMessage.call(this, message, ...rest));
    };
  });

test('the first game is corrected while the others wait, a reload loses nothing, and one file has them all', async (context) => {
  const files = [
    tenMoves,
    fileOf('notes.txt', Buffer.from('1. e4')),
    { ...twentyMoves, name: `${hostile}.png` },
    fileOf('board.jpg', wood.bytes),
  ];
  const page = await openPile(context, files, holdReadings);
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await page.getByText('notes.txt was left out').waitFor();
  await pileIs(page, /Game 1 of 3 2 to read/);
  await selectPly(page, 19);
  await type(page, 'Qxe5+');
  const corrected = [...movesUpTo(10).slice(0, 19), 'Qxe5+'];
  assert.deepEqual(await shownMoves(page), corrected);
  // One worker does it all, and the pile's readings make way for any other call.
  const [workers, readings] = await page.evaluate(() => [window.workers.size, window.readings]);
  assert.deepEqual([workers, readings.map((message) => message.includes('"low"'))], [1, [true, true]]);
  await page.getByRole('textbox', { name: 'White' }).fill(hostile);
  await assertAccessible(page);
  assert.deepEqual(movesIn(await downloaded(page, 'Export all as PGN')), [corrected]);
  await page.getByText('Left out 2 games').waitFor();

  await stored(page);
  await page.goBack();
  await page.reload();
  await page.evaluate(() => window.letOn());
  assert.deepEqual(await shownMoves(page), corrected);
  await pileIs(page, /Game 1 of 3 (1 to check, )?1 unreadable/);
  assert.deepEqual(await titles(page), [`1. ${hostile} – ?`, `2. ${hostile}.png`, '3. board.jpg']);
  assert.equal(await page.locator('img[src=x]').count(), 0);
  await page.locator('#pile li', { hasText: 'no table of moves' }).waitFor();
  const pgn = await downloaded(page, 'Export all as PGN');
  assert.deepEqual(movesIn(pgn), [corrected, movesUpTo(20)]);
  assert.ok(pgn.includes('\n[White "<img src=x onerror=alert(1)>\\"] [Site \\"&amp;\\\\ $& {"]\n'), pgn);
  assert.match(pgn, /\*\n\n\[Event /);

  await byKeyboard(page, button(page, 'Next game'));
  await pileIs(page, 'Game 2 of 3');
  assert.deepEqual(await shownMoves(page), movesUpTo(20));
  assert.equal(await page.getByRole('textbox', { name: 'White' }).inputValue(), '');
  await byKeyboard(page, page.getByText('See the pages'));
  await page.getByRole('img', { name: 'Page 1', exact: true }).waitFor();
  await byKeyboard(page, page.locator('#pile summary'));
  await byKeyboard(page, button(page, 'Put the pile away'));
  await byKeyboard(page, button(page, 'Put them away'));
  await page.locator('#pile').waitFor({ state: 'hidden' });
  await openTab(page, 'Library');
  await page.getByText('3 items').waitFor();
});

test('pages and copies are grouped into games by keyboard, and corrections stay', async (context) => {
  const page = await openPile(context, [firstPage, secondPage, fileOf('copy.jpg', sample.bytes), tenMoves]);
  await shownMoves(page);
  await selectPly(page, 1);
  await type(page, 'c5');
  await page.locator('#moves .confirmed').nth(1).waitFor();
  await byKeyboard(page, button(page, 'Next page of game 1'));
  await page.locator('#pile li', { hasText: /copy.jpg.*Reads like game 1/ }).waitFor();
  await byKeyboard(page, page.locator('#pile li', { hasText: 'copy.jpg' }).getByRole('button', { name: 'Other copy' }));
  await pileIs(page, 'Game 1 of 2');
  assert.deepEqual(await shownMoves(page), sample.moves);
  assert.equal(await page.locator('#moves .confirmed').count(), 2);

  await byKeyboard(page, button(page, 'Page 1 of the copy of game 1'));
  await assertAccessible(page);
  await byKeyboard(page, button(page, 'Move'));
  await pileIs(page, 'of 3');
  assert.deepEqual(await titles(page), ['1. first.png', '2. copy.jpg', '3. ten.png']);
  await byKeyboard(page, button(page, 'Page 1 of game 2'));
  await byKeyboard(page, button(page, 'Remove'));
  await byKeyboard(page, button(page, 'Page 2 of game 1'));
  await byKeyboard(page, page.getByLabel('Move it to'), 'End');
  await byKeyboard(page, page.locator('.side-of'), 'End');
  await byKeyboard(page, button(page, 'Move'));
  await button(page, 'Page 1 of the copy of game 2').waitFor();
  assert.deepEqual(await titles(page), ['1. first.png', '2. ten.png']);
  await openTab(page, 'Library');
  await page.getByText('2 items').waitFor();
});

test('pages chosen as one game are split into a pile, and dealt out in twos', async (context) => {
  const page = await openSheet(context, [firstPage, secondPage]);
  assert.deepEqual(await shownMoves(page), sample.moves);
  assert.ok(await page.locator('#pile').isHidden());
  await press(page, 'These pages are separate games');
  await page.getByLabel('Add a pile of games').setInputFiles(tenMoves);
  await pileIs(page, 'of 3');
  await page.getByLabel('Each game has').selectOption('Two pages');
  await press(page, 'Group');
  await pileIs(page, 'of 2');
  await allRead(page);
  assert.deepEqual(movesIn(await downloaded(page, 'Export all as PGN')), [sample.moves, movesUpTo(10)]);
});

test('more pages than a game can have become a pile, and more than a pile holds are refused', async (context) => {
  const page = await openSheet(context, Array(13).fill(tenMoves), holdReadings);
  await pileIs(page, 'Game 1 of 13 12 to read');
  await press(page, 'Review game 9');
  await page.getByText('as soon as it has been read').waitFor();
  await page.evaluate(() => window.letOn());
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await pileIs(page, /Game 9 of 13 \d+ to read/);
  await page.getByLabel('Add a pile of games').setInputFiles(Array(400).fill(fileOf('page.jpg', Buffer.of(0))));
  await page.getByText('A pile holds up to 400 pages').waitFor();
  assert.equal((await titles(page)).length, 13);
});

test('a scanner’s PDF or TIFF gives a game for each page', async (context) => {
  const scans = await Promise.all(
    [twentyMoves, tenMoves].map(({ buffer }) => sharp(buffer).jpeg({ quality: 95 }).toBuffer()),
  );
  const page = await openPile(context, fileOf('scan.PDF', pdfOf(scans)));
  await pileIs(page, 'of 2');
  await allRead(page);
  assert.deepEqual(await titles(page), ['1. scan.PDF, page 1', '2. scan.PDF, page 2']);
  assert.deepEqual(movesIn(await downloaded(page, 'Export all as PGN')), [movesUpTo(20), movesUpTo(10)]);

  const tiff = await scanOf([tenMoves.buffer, twentyMoves.buffer]);
  await page.getByLabel('Add a pile of games').setInputFiles(fileOf('scan.tif', tiff));
  await pileIs(page, 'of 4');
  await allRead(page);
  assert.deepEqual((await titles(page)).slice(2), ['3. scan.tif, page 1', '4. scan.tif, page 2']);
  assert.deepEqual(movesIn(await downloaded(page, 'Export all as PGN')).slice(2), [movesUpTo(10), movesUpTo(20)]);
});

test('a model that does not load holds the queue up, and loses no page', async (context) => {
  const page = await openPile(context, [tenMoves], (phone) =>
    phone.route('**/recogniser.onnx', (route) => route.abort()),
  );
  await alerted(page, /./);
  await pileIs(page, '1 to read');
  await page.context().unrouteAll();
  await press(page, 'Go on reading');
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
});

test('a second window follows the first one’s corrections', async (context) => {
  const page = await openPile(context, [tenMoves]);
  await shownMoves(page);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await shownMoves(second);
  await selectPly(page, 10);
  await press(page, 'End here');
  await second.locator('#game-length', { hasText: /^5 moves/ }).waitFor();
  await second.getByRole('textbox', { name: 'Black' }).fill('Black player');
  await page.getByText('1. ? – Black player').waitFor();
  assert.deepEqual(await shownMoves(page), movesUpTo(5));
});
