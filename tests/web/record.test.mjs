import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { assertAccessible } from './browser.mjs';
import { fakeCamera } from './fake-camera.mjs';
import {
  alerted,
  corners,
  downloaded,
  frames,
  moves,
  movesAre,
  openRecorder,
  openTab,
  openWithOwnCameras,
  press,
  replayed,
  shownPgn,
  startFrom,
  startRecording,
  stateIs,
  storedRecord,
} from './recording.mjs';
import { webmOf } from './webm.mjs';

const wall = await sharp({ create: { width: 320, height: 240, channels: 3, background: 'tan' } })
  .png()
  .toBuffer();

const selectPly = (page, ply) => page.locator('#record-view .moves button').nth(ply).click();
const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
const upload = (page, label, buffer, name = 'game.webm') =>
  page.getByLabel(label).setInputFiles({ name, mimeType: '', buffer });
const secondsIn = (pgn) =>
  [...pgn.matchAll(/\{\[%emt (\d+):(\d\d):(\d\d)\]\}/g)].map(([, h, m, s]) => 3600 * h + 60 * m + Number(s));

async function type(page, text) {
  await page.getByLabel('Type the right move').fill(text);
  await page.keyboard.press('Enter');
}

test('a game before the camera outlasts a reload half way, and gives its whole PGN', async (context) => {
  const fetched = [];
  const prepare = (phone) => phone.on('request', (request) => fetched.push(request.url()));
  const { page, playTo } = await startRecording(context, prepare);
  const outline = (await page.locator('.picture polygon').getAttribute('points')).split(' ');
  for (const [index, name] of ['a8', 'h8', 'h1', 'a1'].entries()) {
    const [x, y] = outline[index].split(',');
    assert.ok(Math.hypot(x - corners[name][0], y - corners[name][1]) < 8, name);
  }
  await page.getByRole('textbox', { name: 'White' }).fill('Ø <b>$& \\');
  await playTo(6);
  const before = await storedRecord(page);

  // The phone's clock is put back an hour as well.
  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() - 3_600_000;
  });
  await page.reload();
  await movesAre(page, moves.slice(0, 6));
  await playTo(moves.length);
  assert.ok((await storedRecord(page)).timeMs > before.timeMs);
  await press(page, 'Stop');
  await page.getByLabel('Game result').selectOption('1/2-1/2');

  const pgn = await downloaded(page, 'Download');
  assert.deepEqual(replayed(pgn).history(), moves);
  assert.equal(secondsIn(pgn).length, moves.length);
  assert.deepEqual(secondsIn(pgn).slice(0, 6), secondsIn(before.pgn));
  assert.match(pgn, /\[Date "\d{4}\.\d\d\.\d\d"\]/);
  for (const text of ['[White "Ø <b>$& \\\\"]', '[Result "1/2-1/2"]']) assert.ok(pgn.includes(text), text);
  await press(page, 'Copy');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), pgn);
  await page.getByRole('textbox', { name: 'Black' }).fill('Al "Rook" O\'Day"]');
  assert.ok((await shownPgn(page)).includes('\n[Black "Al \\"Rook\\" O\'Day\\"]"]\n'));
  assert.deepEqual(
    fetched.filter((url) => /runtime\.wasm|\.onnx/.test(url)),
    [],
  );
  assert.ok(await fitsWidth(page));
  await page.setViewportSize({ width: 844, height: 390 });
  assert.ok(await fitsWidth(page));
});

