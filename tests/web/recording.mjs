// The rendered game, and the recorder's tab as a player uses it.
import { readFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { frames as labels, moves } from '../fixtures/frames.mjs';
import { openPage } from './browser.mjs';
import { fakeCamera } from './fake-camera.mjs';

export { moves };
/** Frame n shows the board after n plies. */
export const frames = labels.map(({ path }) => readFileSync(path));
export const { corners } = labels[0];

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const openTab = (page, name) => page.getByRole('link', { name, exact: true }).click();
export const stateIs = (page, text) => page.locator('.state', { hasText: text }).waitFor();
export const alerted = (page, text) => page.getByRole('alert').filter({ hasText: text }).waitFor();
export const shownPgn = (page) => page.getByLabel('Game PGN').and(page.locator('[aria-busy=false]')).inputValue();

/** Presses a button, and gives the file that is saved: as text, without its byte-order mark, or with no `encoding` as bytes. */
export async function downloaded(page, button, { encoding } = { encoding: 'utf8' }) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const bytes = readFileSync(await download.path());
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes;
}

export function replayed(pgn) {
  const game = new Chess();
  game.loadPgn(pgn, { strict: true });
  return game;
}

export async function movesAre(page, expected) {
  const listed = (wanted) =>
    [...document.querySelectorAll('#record-view .moves b')].map((move) => move.textContent).join(' ') === wanted;
  await page.waitForFunction(listed, [...expected, '+'].join(' '), { polling: 100 });
}

export const openRecorder = (context, prepare) => openPage(context, prepare, '#record');

/** Only the whole browser allows and denies its own cameras. */
export const openWithOwnCameras = (context, prepare) => openPage(context, prepare, '#record', { hasWindow: true });

export async function startFrom(page, fen) {
  await page.getByText('Start from another position').click();
  await page.getByLabel('Start position').fill(fen);
}

/** Records the first frame. `playTo` then shows the game's frames, each until its move is listed. */
export async function startRecording(context, prepare = () => {}) {
  const camera = fakeCamera(frames[0]);
  const page = await openRecorder(context, (phone) => Promise.all([camera.install(phone), prepare(phone)]));
  await press(page, 'Start the camera');
  await stateIs(page, 'White to move');
  await page.waitForFunction(() => window.audio.state === 'running');
  let played = 0;
  async function playTo(plies) {
    while (played < plies) {
      camera.show(frames[++played]);
      await movesAre(page, moves.slice(0, played));
    }
  }
  return { page, camera, playTo };
}

/** Reads the stored record, or writes the one that is given. */
export function storedRecord(page, record) {
  return page.evaluate(async (given) => {
    const outcome = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const database = await outcome(indexedDB.open('chesslens-recording'));
    const store = database.transaction('games', 'readwrite').objectStore('games');
    if (given) store.put(given, 'current');
    const stored = await outcome(store.get('current'));
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
    return stored;
  }, record);
}
