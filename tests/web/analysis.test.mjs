// The analysis board with the real engine, against chess.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { sheet, wood } from '../fixtures/samples.mjs';
import { openApp, readsBoard, readsSheet, says } from './app.mjs';
import { assertAccessible, openPage, usedPage } from './browser.mjs';
import { doubleTap, swipe } from './gestures.mjs';
import { gate, openHost } from './host.mjs';
import { sentText } from './sending.mjs';
import { assertFitsScreen, desktop, eventually, openTab, press, storedEntries } from './shell.mjs';

const addressOf = (query) => `#analysis?${new URLSearchParams(query)}`;
const backRank = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const kingless = '8/8/8/8/8/8/PPP5/K7 w - - 0 1';

const bestLines = (page) => page.getByRole('list', { name: 'Best lines' }).getByRole('button');
const evaluation = (page) => page.getByRole('group', { name: 'Evaluation' });
const square = (page, name) => page.locator(`app-analysis [data-square=${name}]`);
const arrows = (page) =>
  page.locator('[data-arrow]').evaluateAll((all) => all.map(({ dataset }) => dataset.arrow).reverse());
const engines = (page) => page.workers().filter((worker) => worker.url().endsWith('stockfish.wasm.js'));
const shows = (page, pattern) => eventually(() => evaluation(page).innerText(), pattern);
const listed = (page) => page.getByRole('list', { name: 'Moves' }).locator('b').allInnerTexts();
const isAt = (page, name) =>
  page.getByRole('button', { name, exact: true }).and(page.locator('[aria-current=true]')).waitFor();
const sansIn = (text) =>
  text
    .trim()
    .split(/\s+/)
    .slice(1)
    .filter((word) => !/^\d+[.…]$/.test(word));

function played(moves, fen) {
  const game = new Chess(fen);
  for (const move of moves) game.move(move);
  return game;
}

/** Three lines that can be played from there, and an arrow for the first move of each. */
async function assertAdvises(page, fen) {
  await bestLines(page).nth(2).waitFor();
  // In one task, since the engine goes on.
  const { lines, drawn } = await page.locator('app-analysis').evaluate(({ shadowRoot }) => ({
    lines: [...shadowRoot.querySelectorAll('[aria-label="Best lines"] button')].map(({ textContent }) => textContent),
    drawn: [...shadowRoot.querySelector('chesslens-diagram').shadowRoot.querySelectorAll('[data-arrow]')].map(
      ({ dataset }) => dataset.arrow,
    ),
  }));
  const firsts = lines.map((line) => played(sansIn(line), fen).history({ verbose: true })[0]);
  assert.deepEqual(
    drawn.reverse(),
    firsts.map(({ from, to }) => from + to),
  );
}

async function analysing(context, query) {
  const page = await usedPage(context, '#library');
  await openTab(page, 'Library');
  await page.locator('app-analysis').waitFor({ state: 'detached' });
  await page.goto(`./${addressOf(query)}`);
  return page;
}

async function move(page, from, to) {
  for (const name of [from, to]) await square(page, name).tap();
}

async function type(page, text) {
  await page.getByLabel('Type the move').fill(text);
  await page.keyboard.press('Enter');
}