test('a move ticks, a lost game sounds otherwise, and the screen stays on while recording', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  const notes = () => page.evaluate(() => window.notes.splice(0));
  const locks = () => page.evaluate(() => window.wakeLocks.map(({ released }) => released));
  await playTo(2);
  const [tick, ...others] = await notes();
  assert.deepEqual(others, [tick]);

  assert.deepEqual(await locks(), [false]);
  await page.evaluate(() => {
    window.wakeLocks[0].release();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.deepEqual(await locks(), [true, false]);

  await press(page, 'Sound');
  await playTo(3);
  assert.deepEqual(await notes(), []);
  await press(page, 'Sound');
  await notes();

  camera.show(frames[6]);
  await stateIs(page, 'Lost after 2. Nf3');
  const lost = await notes();
  assert.ok(lost.length > 1 && !lost.includes(tick));
  await press(page, 'Accept these moves');
  await stateIs(page, 'White to move');
  assert.equal(
    replayed(await shownPgn(page))
      .fen()
      .split(' ')[0],
    'r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R',
  );

  await press(page, 'Stop');
  assert.deepEqual(await locks(), [true, true]);
  assert.equal(await page.evaluate(() => window.tracks[0].readyState), 'ended');
});

test('moves whose order is a guess are marked in the PGN that is shown, saved and exported', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await playTo(2);
  camera.show(frames[6]);
  await press(page, 'Accept these moves');
  await page.locator('#record-view .moves .doubtful').first().waitFor();
  await press(page, 'Stop');
  const pgn = await shownPgn(page);
  // Black's two moves could have come in either order.
  const marked = [...pgn.matchAll(/(\S+)\s+\{[^}]*doubtful/g)].map(([, san]) => san);
  assert.deepEqual(marked.sort(), ['Nc6', 'a6']);
  assert.ok(secondsIn(pgn).length >= 2, pgn);
  assert.equal(await downloaded(page, 'Download'), pgn);
  assert.equal((await storedRecord(page)).pgn, pgn);
  await openTab(page, 'Library');
  assert.equal(await downloaded(page, 'Export 1 game as PGN'), pgn);
});

test('in Chess960 a king castles by being put on its rook, and no link opens another game', async (context) => {
  const page = await openRecorder(context, fakeCamera(wall).install);
  await startFrom(page, 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1');
  await press(page, 'Start the camera');
  await stateIs(page, 'Looking for the board');
  await press(page, 'Stop');
  const at = (square) => page.locator(`#record-view [data-square=${square}]`);
  // The other rook cannot castle yet, so a tap on it only picks it.
  await press(page, 'Add a move');
  for (const square of ['f1', 'e1']) await at(square).tap();
  await page.getByText('not a legal move').waitFor();
  for (const square of ['f1', 'g1']) await at(square).tap();
  await movesAre(page, ['O-O']);
  await press(page, 'Add a move');
  await at('f8').dragTo(at('g8'));
  await movesAre(page, ['O-O', 'O-O']);
  assert.match(await shownPgn(page), /\[Variant "Chess960"\]/);
  assert.equal(await page.getByRole('link', { name: 'Open on Lichess' }).count(), 0);
});

test('a game that is lost and comes back with no new move ticks', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await playTo(1);
  camera.show(frames[5]);
  await stateIs(page, 'Lost after 1. e4');
  const [tick, ...lost] = await page.evaluate(() => window.notes);
  camera.show(frames[1]);
  await stateIs(page, '1. e4. Black to move');
  assert.deepEqual(await page.evaluate(() => window.notes), [tick, ...lost, tick]);
});

test('the page waits for a board, and then for the start position', async (context) => {
  const camera = fakeCamera(wall);
  const page = await openRecorder(context, camera.install);
  await startFrom(page, '8/pppk4/8/8/8/8/4KPPP/8 w - - 0 1');
  await press(page, 'Start the camera');
  await stateIs(page, 'Looking for the board');
  camera.show(frames[0]);
  await stateIs(page, 'Waiting for the start position');
});

test('a move is fixed by typing or on the diagram, and a missed one is added', async (context) => {
  const { page, playTo } = await startRecording(context);
  await playTo(2);
  await selectPly(page, 0);
  await page.getByLabel('Type the right move').fill('<b>Ke2');
  await playTo(3);
  await page.keyboard.press('Enter');
  await page.getByText('"<b>Ke2" is not a legal move').waitFor();
  await assertAccessible(page);
  await press(page, 'Stop');

  await selectPly(page, 2);
  await type(page, 'Nc3');
  await movesAre(page, ['e4', 'e5', 'Nc3']);
  await press(page, 'Add a move');
  for (const square of ['g8', 'f6']) await page.locator(`#record-view [data-square=${square}]`).tap();
  await movesAre(page, ['e4', 'e5', 'Nc3', 'Nf6']);
  await selectPly(page, 1);
  await press(page, 'End here');
  await movesAre(page, ['e4']);
  await press(page, 'Undo the fix');
  await movesAre(page, ['e4', 'e5', 'Nc3', 'Nf6']);
  await page.reload();
  await stateIs(page, 'Stopped');
  await movesAre(page, ['e4', 'e5', 'Nc3', 'Nf6']);
});

