import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './browser.mjs';
import { backUp, deleteRow, openRow, restore } from './library.mjs';
import {
  alerted,
  frames,
  isAtFirstPage,
  moves,
  movesAre,
  openTab,
  replayed,
  startRecording,
  stateIs,
  storedGamesAre,
  storedRecordings,
} from './recording.mjs';
import { sentFile } from './sending.mjs';
import { eventually, press, stepButton, toast } from './shell.mjs';

async function nameWhite(page, name) {
  await page.getByRole('textbox', { name: 'White' }).fill(name);
  await eventually(async () => (await storedRecordings(page)).some(({ title }) => title === `${name} – ?`), true);
}

test('a recorded game is viewed while another runs, is not changed by that, and goes on', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await nameWhite(page, 'Ana');
  await playTo(2);
  await press(page, 'Stop');
  await stateIs(page, 'Stopped');
  await openTab(page, 'Library');
  await eventually(async () => (await storedRecordings(page))[0].unfinished, false);
  const backup = await backUp(page);
  await openTab(page, 'Record');
  await press(page, 'New game');
  camera.show(frames[0]);
  await press(page, 'Start the camera');
  await stateIs(page, 'White to move');
  await nameWhite(page, 'Bo');
  const storedOfAna = async () => (await storedRecordings(page)).find(({ title }) => title.startsWith('Ana'));
  const before = await storedOfAna();

  await openRow(page, 'Ana');
  await page.getByText('Another game is being recorded').waitFor();
  await page.reload();
  await movesAre(page, moves.slice(0, 2));
  await press(page, 'First move');
  await press(page, 'Flip');
  await assertAccessible(page);
  camera.show(frames[1]);
  await storedGamesAre(page, moves.slice(0, 2), moves.slice(0, 1));
  assert.deepEqual(await storedOfAna(), before);
  await openTab(page, 'Library');
  await restore(page, backup, 'Restored 0 items');

  await openRow(page, 'Ana');
  await page.getByLabel('Event').fill('Club night');
  await page.getByRole('link', { name: 'Go to it' }).click();
  await stateIs(page, 'Recording 1. e4');
  await press(page, 'Stop');
  await openRow(page, 'Ana');
  camera.show(frames[2]);
  await press(page, 'Resume');
  await stateIs(page, 'Recording');
  camera.show(frames[3]);
  await storedGamesAre(page, moves.slice(0, 3), moves.slice(0, 1));
  const current = (await storedRecordings(page)).filter((item) => item.current);
  assert.deepEqual(
    current.map(({ data }) => data.tags.Event),
    ['Club night'],
  );
});

test('a recording that is deleted, running or broken off, stays deleted', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await nameWhite(page, 'Ana');
  await playTo(1);
  const address = page.url();
  await deleteRow(page, 'Ana – ?');
  await page.waitForFunction(() => window.tracks[0].readyState === 'ended');
  await storedGamesAre(page);
  await stepButton(page, 'Undo').click();
  await openTab(page, 'Record');
  await stateIs(page, 'Recording 1. e4');
  await playTo(2);

  const later = await page.context().newPage();
  await page.close();
  await later.goto('./#library');
  await deleteRow(later, 'Ana – ?');
  await openTab(later, 'Record');
  camera.show(frames[0]);
  await press(later, 'Start the camera');
  await press(later, 'New game');
  await isAtFirstPage(later);
  await later.goto(address);
  await toast(later, 'no longer in the library').waitFor();
  await isAtFirstPage(later);
  await storedGamesAre(later);

  // One that comes back while another is recorded does not return to the recorder, where a reload might resume it.
  await press(later, 'Start the camera');
  await stateIs(later, 'White to move');
  await later.goto('./#library/changes');
  await press(later.getByRole('list', { name: 'Changes' }), 'Undo: Deleted “Ana – ?”');
  const standing = ({ title, current, data }) => [title, Boolean(current), data.active];
  await eventually(
    async () => (await storedRecordings(later)).map(standing).sort(),
    [
      ['', true, true],
      ['Ana – ?', false, false],
    ],
  );
});

test('a second window takes the game over, and neither writes over the other', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await playTo(1);
  const second = await page.context().newPage();
  await second.goto('./#library');
  await openRow(second, 'Recorded game');
  await stateIs(second, 'Open in another window');
  await playTo(2);
  await movesAre(second, moves.slice(0, 2));

  await second.goto('./');
  await stateIs(page, 'Open in another window');
  await stateIs(second, 'Recording');
  await nameWhite(second, 'Ana');
  camera.show(frames[3]);
  await movesAre(second, moves.slice(0, 3));
  await press(page, 'Use it here');
  await stateIs(second, 'Open in another window');
  await stateIs(page, 'Recording 2. Nf3');
  await playTo(4);
  assert.equal(await page.getByRole('textbox', { name: 'White' }).inputValue(), 'Ana');
  await storedGamesAre(page, moves.slice(0, 4));

  await deleteRow(second, 'Ana – ?');
  await isAtFirstPage(page);
  await storedGamesAre(page);
});

test('with storage full or forbidden, the page says so and records', async (context) => {
  const faults = [
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    },
    () => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        });
      }
    },
  ];
  for (const fault of faults) {
    const { page, playTo } = await startRecording(context, (phone) => phone.addInitScript(fault));
    await playTo(1);
    await alerted(page, /storage is full|does not let chesslens store/);
    await press(page, 'Stop');
    await press(page, 'New game');
    await openRow(page, 'Recorded game');
    assert.deepEqual(replayed((await sentFile(page, 'PGN')).text).history(), moves.slice(0, 1));
    await page.close();
  }
});
