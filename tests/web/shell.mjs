// The app's frame, as a player uses it.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

export const desktop = { viewport: { width: 1440, height: 900 }, isMobile: false, hasTouch: false };

export const openTab = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

/** The header's `Undo` or `Redo`. */
export const stepButton = (page, name) => page.getByRole('banner').getByRole('button', { name, exact: true });

export const toast = (page, text) => page.locator('app-toast').getByText(text);

export const nextStep = (page) => page.getByRole('group', { name: 'Next step' }).getByRole('button').last();

/** Asks until the answer is deeply equal to `expected`, or matches it. */
export async function eventually(question, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + 90_000; ; await pause(80)) {
    try {
      return check(await question(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The library's entries, as they are on disk. Wait for a change to show here before a reload. */
export const storedEntries = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'chesslens-library')) return [];
    const database = await done(indexedDB.open('chesslens-library'));
    const entries = await done(database.transaction('entries').objectStore('entries').getAll());
    database.close();
    return entries;
  });

export async function assertFitsScreen(page) {
  const [height, screen] = await page.evaluate(() => [document.documentElement.scrollHeight, innerHeight]);
  assert.ok(height <= screen, `the page is ${height} pixels high`);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const press = (page, name) => button(page, name).click();