test('a game starts from a typed position, and a promotion is changed with a tap', async (context) => {
  const page = await openWithOwnCameras(context, (phone) => phone.grantPermissions(['camera']));
  await startFrom(page, '<b>8/8</b>');
  await press(page, 'Start the camera');
  await alerted(page, 'The FEN cannot be used');
  assert.equal(await page.getByLabel('Start position').inputValue(), '<b>8/8</b>');

  const fen = '4k3/8/8/8/8/8/p6K/8 b - - 0 41';
  await page.getByLabel('Start position').fill(fen);
  await press(page, 'Start the camera');
  await stateIs(page, 'Looking for the board');
  await press(page, 'Add a move');
  await type(page, 'a1=Q');
  await press(page, '41… a1=Q');
  await press(page, 'Knight');
  await movesAre(page, ['a1=N']);
  const pgn = await shownPgn(page);
  assert.ok(pgn.includes(`[FEN "${fen}"]`) && pgn.includes('41... a1=N'), pgn);
});

test('a phone that is upright records from Black’s move on', async (context) => {
  const upright = await Promise.all(frames.slice(1, 4).map((frame) => sharp(frame).rotate(90).toBuffer()));
  const camera = fakeCamera(upright[0]);
  const page = await openRecorder(context, camera.install);
  await startFrom(page, 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1');
  await press(page, 'Start the camera');
  await stateIs(page, 'Black to move');
  for (const plies of [1, 2]) {
    camera.show(upright[plies]);
    await movesAre(page, moves.slice(1, 1 + plies));
  }
  assert.deepEqual(replayed(await shownPgn(page)).history(), ['e5', 'Nf3']);
});

test('a camera that is denied or absent says so, and one of several can be chosen', async (context) => {
  const page = await openWithOwnCameras(context);
  await press(page, 'Start the camera');
  await alerted(page, 'The camera is not allowed');

  await page.context().grantPermissions(['camera']);
  await press(page, 'Start the camera');
  await stateIs(page, 'Looking for the board');
  const [deviceId] = await page.getByLabel('Which camera').selectOption({ index: 2 });
  await page.waitForFunction(
    (id) => document.querySelector('video').srcObject?.getTracks()[0].getSettings().deviceId === id,
    deviceId,
  );

  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'));
    document.querySelector('video').srcObject.getTracks()[0].stop();
  });
  await alerted(page, 'The camera stopped.');
  await press(page, 'Resume');
  await alerted(page, /^No camera was found/);
});

test('recording goes on after the camera was taken away, and behind another tab', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    window.tracks[0].stop();
  });
  await stateIs(page, 'The camera is paused');
  await page.evaluate(() => delete document.hidden);
  await playTo(1);

  await openTab(page, 'Scoresheet');
  await page.getByLabel('Scoresheet photos').waitFor();
  for (const label of ['FEN', 'PGN', 'Result']) assert.equal(await page.getByLabel(label).count(), 1, label);
  camera.show(frames[2]);
  await page.waitForFunction(() => window.notes.length === 2);
  await page.reload();
  await movesAre(page, moves.slice(0, 2));
});

test('a video file is read by its own clock, and goes on from where a reload stopped it', async (context) => {
  const page = await openRecorder(context);
  await upload(page, 'Video of a game', Buffer.from('<b>1. e4</b>'));
  await alerted(page, 'not a video');

  const video = await webmOf(frames, 2000);
  // The page's seeks stop half way, however fast the machine is.
  await page.evaluate(() => {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'currentTime');
    Object.defineProperty(HTMLVideoElement.prototype, 'currentTime', {
      get,
      set(seconds) {
        if (seconds < 14) set.call(this, seconds);
      },
    });
  });
  await upload(page, 'Video of a game', video, '<b>.webm');
  await movesAre(page, moves.slice(0, 6));
  await page.reload();
  await stateIs(page, 'Choose <b>.webm again to go on from 0:00:1');
  await upload(page, 'Choose the video again', await webmOf(frames.slice(0, 2), 2000));
  await alerted(page, 'another video');
  await upload(page, 'Choose the video again', video);
  await stateIs(page, 'End of the video');
  const pgn = await shownPgn(page);
  assert.deepEqual(replayed(pgn).history(), moves);
  assert.deepEqual(
    secondsIn(pgn).slice(1),
    moves.slice(1).map(() => 2),
  );
});

