// The page when storage is full or forbidden.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { wood } from '../fixtures/samples.mjs';
import { assertAccessible, openPage } from './browser.mjs';
import {
  alerted,
  backUp,
  backupOf,
  chooseBackup,
  deleteRow,
  fixture,
  itemOf,
  linesIn,
  openRow,
  restore,
  rowOf,
} from './library.mjs';
import { fileOf, movesUpTo, openSheet, shownMoves, tenMoves } from './sheets.mjs';
import { openTab } from './shell.mjs';
import { blankPage, limitStorage } from './store.mjs';

async function openWithQuota(context, quotaSize, hash) {
  const page = await openPage(context, undefined, blankPage);
  const makeRoom = await limitStorage(page, quotaSize);
  await page.goto(`./${hash}`);
  return { page, makeRoom };
}

test('with storage forbidden, the page says so, reads, and still makes a backup', async (context) => {
  const forbid = (phone) =>
    phone.addInitScript(() => {
      Object.defineProperty(window, 'indexedDB', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    });
  const page = await openSheet(context, tenMoves, forbid);
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
  await page.getByText('does not let chesslens store anything').waitFor();
  await assertAccessible(page);
  await openTab(page, 'Library');
  assert.equal(linesIn(await backUp(page))[1].title, 'ten.png');
  await chooseBackup(page, fixture);
  await alerted(page, /does not let.*Nothing was changed/);
});

test('with storage full, the page says so and reads, and stores the game once there is room', async (context) => {
  const { page, makeRoom } = await openWithQuota(context, 60_000, '#scoresheet');
  await page.getByLabel('Add a pile of games').setInputFiles([tenMoves, fileOf('board.jpg', wood.bytes)]);
  await page.getByText('1 unreadable').waitFor();
  await page.getByText('storage is full').waitFor();
  await openRow(page, 'ten.png');
  assert.deepEqual(await shownMoves(page), movesUpTo(10));

  await makeRoom();
  await deleteRow(page, 'board.jpg');
  await page.getByText('storage is full').waitFor({ state: 'hidden' });
  await page.reload();
  await rowOf(page, 'ten.png').getByRole('link').click();
  assert.deepEqual(await shownMoves(page), movesUpTo(10));
});

test('a restore that fills the storage says how far it came, and the next one adds the rest', async (context) => {
  const { page, makeRoom } = await openWithQuota(context, 1_000_000, '#library');
  const large = {
    ...itemOf('position'),
    files: [{ type: 'image/jpeg', base64: randomBytes(2_000_000).toString('base64') }],
  };
  const backup = backupOf([itemOf('recording'), large]);
  await chooseBackup(page, backup);
  await alerted(page, /storage is full.*Only 1 of 2 items were restored/);
  await makeRoom();
  await restore(page, backup, 'Restored 1 item. 1 was here already.');
});
