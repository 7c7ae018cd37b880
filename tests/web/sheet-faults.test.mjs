// Sheets that are not one clean legal game, and pages that belong together, in the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { sheet as sample } from '../fixtures/samples.mjs';
import { assertAccessible, usedPage } from './browser.mjs';
import { openReleasedLibrary } from './library.mjs';
import { allRead, exported, headingIs, movesIn, titlesAre } from './pile.mjs';
import { selectPly, shownMoves, type } from './review.mjs';
import { games, piled } from './round.mjs';
import { fileOf, firstPage, movesUpTo, secondPage, twentyMoves } from './sheets.mjs';
import { button, eventually, press, stepButton, storedEntries } from './shell.mjs';

/** In the page that the last test left, with no pile. */
async function open(context, input, files) {
  const page = await usedPage(context, '#scoresheet');
  await page.goto('./#scoresheet');
  await page.getByRole('heading', { level: 1, name: /^(Snap|Pile)/ }).waitFor();
  if (await button(page, 'Put the pile away').isVisible()) await press(page, 'Put the pile away');
  await headingIs(page, 'Snap');
  await page.getByLabel(input).setInputFiles(files);
  return page;
}

test('a gap and an illegal move are each shown at their ply, until that is settled', async (context) => {
  const { moves } = piled(1).data.sheet;
  const faultAt = (warning, ply, text) => [{ warning, ply, cell: moves[ply].cell, text }];
  const gap = { moves: moves.slice(0, 12), firstUnread: moves[12].cell, faults: faultAt('moves-missing', 12, '') };
  const slip = { doubtful: [14], warnings: ['illegal-move'], faults: faultAt('illegal-move', 14, 'Nf6') };
  const stored = [piled(1, { ...gap, warnings: ['stopped-early', 'moves-missing'] }), piled(2, slip)];
  const page = await openReleasedLibrary(context, stored, '#scoresheet');
  await page.getByText('6 moves, 1 doubt, moves missing').waitFor();
  await press(page, 'Doubts');
  const illegal = page.getByText('8. is written as “Nf6”, which is not legal there. The later moves point to Qxd4');
  await illegal.waitFor();
  await assertAccessible(page);

  await press(page, 'Review game 1');
  await page.getByRole('status').getByText('Moves missing').waitFor();
  await page.getByText('At move 7. the sheet has ticks or blanks').waitFor();
  assert.equal(await page.getByText('could not be followed').count(), 0);
  await type(page, 'Qd2');
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  assert.equal(await page.getByText('ticks or blanks').count(), 0);

  await press(page, 'Next game');
  await illegal.waitFor();
  await selectPly(page, 0);
  await press(page, 'Go to 8.');
  await page.getByRole('status').getByText('Illegal as written').waitFor();
  await assertAccessible(page);
  await press(page, '✓ Qxd4');
  await illegal.waitFor({ state: 'hidden' });
});

test('a blank back is named and removed, and a copy of another game becomes a game of its own', async (context) => {
  const back = await sharp({ create: { width: 340, height: 680, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  const page = await open(context, 'Scoresheet photos', [twentyMoves, fileOf('back.png', back)]);
  await page.getByText('Nothing was read from page 2').waitFor();
  await press(page, 'Remove it');
  await page.getByText('Nothing was read').waitFor({ state: 'hidden' });
  await page.getByLabel('Add the opponent’s copy').setInputFiles(games[1].file);
  await page.getByText('The opponent’s copy is of another game').waitFor();
  assert.deepEqual(await shownMoves(page), movesUpTo(20));
  await press(page, 'Make it a game of its own');
  await press(page, 'Back to the pile');
  await titlesAre(page, ['1. twenty.png', '2. 2.jpg']);
});

test('pages and copies are proposed as games, and joined only when the user agrees', async (context) => {
  const other = games[1].file;
  const page = await open(context, 'Add a pile of games', [
    firstPage,
    secondPage,
    other,
    { ...other, name: 'copy.jpg' },
  ]);
  await page.getByText('1 and 2 are one game’s pages').waitFor();
  await page.getByText('4 is the other copy of 3').waitFor();
  await headingIs(page, 'Pile of 4');
  await assertAccessible(page);
  await press(page, 'Keep apart 3 and 4');
  await page.getByText('4 is the other copy of 3').waitFor({ state: 'detached' });
  await eventually(async () => (await storedEntries(page)).some(({ id }) => id === 'round'), true);
  await page.reload();
  await page.getByText('1 and 2 are one game’s pages').waitFor();
  await press(page, 'Join them');
  await titlesAre(page, ['1. first.png', '2. 2.jpg', '3. copy.jpg']);
  await allRead(page);
  assert.deepEqual(movesIn(await exported(page))[0], sample.moves);
  await stepButton(page, 'Undo').click();
  await headingIs(page, 'Pile of 4');
});