test('a video need not state its length, and one with no board says so', async (context) => {
  const page = await openRecorder(context);
  await page.getByRole('button', { name: 'Start the camera' }).waitFor();
  const dataTransfer = await page.evaluateHandle(
    (base64) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.fromBase64(base64)], 'wall.webm'));
      return dropped;
    },
    (await webmOf([wall], 500)).toString('base64'),
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await alerted(page, 'never showed the start position');
  await upload(page, 'Video of a game', await webmOf(frames.slice(0, 3), 2000, { statesLength: false }));
  await stateIs(page, 'End of the video');
  await movesAre(page, moves.slice(0, 2));
});

test('a new game asks before it ends the last, and a second window takes the game over', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await playTo(1);
  await press(page, 'New game');
  await press(page, 'Cancel');
  await playTo(2);

  const second = await page.context().newPage();
  await second.goto(page.url().replace('#record', ''));
  await page.getByText('open in another window').waitFor();
  camera.show(frames[3]);
  await movesAre(second, moves.slice(0, 3));
  await press(second, 'New game');
  await press(second, 'End the game');
  await second.getByRole('button', { name: 'Start the camera' }).waitFor();
  assert.equal(await storedRecord(second), undefined);
  await openTab(second, 'Library');
  assert.deepEqual(replayed(await downloaded(second, 'Export 1 game as PGN')).history(), moves.slice(0, 3));
});

test('a recorded game is opened from the library and goes on, and deleting it there empties the recorder', async (context) => {
  const { page, camera, playTo } = await startRecording(context);
  await page.getByRole('textbox', { name: 'White' }).fill('White player');
  await playTo(2);
  await press(page, 'Stop');
  await press(page, 'New game');
  await page.getByRole('button', { name: 'Start the camera' }).waitFor();
  await assertAccessible(page);
  await openTab(page, 'Library');
  await page.reload();
  await page.getByRole('button', { name: /^White player – \? Recorded game/ }).press('Enter');
  await movesAre(page, moves.slice(0, 2));
  await press(page, 'Resume');
  camera.show(frames[3]);
  await movesAre(page, moves.slice(0, 3));
  await press(page, 'Stop');

  await openTab(page, 'Library');
  await page.getByText('1 item').waitFor();
  await press(page, 'Delete White player – ?');
  await press(page, 'Delete');
  await page.getByText('Nothing here yet').waitFor();
  await openTab(page, 'Record');
  await page.getByRole('button', { name: 'Start the camera' }).waitFor();
  assert.equal(await storedRecord(page), undefined);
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
    await page.getByText('storage is full or turned off').waitFor();
    await press(page, 'Stop');
    await press(page, 'New game');
    assert.deepEqual(replayed(await downloaded(page, 'Download it first')).history(), moves.slice(0, 1));
    await page.close();
  }
});

test('a stored record of version 1 opens, and its game goes on', async (context) => {
  // The snapshot within it is the package's format, which has fixtures of its own.
  const reader = await createReader();
  context.after(() => reader.dispose());
  const recorder = await reader.recordGame();
  for (const [ply, timeMs] of [1000, 4000, 69_000].entries()) await recorder.push(frames[ply], { timeMs });
  const record = JSON.parse(readFileSync(new URL('record-1.json', import.meta.url), 'utf8'));

  const camera = fakeCamera(frames[2]);
  const page = await openRecorder(context, camera.install);
  await page.getByRole('button', { name: 'Start the camera' }).waitFor();
  await storedRecord(page, { ...record, snapshot: await recorder.snapshot() });
  await page.reload();
  // It was broken off too long ago for the camera to come on unasked.
  await stateIs(page, 'Stopped');
  assert.equal(await shownPgn(page), record.pgn);
  await press(page, 'Resume');
  await openTab(page, 'Library');
  assert.equal(await downloaded(page, 'Export 1 game as PGN'), record.pgn);
  await openTab(page, 'Record');
  camera.show(frames[3]);
  await movesAre(page, moves.slice(0, 3));
});

test('a record from a later version is left alone, and its moves can be downloaded', async (context) => {
  const page = await openWithOwnCameras(context);
  await page.getByRole('button', { name: 'Start the camera' }).waitFor();
  const later = await storedRecord(page, { version: 2, pgn: '1. d4 *\n' });
  await page.reload();
  await alerted(page, 'The stored game could not be opened');
  await press(page, 'Start the camera');
  assert.equal(await downloaded(page, 'Download it first'), later.pgn);
  await alerted(page, 'The camera is not allowed');
  assert.deepEqual(await storedRecord(page), later);
});
