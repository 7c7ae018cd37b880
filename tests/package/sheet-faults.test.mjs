// Sheets that are not one clean game on pages in order.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { dataFolder } from '../../scripts/data.mjs';
import { withCellsCovered } from '../../scripts/evaluate/sheets/missing.mjs';
import { needsData, sheet as sample } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());
const whole = await reader.readScoresheet(sample.path);
const sansOf = ({ moves }) => moves.map(({ san }) => san);
const { width, height } = await sharp(sample.bytes).metadata();
const cutOut = (region) =>
  sharp(sample.bytes)
    .extract({ left: 0, top: 0, width, height, ...region })
    .toBuffer();
const blank = await sharp({ create: { width: 60, height: 80, channels: 3, background: 'white' } })
  .png()
  .toBuffer();

test('ticked rows stop the game at their first cell, until the user gives their moves', async () => {
  const cells = whole.moves.slice(20, 26).map(({ cell }) => cell.quad.flat());
  let sheet = await reader.readScoresheet(await withCellsCovered(sample.bytes, cells, 'ticked'));
  assert.deepEqual([sansOf(sheet), sheet.warnings], [sample.moves.slice(0, 20), ['stopped-early', 'moves-missing']]);
  assert.deepEqual(sheet.faults, [{ warning: 'moves-missing', ply: 20, cell: sheet.firstUnread, text: '' }]);
  assert.ok(Math.hypot(...sheet.firstUnread.quad[0].map((value, axis) => value - cells[0][axis])) < 8);
  for (let ply = 20; ply < 26; ply++) sheet = await reader.correctScoresheet(sheet, { ply, san: sample.moves[ply] });
  assert.deepEqual([sansOf(sheet), sheet.warnings, sheet.faults, sheet.result], [sample.moves, [], [], '1/2-1/2']);
});

test('halves that overlap, given in the wrong order with a blank page, give the game', async () => {
  const rowTop = (ply) => Math.round(whole.moves[ply].cell.quad[0][1]);
  const top = await cutOut({ height: rowTop(24) });
  const bottom = await cutOut({ top: rowTop(16), height: height - rowTop(16) });
  const sheet = await reader.readScoresheet([bottom, blank, top]);
  assert.deepEqual([sansOf(sheet), sheet.warnings, sheet.skippedPages], [sample.moves, ['page-skipped'], [1]]);
  assert.deepEqual([sheet.moves[0].cell.page, sheet.moves[30].cell.page], [2, 0]);
  const confirmed = await reader.correctScoresheet(sheet, { ply: 0, san: sample.moves[0] });
  assert.deepEqual([confirmed.warnings, confirmed.skippedPages], [['page-skipped'], [1]]);
});

test('a copy of another game is set aside, and a pile is grouped without it', async () => {
  const otherGame = new URL('../fixtures/chess960.png', import.meta.url);
  const sheet = await reader.readScoresheet(sample.path, { otherCopy: otherGame });
  assert.deepEqual([sansOf(sheet), sheet.warnings], [sample.moves, ['copies-differ']]);

  const cut = Math.round(whole.moves[1].cell.quad[1][0]) + 4;
  const pile = [await cutOut({ width: cut }), otherGame, await cutOut({ left: cut - 8, width: width - cut + 8 })];
  const sheets = await Promise.all(pile.map((page) => reader.readScoresheet(page)));
  assert.deepEqual(await reader.groupScoresheets([...sheets, whole]), [
    { pages: [0, 2], otherCopy: [3] },
    { pages: [1], otherCopy: [] },
  ]);
  assert.deepEqual(await reader.groupScoresheets([]), []);
  for (const bad of [whole, [{}], [{ state: { ...whole.state, copies: [] } }]])
    await assert.rejects(reader.groupScoresheets(bad), { code: 'invalid-argument' });
  await assert.rejects(reader.groupScoresheets(Array(501).fill(whole)), { code: 'too-large' });
});

test('a move list in a screenshot, and a page of print, are no scoresheets', needsData, async () => {
  for (const file of ['desktop-lichess-02.jpg', 'desktop-lichess-07.jpg', 'several-print-02.jpg'])
    await assert.rejects(reader.readScoresheet(join(dataFolder, 'diagrams/dev', file)), { code: 'no-scoresheet' });
});

test('descriptive notation is refused by its name', needsData, async () => {
  const refusal = { code: 'no-scoresheet', message: /descriptive notation/ };
  await assert.rejects(reader.readScoresheet(join(dataFolder, 'faults/descriptive.png')), refusal);
});
