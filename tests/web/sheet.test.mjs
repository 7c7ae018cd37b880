import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { sheetLabels } from '../../scripts/data.mjs';
import { needsData, sheet as sample, wood } from '../fixtures/samples.mjs';
import { openTab, press, replayed } from './recording.mjs';
import { goOnWithSheet, movesUpTo, openSheet, selectPly, shownMoves, tenMoves, type } from './sheets.mjs';

test('a real sheet is corrected, tagged and downloaded', needsData, async (context) => {
  const { path, moves } = sheetLabels().find(({ file }) => file === 'bamberg.jpg');
  const page = await goOnWithSheet(context, path);
  await shownMoves(page);
  await selectPly(page, 2);
  await type(page, 'Sf3');
  assert.deepEqual((await shownMoves(page)).slice(0, 3), [...moves.slice(0, 2), 'Nf3']);
  for (const [ply, san] of [...moves, undefined].entries()) {
    if ((await shownMoves(page))[ply] === san) continue;
    await selectPly(page, ply);
    await (san ? type(page, san) : press(page, 'End here'));
  }
  await page.getByRole('textbox', { name: 'White' }).fill('Ø <b>$& \\');
  await page.getByLabel('Date').fill('2023-07-30');
  await page.getByLabel('Result').selectOption('0-1');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  const pgn = new TextDecoder().decode(readFileSync(await download.path()));
  assert.deepEqual(replayed(pgn).history(), moves);
  assert.equal(download.suggestedFilename(), '2023-07-30-Ø-b-.pgn');
  for (const tag of ['[White "Ø <b>$& \\\\"]', '[Date "2023.07.30"]', '[Result "0-1"]'])
    assert.ok(pgn.includes(tag), tag);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test('a move is fixed by a tap or on the board, and the fix can be undone', async (context) => {
  const page = await goOnWithSheet(context, sample.path);
  assert.deepEqual(await shownMoves(page), sample.moves);
  assert.equal(await page.locator('#moves canvas').count(), 80);
  await page.locator('#moves canvas').last().scrollIntoViewIfNeeded();
  await page.waitForFunction(() => {
    const ink = document.querySelectorAll('#moves canvas')[79];
    return new Set(ink.getContext('2d').getImageData(0, 0, ink.width, ink.height).data).size > 50;
  });
  assert.match(
    await page.getByRole('link', { name: 'Open on Lichess' }).getAttribute('href'),
    new RegExp(`/analysis/pgn/${sample.moves.slice(0, 4).join('_')}_`),
  );

  await selectPly(page, 79);
  const alternative = await page.locator('#choices button').nth(1).textContent();
  await page.locator('#choices button').nth(1).click();
  assert.equal((await shownMoves(page))[79], alternative);
  await press(page, 'Undo');

  await selectPly(page, 0);
  await type(page, 'e5');
  await page.getByText('"e5" is not a legal move').waitFor();
  for (const square of ['b1', 'a3']) await page.locator(`#sheet-board [data-square=${square}]`).tap();
  assert.equal((await shownMoves(page))[0], 'Na3');
  await page.getByRole('button', { name: /Next doubt/ }).click();
  assert.match(await page.locator('#moves [aria-current=true]').getAttribute('class'), /doubtful/);
  await press(page, 'Undo');
  assert.deepEqual(await shownMoves(page), sample.moves);
});

test('a wrong photo, the other tab and a second copy all keep the corrections', async (context) => {
  const page = await goOnWithSheet(context, sample.path);
  await shownMoves(page);
  await selectPly(page, 0);
  await type(page, 'h3');
  await shownMoves(page);
  await page.getByLabel('Scoresheet photos').setInputFiles(wood.path);
  assert.match(await page.getByRole('alert').textContent(), /no table of moves/);
  for (const name of ['Board', 'Scoresheet']) await page.getByRole('link', { name, exact: true }).click();
  await page.getByLabel('Add the opponent’s copy').setInputFiles(sample.path);
  assert.equal((await shownMoves(page))[0], 'h3');
});

test('Undo leads back from a new game to the last, and a reload comes back to it', async (context) => {
  const page = await goOnWithSheet(context, tenMoves);
  await shownMoves(page);
  await selectPly(page, 10);
  await press(page, 'End here');
  assert.deepEqual(await shownMoves(page), movesUpTo(5));
  await page.getByLabel('Scoresheet photos').setInputFiles(tenMoves);
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await press(page, 'Undo');
  await page.locator('#game-length', { hasText: /^5 moves/ }).waitFor();
  await page.reload();
  assert.deepEqual(await shownMoves(page), movesUpTo(5));
});

test('a learned hand outlasts a reload, until it is forgotten', async (context) => {
  const page = await openSheet(context, sample.path);
  await press(page, 'Learn my handwriting');
  await page.getByText('Learned.').waitFor();
  await page.reload();
  await press(page, 'Sample: a game of forty moves');
  assert.deepEqual(await shownMoves(page), sample.moves);
  await press(page, 'Forget it');
  await page.getByText('forgotten').waitFor();
  await page.reload();
  await openTab(page, 'Library');
  await page.locator('.tally', { hasText: '2 items' }).waitFor();
  assert.equal(await page.locator('#library-view li', { hasText: 'My handwriting' }).count(), 0);
});
