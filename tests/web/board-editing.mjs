// What the tests of the board editor have in common: its photos, a finger and a keyboard.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { placementOf, wood } from '../fixtures/samples.mjs';
import { openPage, usedPage } from './browser.mjs';
import { button, openTab } from './shell.mjs';

/** The wooden set in so little light that the reader doubts several squares. */
export const faint = await sharp(wood.bytes).linear(0.08, 120).jpeg().toBuffer();
/** The wooden set in green and orange, so that which of them plays White is a guess. */
export const inTwoColours = async () => {
  const grey = await sharp(wood.bytes)
    .recomb(Array(3).fill([0.3, 0.6, 0.1]))
    .toBuffer();
  return sharp(grey).linear([0.9, 0.15, 0], [25, 130, 30]).jpeg().toBuffer();
};
export const wall = await sharp({ create: { width: 600, height: 400, channels: 3, background: 'tan' } })
  .png()
  .toBuffer();

/** The same picture as another file. The app opens a file that it knows with the corrections that it has. */
export const asNewFile = (buffer) => Buffer.concat([buffer, randomBytes(8)]);

export const fileOf = (buffer, name = 'photo.jpg') => ({ name, mimeType: '', buffer });
export const upload = (page, buffer, name) => page.getByLabel('Board photo').setInputFiles(fileOf(buffer, name));
export const fenField = (page) => page.getByLabel('FEN', { exact: true });
export const diagram = (page) => page.getByRole('grid', { name: 'Diagram' });
export const square = (page, name) => diagram(page).locator(`[data-square=${name}]`);
export const inspector = (page) => page.getByRole('region', { name: /^What is on/ });
export const overlay = (page) => page.getByRole('img', { name: 'Your photo, with the grid and the pieces' });
export const askedAbout = async (page) =>
  (await inspector(page).getByRole('heading').textContent()).match(/[a-h][1-8]/)[0];
export const doubtsOn = (page) =>
  diagram(page)
    .locator('.doubtful')
    .evaluateAll((all) => all.map((cell) => cell.dataset.square));
export const spare = (page, name) => button(page.getByRole('group', { name: 'Spare pieces' }), name);

/** `how` is 'paste' or 'drop'. */
export const give = (page, how, buffer) =>
  page.evaluate(
    ([type, base64]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.fromBase64(base64)], 'photo.jpg'));
      const Kind = type === 'drop' ? DragEvent : ClipboardEvent;
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new Kind(type, init));
    },
    [how, buffer.toString('base64')],
  );

/** It waits while the editor, or anything round it, is `aria-busy`. */
export async function shownFen(page) {
  await page.locator('chesslens-board [aria-busy=false]:not([aria-busy=true] *)').waitFor();
  return fenField(page).inputValue();
}

export const shownPlacement = async (page) => placementOf(await shownFen(page));

export async function put(page, name, piece) {
  await square(page, name).tap();
  await spare(page, piece).tap();
}

export const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name });

export async function openFromLibrary(page, title) {
  await openTab(page, 'Library');
  await page.getByRole('listitem').filter({ hasText: title }).getByRole('link').first().click();
}

export async function openWith(context, buffer, prepare, options) {
  const page = await openPage(context, prepare, '', options);
  await upload(page, buffer);
  await shownFen(page);
  return page;
}

/** As `openWith`, in the page that the last test left. */
export async function goOnWith(context, buffer) {
  const page = await usedPage(context);
  await upload(page, asNewFile(buffer));
  await shownFen(page);
  return page;
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * A real touch, so the page would scroll under it if it could. The finger rests `holdSeconds` before it slides, and
 * `stopSeconds` afterwards. `meanwhile` runs before it is lifted.
 */
export async function slide(page, from, to, { meanwhile = () => {}, holdSeconds = 0, stopSeconds = 0 } = {}) {
  const screen = await page.context().newCDPSession(page);
  // A frame apart by their stamps, so that the finger is quick however busy the machine is.
  let timestamp = Date.now() / 1000 - holdSeconds - stopSeconds;
  const touch = (type, ...touchPoints) => {
    timestamp += 1 / 60;
    return screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  };
  await touch('touchStart', from);
  timestamp += holdSeconds;
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch('touchMove', { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
  }
  await meanwhile();
  timestamp += stopSeconds;
  await touch('touchEnd');
  await screen.detach();
}

/** The finger rests on the piece first, or it would scroll the page. */
export async function dragPiece(page, from, to) {
  await to.scrollIntoViewIfNeeded();
  await from.tap({ trial: true });
  await slide(page, await middleOf(from), await middleOf(to), { holdSeconds: 0.6 });
}

export const hasFocus = (locator) => locator.evaluate((control) => control === control.getRootNode().activeElement);

/** Presses Tab until the focus is on the control, and fails if it never gets there. */
export async function tabTo(page, locator, key = 'Tab') {
  for (let presses = 0; !(await hasFocus(locator)); presses++) {
    assert.ok(presses < 60, `${key} does not reach ${locator}`);
    await page.keyboard.press(key);
  }
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** For what has to work without a photo: the models never arrive. */
export const withoutModels = (phone) => phone.route(/(\.onnx|runtime\.wasm)$/, () => {});

/** The editor on the start position, with no photo. */
export async function openSetUp(context, options) {
  const page = await openPage(context, withoutModels, '', options);
  await page.getByRole('button', { name: 'Set up a position' }).click();
  await shownFen(page);
  return page;
}
