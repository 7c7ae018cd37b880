// The Send sheet, opened from the analysis board, which takes any position or game from its address.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { assertAccessible, openPage, usedPage } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import { closeSend, openSend, sendSheet, sentAddress, sentFile, sentText } from './sending.mjs';
import { desktop, eventually } from './shell.mjs';

// These are over, so the engine has nothing to search.
const stalemate = '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1';
const foolsMate = ['f3', 'e5', 'g4', 'Qh4#'];

async function analysing(context, query) {
  const page = await usedPage(context, '#analysis?moves=f3+e5+g4+Qh4');
  await page.goto(`./#analysis?${new URLSearchParams(query)}`);
  await page.getByText(query.fen ? 'Stalemate' : 'Checkmate', { exact: true }).waitFor();
  return page;
}

const button = (page, name) => sendSheet(page).getByRole('button', { name, exact: true });
const closed = (page) => sendSheet(page).waitFor({ state: 'detached' });

test('a position is linked, copied, and saved as PGN and EPD with its doubts', async (context) => {
  const page = await analysing(context, { fen: stalemate, doubtful: 'f7' });
  const sheet = await openSend(page);
  await sheet.getByText('This position still has doubts').waitFor();
  const { x, y, width, height } = await sheet.boundingBox();
  assert.deepEqual([x, width, Math.round(y + height)], [0, 390, 844]);
  await assertAccessible(page);
  assert.equal(
    await sentAddress(page, 'Lichess'),
    `https://lichess.org/analysis/standard/${stalemate.replaceAll(' ', '_')}`,
  );
  assert.equal(new URL(await sentAddress(page, 'Chess.com')).searchParams.get('fen'), stalemate);
  assert.equal(await sentText(page), stalemate);

  const [pgn, epd, game] = [await sentFile(page, 'PGN'), await sentFile(page, 'EPD'), new Chess()];
  game.loadPgn(pgn.text);
  assert.deepEqual([pgn.name, game.fen(), game.getComment()], ['Position.pgn', stalemate, 'doubtful: check f7']);
  assert.deepEqual(
    [epd.name, epd.text],
    ['Position.epd', '7k/5Q2/6K1/8/8/8/8/8 b - - c0 "doubtful: check f7"; id "Position";\n'],
  );
});

test('a game is saved and copied as PGN, and its EPD is its last position', async (context) => {
  const page = await analysing(context, { moves: foolsMate.join(' ') });
  assert.equal(await (await openSend(page)).getByText('doubts').count(), 0);
  const [pgn, game] = [await sentFile(page, 'PGN'), new Chess()];
  game.loadPgn(pgn.text);
  assert.deepEqual([pgn.name, game.history()], ['game.pgn', foolsMate]);
  assert.equal(await sentText(page), pgn.text);
  assert.ok((await sentFile(page, 'EPD')).text.startsWith(game.fen().split(' ').slice(0, 4).join(' ')));
});

test('a double tap opens one sheet and takes nothing from it, and a tap beside it or Back closes it', async (context) => {
  const page = await analysing(context, { moves: foolsMate.join(' '), side: 'black' });
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await doubleTap(page.getByRole('button', { name: 'Send' }));
  await button(page, 'Copy').waitFor();
  assert.deepEqual([await page.locator('app-send').count(), downloads], [1, []]);
  await eventually(() => page.touchscreen.tap(200, 20).then(() => sendSheet(page).count()), 0);

  await page.goto('./#library');
  await page.goto('./#analysis?moves=f3+e5+g4+Qh4');
  await openSend(page);
  await page.evaluate(() => {
    location.replace(`${location.hash}&side=black`);
    return new Promise((resolve) => addEventListener('hashchange', () => resolve(), { once: true }));
  });
  assert.ok(await sendSheet(page).isVisible());
  await page.goBack();
  await closed(page);
});

/** A share sheet that notes what it gets. Like Chromium's, it can say yes to any file and then refuse it. */
function standInForSharing(isChromium) {
  if (!isChromium) delete Navigator.prototype.userAgentData;
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files, ...words }) => {
    window.shared.push({ ...words, ...(files && { files: files.map(({ name }) => name) }) });
    if (window.refusal) throw new DOMException('No', window.refusal);
  };
}

const lastShared = (page) => page.evaluate(() => window.shared.at(-1));
const refuseWith = (page, refusal) =>
  page.evaluate((refusal) => Object.assign(window, { refusal }) && undefined, refusal);

test('Chromium shares a position with its link, and a game as text', async (context) => {
  const prepare = (phone) => phone.addInitScript(standInForSharing, true);
  const page = await openPage(context, prepare, `#analysis?fen=${stalemate}`, desktop);
  const url = await sentAddress(page, 'Lichess');
  const { y, height } = await (await openSend(page)).boundingBox();
  assert.ok(Math.abs(y + height / 2 - 450) < 2);
  await refuseWith(page, 'AbortError');
  await button(page, 'Share').press('Enter');
  assert.deepEqual(await lastShared(page), { text: stalemate, url });
  assert.equal(await sendSheet(page).getByRole('alert').count(), 0);
  await closeSend(page);

  await refuseWith(page, undefined);
  await page.goto('./#analysis?moves=f3+e5+g4+Qh4');
  await page.getByText('Checkmate', { exact: true }).waitFor();
  const text = await sentText(page);
  await openSend(page);
  await button(page, 'Share').click();
  await closed(page);
  assert.deepEqual(await lastShared(page), { text });
});

test('other browsers share a game as a file, or as text if that is refused; with no clipboard the text is shown', async (context) => {
  const page = await openPage(
    context,
    (phone) => phone.addInitScript(standInForSharing, false),
    '#analysis?moves=f3+e5+g4+Qh4',
  );
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await refuseWith(page, 'NotAllowedError');
  const sheet = await openSend(page);
  await button(page, 'Copy').tap();
  const text = await sheet.getByRole('textbox').inputValue();
  assert.match(text, /2\. g4 Qh4# 0-1/);

  await button(page, 'Share').tap();
  await sheet.getByText('Tap Share again').waitFor();
  assert.deepEqual(await lastShared(page), { files: ['game.pgn'] });
  await assertAccessible(page);
  await refuseWith(page, undefined);
  await button(page, 'Share').tap();
  await closed(page);
  assert.deepEqual(await lastShared(page), { text });
});