test('a mate in one is found for each side, and the end of a game is named', async (context) => {
  for (const [fen, figure, mate, result] of [
    [backRank, /^#1\s+White mates in 1/, 'a1a8', /^1–0\s+Checkmate/],
    ['r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 9', /^#−1\s+Black mates in 1/, 'a8a1', /^0–1\s+Checkmate/],
  ]) {
    const page = await analysing(context, { fen });
    await shows(page, figure);
    await assertAdvises(page, fen);
    assert.equal((await arrows(page))[0], mate);
    await bestLines(page).first().tap();
    await shows(page, result);
    assert.ok(played(await listed(page), fen).isCheckmate());
    assert.deepEqual([await bestLines(page).count(), await arrows(page)], [0, []]);
  }
  await shows(await analysing(context, { fen: '7k/5Q2/6K1/8/8/8/8/8 b' }), /^½–½\s+Stalemate/);
  await shows(await analysing(context, { fen: '7k/8/6K1/8/8/8/8/6N1 b' }), /^½–½\s+Neither side can mate/);

  const page = await analysing(context, { fen: '7k/8/5K2/8/8/8/8/6R1 b' });
  await shows(page, /White mates/);
  assert.deepEqual(await arrows(page), ['h8h7']);
});

test('in Chess960 the engine castles, and follows a game past castling', async (context) => {
  const page = await analysing(context, { fen: '4rkr1/4p1p1/8/8/8/8/8/1K5R w H - 0 1' });
  await shows(page, /White mates in 1/);
  const mates = async () =>
    (await bestLines(page).allInnerTexts())
      .filter((text) => text.startsWith('#1'))
      .flatMap(sansIn)
      .sort();
  await eventually(mates, ['O-O#', 'Rf1#']);

  await analysing(context, { fen: '6k1/p4ppp/8/8/8/8/8/1R2K2R w HB - 0 1', moves: 'O-O a6' });
  await shows(page, /White mates in 1/);
  assert.equal((await arrows(page))[0], 'b1b8');
});

test('moves are tried on the diagram and by typing, outlast a reload, are sent, and give way to the game', async (context) => {
  const moves = ['e4', 'e5', 'Nf3', 'Nc6'];
  const page = await analysing(context, { moves: moves.join(' '), ply: 1, doubtful: 0 });
  await isAt(page, '1. e4, in doubt');
  const visits = await page.evaluate(() => history.length);
  await swipe(square(page, 'd7'), [0, 90]);
  await move(page, 'c7', 'c4');
  await move(page, 'c7', 'c5');
  await isAt(page, '1… c5, tried');
  await type(page, 'Nf6');
  await page.getByText(/Nf6.* not a legal move/).waitFor();
  await type(page, 'nc3');
  await isAt(page, '2. Nc3, tried');
  await press(page, 'Flip');
  await page.waitForURL(/side=black/);
  assert.equal(await page.evaluate(() => history.length), visits);

  await page.reload();
  await isAt(page, '2. Nc3, tried');
  assert.equal(await page.locator('[data-square]').first().getAttribute('data-square'), 'h1');
  await assertAdvises(page, played(['e4', 'c5', 'Nc3']).fen());
  await assertAccessible(page);
  assert.match(await sentText(page), /\n1\. e4 \{doubtful\} 1\.\.\. c5 2\. Nc3 \*/);

  await doubleTap(bestLines(page).first());
  assert.match(await page.locator('[aria-current=true]').getAttribute('aria-label'), /^2… /);
  await press(page, 'Back to the game');
  await isAt(page, '1. e4, in doubt');
  assert.deepEqual(await listed(page), moves);
  await press(page, 'Back');
  await page.waitForURL(/#library$/);
});

test('stepping quickly never shows an earlier position’s answer, also when the engine is deep in a search', async (context) => {
  const page = await analysing(context, { moves: sheet.moves.join(' '), ply: 14 });
  // On a slow machine its time may be up before it gets so deep.
  await shows(page, /Depth (1[3-9]|\d+$)/);
  await page.locator('app-analysis').evaluate(({ shadowRoot }) => {
    window.seen = [];
    window.watcher = new MutationObserver(() => {
      const lines = [...shadowRoot.querySelectorAll('[aria-label="Best lines"] button')];
      window.seen.push([
        shadowRoot.querySelector('chesslens-diagram').fen,
        lines.map(({ textContent }) => textContent),
      ]);
    });
    window.watcher.observe(shadowRoot, { subtree: true, childList: true, characterData: true });
  });
  let ply = 14;
  for (const by of [1, 12, -3, 1, 1, 20, -1]) {
    for (let step = 0; step < Math.abs(by); step++) await page.keyboard.press(by > 0 ? 'ArrowRight' : 'ArrowLeft');
    ply += by;
    await assertAdvises(page, played(sheet.moves.slice(0, ply)).fen());
  }
  await page.evaluate(() => window.watcher.disconnect());
  for (const [fen, lines] of await page.evaluate(() => window.seen))
    for (const line of lines) played(sansIn(line), fen);
  await page.waitForURL(new RegExp(`ply=${ply}$`));
  await press(page, 'First move');
  await press(page, 'Move after');
  await isAt(page, `1. ${sheet.moves[0]}`);
  await eventually(() => engines(page).length, 1);
});

test('the engine ends when the page is hidden or the screen is left, and a search ends by itself', async (context) => {
  const page = await analysing(context, { moves: 'a3 h6' });
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await shows(page, /Depth \d+…/);
  await setHidden(true);
  await eventually(() => engines(page).length, 0);
  await setHidden(false);
  await eventually(() => engines(page).length, 1);
  await openTab(page, 'Library');
  await eventually(() => engines(page).length, 0);

  await analysing(context, { fen: '7k/8/8/8/8/8/P7/K7 w' });
  await shows(page, /Depth \d+$/);
  await page
    .getByRole('status')
    .getByText(/Best is \w+/)
    .waitFor();
});

test('the board, the lines and the buttons are on view on small phones, and all of it on a desktop', async (context) => {
  const query = { moves: sheet.moves.join(' '), ply: 30 };
  const page = await analysing(context, query);
  for (const [width, height] of [
    [375, 620],
    [360, 740],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await bestLines(page).nth(2).waitFor();
    const parts = [
      evaluation(page),
      page.locator('chesslens-diagram'),
      bestLines(page).nth(2),
      page.locator('chesslens-steps'),
    ];
    let bottom = 0;
    for (const part of parts) {
      const box = await part.boundingBox();
      assert.ok(box.y >= bottom && box.x + box.width <= width, `${part} at ${width}×${height}`);
      bottom = box.y + box.height;
    }
    assert.ok(bottom <= height);
  }
  await openTab(page, 'Library');
  const wide = await openPage(context, undefined, addressOf(query), desktop);
  await bestLines(wide).first().click();
  await wide.getByRole('button', { name: 'Back to the game' }).waitFor();
  await assertFitsScreen(wide);
  await assertAccessible(wide);
});

test('an illegal position never reaches the engine, and an engine that fails can be tried again', async (context) => {
  const host = await openHost(context);
  const page = await openPage(context, undefined, addressOf({ fen: kingless }), { address: host.address });
  const alerts = (text) => page.getByRole('alert').filter({ hasText: text }).waitFor();
  await alerts('Black needs exactly one king.');
  await assertAccessible(page);
  for (const [query, reason] of [
    [{ fen: 'R5k1/8/8/8/8/8/8/K7 w' }, 'The side that is not to move is in check.'],
    [{ fen: '7k/8/8/QQQQ4/QQQQ4/8/PPPPP3/1K6 b' }, 'more pieces'],
    [{ moves: 'e4 e4' }, 'This cannot be analysed.'],
  ]) {
    await page.goto(`./${addressOf(query)}`);
    await alerts(reason);
  }
  assert.deepEqual(
    host.requests.filter((path) => path.includes('stockfish')),
    [],
  );

  host.intercept = (path, response) => path.endsWith('stockfish.wasm') && response.writeHead(404).end();
  await page.goto(`./${addressOf({ fen: backRank })}`);
  await alerts('The engine did not load.');
  await assertAccessible(page);
  const { held, release } = gate();
  host.intercept = (path, response) =>
    path.endsWith('stockfish.wasm.js') && held.then(() => response.writeHead(404).end());
  await press(page, 'Try again');
  await shows(page, /Thinking/);
  release();
  await alerts('The engine did not load.');
  host.intercept = () => {};
  await press(page, 'Try again');
  await shows(page, /White mates in 1/);

  // As it is between two depths of a long search.
  await eventually(() => engines(page).length, 1);
  const [deaf] = engines(page);
  await deaf.evaluate(() => {
    self.onmessage = ({ data }) => {
      self.isSearching ||= data.startsWith('go');
    };
  });
  await move(page, 'a1', 'b1');
  await isAt(page, '1. Rb1, tried');
  await eventually(async () => !engines(page).includes(deaf) || deaf.evaluate(() => self.isSearching), true);
  await move(page, 'h7', 'h6');
  await isAt(page, '1… h6, tried');
  await assertAdvises(page, played(['Rb1', 'h6'], backRank).fen());

  await engines(page)
    .at(-1)
    .evaluate(() => {
      setTimeout(() => {
        throw new WebAssembly.RuntimeError('unreachable');
      });
    });
  await alerts('The engine stopped.');
  await press(page, 'Try again');
  await type(page, 'Rb2');
  await isAt(page, '2. Rb2, tried');
  await assertAdvises(page, played(['Rb1', 'h6', 'Rb2'], backRank).fen());
  const terms = await page
    .getByRole('link', { name: 'GPL 3' })
    .evaluate(async ({ href }) => (await fetch(href)).text());
  assert.match(terms, /GNU GENERAL PUBLIC LICENSE\s+Version 3/);
});

test('with the server stopped, a photo is read and its best move shown, and trying moves changes nothing that was scanned', async (context) => {
  const host = await openHost(context);
  const page = await openApp(context, host, undefined, { hash: '#library' });
  await says(page, 'Ready offline');
  await host.stop();
  await page.reload();
  for (const [read, label, items] of [
    [() => readsBoard(page, wood), 'FEN', 1],
    [() => readsSheet(page), 'PGN', 2],
  ]) {
    await read();
    const field = page.getByLabel(label, { exact: true });
    const notation = await field.inputValue();
    await eventually(async () => (await storedEntries(page)).filter(({ due }) => !due).length, items);
    const [stored, address] = [await storedEntries(page), page.url()];

    await press(page, 'Analyse');
    await bestLines(page).first().waitFor();
    await assertAdvises(
      page,
      label === 'FEN' ? notation : await page.locator('chesslens-diagram').evaluate(({ fen }) => fen),
    );
    await bestLines(page).last().tap();
    await page.waitForURL(/tried=/);
    await press(page, 'Back');
    await page.waitForURL(address);
    await eventually(() => field.inputValue(), notation);
    assert.deepEqual(await storedEntries(page), stored);
  }
});
