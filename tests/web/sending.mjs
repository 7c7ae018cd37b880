// The Send sheet, as a player uses it. What fetches something from it opens it if need be, and leaves it closed.
import { readFileSync } from 'node:fs';
import { press } from './shell.mjs';

export const sendSheet = (page) => page.getByRole('dialog', { name: 'Send', exact: true });

export async function openSend(page) {
  const sheet = sendSheet(page);
  const button = page.getByRole('button', { name: 'Send', exact: true });
  await sheet.or(button).first().waitFor();
  if (!(await sheet.isVisible())) await button.click();
  await sheet.getByRole('button', { name: 'Download PGN' }).or(sheet.getByRole('alert')).first().waitFor();
  return sheet;
}

export async function closeSend(page) {
  await page.keyboard.press('Escape');
  await page.locator('app-send').waitFor({ state: 'detached' });
}

/** `format` is `PGN` or `EPD`. The text is without a byte-order mark. */
export async function sentFile(page, format) {
  const sheet = await openSend(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(sheet, `Download ${format}`)]);
  await page.locator('app-send').waitFor({ state: 'detached' });
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: new TextDecoder().decode(bytes) };
}

/** `site` is `Lichess` or `Chess.com`. */
export async function sentAddress(page, site) {
  const address = await (await openSend(page)).getByRole('link', { name: `Open on ${site}` }).getAttribute('href');
  await closeSend(page);
  return address;
}

/** What Copy puts on the clipboard. */
export async function sentText(page) {
  const sheet = await openSend(page);
  await press(sheet, 'Copy');
  await sheet.getByRole('button', { name: 'Copied' }).waitFor();
  await closeSend(page);
  return page.evaluate(() => navigator.clipboard.readText());
}
