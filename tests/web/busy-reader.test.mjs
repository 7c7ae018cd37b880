// The reader writes each FEN and PGN, and may be busy with a picture for seconds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSetUp, put, shownFen } from './board-editing.mjs';
import { holdCalls } from './held-calls.mjs';
import { openRow } from './library.mjs';
import { closeSend, sendSheet, sentFile } from './sending.mjs';
import { openSheet, shownMoves, tenMoves } from './sheets.mjs';
import { button, eventually, openTab, storedEntries } from './shell.mjs';

/** The edit is on disk, and its notation is still to come. */
const isDue = (page) => eventually(async () => (await storedEntries(page)).some(({ due }) => due), true);

async function exported(page) {
  await page
    .getByRole('listitem')
    .getByRole('button', { name: /^Send / })
    .tap();
  await sendSheet(page).waitFor();
  return (await sentFile(page, 'PGN')).text;
}

const fenWith = (rank) => `rnbqkbnr/pppppppp/8/8/${rank}/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`;

test('a FEN that comes late is never older than the diagram, and a reload loses no edit', async (context) => {
  const page = await openSetUp(context);
  const letGo = await holdCalls(page, 'describePosition', 2);
  await put(page, 'a4', 'white knight');
  await put(page, 'b4', 'black knight');
  await button(page, 'Copy').tap();
  await button(page, 'Send').tap();
  await sendSheet(page).waitFor();
  assert.equal(await sendSheet(page).getByRole('link').count(), 0);
  await letGo();
  const address = await sendSheet(page).getByRole('link', { name: 'Open on Lichess' }).getAttribute('href');
  assert.ok(address.includes(fenWith('Nn6').replaceAll(' ', '_')), address);
  await closeSend(page);
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), fenWith('Nn6'));
  assert.equal(await shownFen(page), fenWith('Nn6'));

  await holdCalls(page, 'describePosition', 2);
  await put(page, 'c4', 'white bishop');
  await openTab(page, 'Library');
  await isDue(page);
  await page.reload();
  await page.getByRole('searchbox').fill(fenWith('NnB5'));
  await openRow(page, 'Position');
  assert.equal(await shownFen(page), fenWith('NnB5'));
});

test('a PGN that comes late has the latest names, also in the library after a reload', async (context) => {
  const page = await openSheet(context, tenMoves);
  await shownMoves(page);
  const name = (side, text) => page.getByRole('textbox', { name: side }).fill(text);
  const letGo = await holdCalls(page, 'writePgn', 2);
  for (const text of ['M', 'Mü', 'Müller']) await name('White', text);
  await button(page, 'Send').tap();
  await sendSheet(page).waitFor();
  await letGo();
  const { bytes } = await sentFile(page, 'PGN');
  assert.deepEqual([...bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  assert.match(bytes.toString(), /\[White "Müller"\]/);
  await openTab(page, 'Library');
  assert.match(await exported(page), /\[White "Müller"\]/);

  await openTab(page, 'Scoresheet');
  await holdCalls(page, 'writePgn', 2);
  await name('Black', 'Player two');
  await openTab(page, 'Library');
  await isDue(page);
  await page.reload();
  assert.match(await exported(page), /\[White "Müller"\]\n\[Black "Player two"\]/);
});
