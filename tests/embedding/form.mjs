// Fills in the form of two boards and a scoresheet that the examples of the elements have.
import assert from 'node:assert/strict';
import { club, placementOf, sheet, wood } from '../fixtures/samples.mjs';
import { eventually } from '../web/shell.mjs';
import { assertGame } from './results.mjs';

export const field = (page, name) => page.locator(`[name=${name}]`);
export const valueIn = (page, name) => field(page, name).evaluate(({ value }) => value);
export const submit = (page) => page.getByRole('button', { name: 'Submit' }).click();

/** All three are read at once. The second board is then given to Black, and the game a name. */
export async function fillIn(page) {
  await field(page, 'critical').getByLabel('Board photo').setInputFiles(wood.path);
  await field(page, 'final').getByLabel('Board photo').setInputFiles(club.path);
  await field(page, 'game').getByLabel('Scoresheet photos').setInputFiles(sheet.path);
  await field(page, 'final').getByRole('radio', { name: 'Black' }).check();
  await field(page, 'game').getByRole('textbox', { name: 'White' }).fill('Ré & <b>Co');
  await eventually(() => valueIn(page, 'game'), /Co/);
  await eventually(() => valueIn(page, 'final'), / b /);
  await eventually(() => valueIn(page, 'critical'), / w /);
}

export function assertSubmitted({ critical, final, game, ...others }) {
  assert.deepEqual(others, {});
  assert.deepEqual([placementOf(critical), critical.split(' ')[1]], [wood.fen, 'w']);
  assert.deepEqual([placementOf(final), final.split(' ')[1]], [club.fen, 'b']);
  assertGame(game);
  assert.ok(game.includes('[White "Ré & <b>Co"]'), game);
}
