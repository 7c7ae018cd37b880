// The reader writes each FEN and PGN, and may be busy with a picture for seconds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, openSetUp, put, shownFen } from './board-editing.mjs';
import { downloaded, openTab } from './recording.mjs';
import { openSheet, shownMoves, stored, tenMoves } from './sheets.mjs';

/** Calls of that method wait from now on. What it resolves to lets them go, the latest first. */
async function holdCalls(page, method) {
  await page.evaluate((method) => {
    const [{ postMessage }, held] = [Worker.prototype, []];
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = () => postMessage.call(this, message, ...rest);
      if (message.argumentList?.[0]?.value?.name === method) held.unshift(send);
      else send();
    };
    window.letGo = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
      return held.length;
    };
  }, method);
  return async () => assert.ok((await page.evaluate(() => window.letGo())) >= 2, 'some calls were held');
}

const fenWith = (rank) => `rnbqkbnr/pppppppp/8/8/${rank}/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`;

test('a FEN that comes late is never older than the diagram, and a reload loses no edit', async (context) => {
  const page = await openSetUp(context);
  const letGo = await holdCalls(page, 'describePosition');
  await put(page, 'a4', 'white knight');
  await put(page, 'b4', 'black knight');
  await button(page, 'Copy').tap();
  assert.equal(await page.locator('#lichess').getAttribute('href'), 'https://lichess.org/analysis');
  await letGo();
  await button(page, 'Copied').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), fenWith('Nn6'));
  assert.equal(await shownFen(page), fenWith('Nn6'));

  await holdCalls(page, 'describePosition');
  await put(page, 'c4', 'white bishop');
  await stored(page);
  await page.reload();
  await page.getByRole('searchbox').fill(fenWith('NnB5'));
  await page.locator('#library-view [name=open]').tap();
  assert.equal(await shownFen(page), fenWith('NnB5'));
});

test('a PGN that comes late has the latest names, also in the library after a reload', async (context) => {
  const page = await openSheet(context, tenMoves);
  await shownMoves(page);
  const name = (side, text) => page.getByRole('textbox', { name: side }).fill(text);
  const letGo = await holdCalls(page, 'writePgn');
  for (const text of ['M', 'Mü', 'Müller']) await name('White', text);
  const saving = downloaded(page, 'Download', {});
  await page.locator('.download:focus').waitFor();
  await letGo();
  const bytes = await saving;
  assert.deepEqual([...bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  assert.match(bytes.toString(), /\[White "Müller"\]/);
  await openTab(page, 'Library');
  assert.match(await downloaded(page, 'Export 1 game as PGN'), /\[White "Müller"\]/);

  await openTab(page, 'Scoresheet');
  await holdCalls(page, 'writePgn');
  await name('Black', 'Player two');
  await stored(page);
  await page.reload();
  assert.match(await downloaded(page, 'Export 1 game as PGN'), /\[White "Müller"\]\n\[Black "Player two"\]/);
});
