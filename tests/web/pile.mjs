// The pile, as a player uses it.
import { openPage } from './browser.mjs';
import { movesOf } from './review.mjs';
import { sendSheet, sentFile } from './sending.mjs';
import { eventually, press, storedEntries } from './shell.mjs';

export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const headingIs = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

export const rows = (page) => page.getByRole('list', { name: 'Pile' }).getByRole('listitem');
export const titlesAre = (page, titles) => eventually(() => rows(page).getByRole('heading').allTextContents(), titles);
export const allRead = (page) => page.getByText(/^(\d+ (to check|unreadable)|all read)/).waitFor();

export async function openPile(context, files, prepare) {
  const page = await openPage(context, prepare, '#scoresheet');
  await page.getByLabel('Add a pile of games').setInputFiles(files);
  return page;
}

const gamesIn = (pgn) => pgn.split(/(?=^\[Event )/m);
export const movesIn = (pgn) => gamesIn(pgn).map((game) => movesOf(game.split('\n\n')[1]));

export async function exported(page) {
  await press(page, 'Export all');
  await sendSheet(page).waitFor();
  return (await sentFile(page, 'PGN')).text;
}

/** Reloads once the titles of the library's items, in any order, are these on disk, and no notation is due. */
export async function restart(page, titles) {
  const stored = async () => (await storedEntries(page)).map(({ title, due }) => (due ? 'due' : title)).sort();
  await eventually(stored, titles.toSorted());
  await page.reload();
}

/** Each game that is sent to be read waits, from the second on, until the test calls `letOn`. */
export const holdReadings = (phone) =>
  phone.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const gate = new Promise((resolve) => Object.assign(window, { letOn: resolve, workers: new Set(), readings: [] }));
    Worker.prototype.postMessage = function (message, ...rest) {
      window.workers.add(this);
      if (
        message.argumentList?.[0]?.value?.name !== 'readScoresheet' ||
        window.readings.push(JSON.stringify(message)) === 1
      )
        postMessage.call(this, message, ...rest);
      else gate.then(() => postMessage.call(this, message, ...rest));
    };
  });

export const letOn = (page) => page.evaluate(() => window.letOn());
