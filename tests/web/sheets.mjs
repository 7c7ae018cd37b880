// Pages that are cut from the sample scoresheet, and the scoresheet's tab as a player uses it.
import sharp from 'sharp';
import { sheet as sample } from '../fixtures/samples.mjs';
import { openPage, usedPage } from './browser.mjs';
import { openTab, replayed } from './recording.mjs';

export const fileOf = (name, buffer) => ({ name, mimeType: '', buffer });

async function cut(name, left, width, height) {
  const part = sharp(sample.path).extract({ left, top: 100, width, height });
  return fileOf(name, await part.extend({ left: 30, right: 30, bottom: 40, background: 'white' }).png().toBuffer());
}

/** The sample's game on two pages, of thirty moves and of ten. */
export const [firstPage, secondPage] = [await cut('first.png', 30, 277, 940), await cut('second.png', 301, 280, 940)];
/** Its first ten and twenty moves. */
export const [tenMoves, twentyMoves] = [await cut('ten.png', 30, 277, 338), await cut('twenty.png', 30, 277, 638)];
export const movesUpTo = (number) => sample.moves.slice(0, 2 * number);

/** What would break out of a page, a URL or a tag. */
export const hostile = '<img src=x onerror=alert(1)>"] [Site "&amp;\\ $& {';

export const selectPly = (page, ply) => page.locator('#moves button').nth(ply).click();

export async function shownMoves(page) {
  await page.locator('#review[aria-busy=false]').waitFor();
  return replayed((await page.getByLabel('PGN').inputValue()).replace(/^\[(White|Black|Event) .*\n/gm, '')).history();
}

export async function openSheet(context, files, prepare = undefined) {
  const page = await openPage(context, prepare, '#scoresheet');
  await page.getByLabel('Scoresheet photos').setInputFiles(files);
  return page;
}

/** As `openSheet`, in the page that the last test left. */
export async function goOnWithSheet(context, files) {
  const page = await usedPage(context, '#scoresheet');
  await page.getByLabel('Scoresheet photos').setInputFiles(files);
  return page;
}

export async function type(page, text) {
  await page.getByLabel('Type the move').fill(text);
  await page.keyboard.press('Enter');
}

/** Reaches a control with the Tab key alone, and presses a key on it. */
export async function byKeyboard(page, control, key = 'Enter') {
  for (let presses = 0; presses < 100; presses++) {
    const way = await control.evaluate((element) => {
      const { activeElement } = document;
      if (element === activeElement) return '';
      return activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    });
    await page.keyboard.press(way || key);
    if (!way) return;
  }
  throw new Error(`The keyboard does not reach ${control}`);
}

/** Resolves once every change so far is in the database, since the library reads only after it has written. */
export async function stored(page) {
  await openTab(page, 'Library');
  await page.locator('.persistence', { hasText: 'this device' }).waitFor();
}
