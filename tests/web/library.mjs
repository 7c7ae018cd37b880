// The Library tab as a player uses it, and backups to fill it from.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openPage } from './browser.mjs';
import { button, openTab } from './shell.mjs';

/** A backup that a release made, with a position, a scoresheet, a recording and handwriting. */
export const fixture = readFileSync(new URL('library-1.chesslens', import.meta.url));
export const linesIn = (backup) => gunzipSync(backup).toString().trim().split('\n').map(JSON.parse);
export const [header, ...items] = linesIn(fixture).slice(0, -1);
export const itemOf = (kind) => items.find((item) => item.kind === kind);
export const backupOf = (lines, first = header) =>
  gzipSync([first, ...lines, { items: lines.length }].map((line) => `${JSON.stringify(line)}\n`).join(''));

export const pgnWith = (tags, moves) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves} ${tags.Result ?? '*'}\n`;

/** A game that can be listed and sent, but not opened. */
export const listedGame = (id, tags = {}, moves = '1. e4', more = {}) => ({
  ...{ id, kind: 'scoresheet', version: 1, savedAt: 1000, title: id, unfinished: false },
  ...{ notation: pgnWith(tags, moves), data: {}, files: [], ...more },
});

export const openLibrary = (context, prepare, options) => openPage(context, prepare, '#library', options);

const rows = (page) => page.getByRole('list', { name: 'Items' }).getByRole('listitem');
export const rowOf = (page, text) => rows(page).filter({ hasText: text });
export const listedNames = (page) => rows(page).getByRole('link').allTextContents();
export const tallyIs = (page, text) =>
  page
    .getByRole('status')
    .filter({ hasText: new RegExp(`^${text}`) })
    .waitFor();

export async function openRow(page, text) {
  await openTab(page, 'Library');
  await rowOf(page, text).getByRole('link').click();
}

export async function deleteRow(page, name) {
  await openTab(page, 'Library');
  await button(page, `Delete ${name}`).click();
  await button(page, `Undo: Deleted “${name}”`).waitFor();
}

export async function backUp(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up everything').click()]);
  return readFileSync(await download.path());
}

export const chooseBackup = (page, buffer) =>
  page.getByLabel('Restore a backup').setInputFiles({ name: 'a.chesslens', mimeType: '', buffer });

export async function restore(page, backup, outcome = 'Restored') {
  await chooseBackup(page, backup);
  await page.getByRole('status').filter({ hasText: outcome }).waitFor();
}

export const alerted = (page, text) => page.getByRole('alert').filter({ hasText: text }).waitFor();

/** Opens the app on a database that holds these lines of a backup, as release a1afbe7 laid them out. */
export async function openReleasedLibrary(context, lines, hash = '#library') {
  const page = await openPage(context, undefined, 'LICENSE.txt');
  await page.evaluate(async (json) => {
    const opening = indexedDB.open('chesslens-library', 1);
    opening.onupgradeneeded = () => {
      const [entries, contents, stored] = ['entries', 'contents', 'files'].map((name) =>
        opening.result.createObjectStore(name),
      );
      for (const { data, files, ...entry } of JSON.parse(json)) {
        const keys = files.map((_, index) => `${entry.id}${index}`);
        entries.put(entry, entry.id);
        contents.put({ data, files: keys }, entry.id);
        for (const [index, { type, base64 }] of files.entries())
          stored.put({ type, bytes: Uint8Array.fromBase64(base64).buffer }, [entry.id, keys[index]]);
      }
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, JSON.stringify(lines));
  await page.goto(`./${hash}`);
  return page;
}

/** How many pictures and long texts are on disk, for items and for their steps. */
export const storedFileCount = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('chesslens-library'));
    return done(database.transaction('files').objectStore('files').count()).finally(() => database.close());
  });
