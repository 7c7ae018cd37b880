import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { club, wood } from '../fixtures/samples.mjs';
import {
  goOnWith,
  hasFocus,
  inTwoColours,
  middleOf,
  press,
  shownFen,
  shownPlacement,
  slide,
  spare,
  square,
  tabTo,
  upload,
} from './board-editing.mjs';
import { assertAccessible, usedPage } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import { button, eventually, toast } from './shell.mjs';

const withKnight = wood.fen.replace('/3P4/', '/3P3N/');

/** Where a point of the photo is on the screen. */
const onScreen = (page, point) =>
  page
    .getByRole('dialog')
    .getByRole('img')
    .evaluate((stage, [x, y]) => {
      const shown = new DOMPoint(x, y).matrixTransform(stage.getScreenCTM());
      return { x: shown.x, y: shown.y };
    }, point);

async function dragCorner(page, name, point, meanwhile) {
  const corner = button(page, `Corner ${name}`);
  await corner.tap({ trial: true });
  await slide(page, await middleOf(corner), await onScreen(page, point), { meanwhile });
}

async function readAgain(page) {
  await button(page, 'Read again').tap();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

async function addKnight(page) {
  await square(page, 'h4').tap();
  await spare(page, 'white knight').tap();
}

test('rotating turns the edits along, however fast it is tapped', async (context) => {
  const page = await goOnWith(context, wood.bytes);
  await addKnight(page);
  await button(page, 'Rotate').tap();
  await shownFen(page);
  assert.equal(await square(page, 'd1').getAttribute('aria-label'), 'd1, white knight');
  await button(page, 'Rotate').tap();
  assert.equal(await shownPlacement(page), [...withKnight].reverse().join(''));
  await button(page, 'Rotate').dblclick();
  assert.equal(await shownPlacement(page), withKnight);
  for (const _ of [1, 2]) await button(page, 'Undo').tap();
  await eventually(() => shownPlacement(page), [...withKnight].reverse().join(''));
});

test('swapped sides and edits outlast rotating and new corners, in any order', async (context) => {
  const page = await goOnWith(context, await inTwoColours());
  const ranksOf = (placement) =>
    placement
      .replace(/\d/g, (run) => '.'.repeat(run))
      .split('/')
      .map((rank) => [...rank]);
  const turned = (ranks) => ranks.map((_, file) => ranks.map((rank) => rank[file]).reverse());
  const otherCase = (sign) => (sign < 'a' ? sign.toLowerCase() : sign.toUpperCase());
  const swapped = (ranks) => turned(turned(ranks)).map((rank) => rank.map(otherCase));
  const shown = async () => ranksOf(await shownPlacement(page));
  await addKnight(page);
  let expected = await shown();
  for (const name of ['Swap the sides', 'Rotate', 'Rotate', 'Swap the sides', 'Rotate', 'Rotate', 'Swap the sides']) {
    await button(page, name).tap();
    expected = name === 'Rotate' ? turned(expected) : swapped(expected);
    assert.deepEqual(await shown(), expected, name);
  }

  // The colours are now not those that the reader would choose for this a1.
  for (const _ of [1, 2]) await button(page, 'Rotate').tap();
  await button(page, 'Corners').tap();
  await readAgain(page);
  const colours = (ranks) => ranks.map((rank) => rank.join('').replace(/[a-z]/g, 'b').replace(/[A-Z]/g, 'w'));
  assert.deepEqual(colours(await shown()), colours(turned(turned(expected))));
  assert.equal(await square(page, 'h4').getAttribute('aria-label'), 'h4, black knight');
});

test('a corner is dragged under a loupe, and edits outlive the new reading', async (context) => {
  const page = await goOnWith(context, wood.bytes);
  await addKnight(page);
  await button(page, 'Corners').tap();
  await assertAccessible(page);
  const loupe = page.getByRole('dialog').locator('.loupe');
  const [x, y] = wood.corners.a8;
  await dragCorner(page, 'a8', [x + 250, y + 150], async () => {
    await loupe.waitFor();
    const { y: top, height } = await loupe.boundingBox();
    assert.ok(top + height < (await onScreen(page, [x + 250, y + 150])).y, 'the loupe is above the finger');
    await page.waitForFunction(
      ([picture, x, y]) => {
        const shown = picture.viewBox.baseVal;
        return Math.hypot(shown.x + shown.width / 2 - x, shown.y + shown.height / 2 - y) < 6;
      },
      [await loupe.locator('svg').elementHandle(), x + 250, y + 150],
    );
  });
  await loupe.waitFor({ state: 'hidden' });
  await readAgain(page);
  assert.notEqual(await shownPlacement(page), withKnight);
  await toast(page, 'Read the board again.').waitFor();
  await button(page, 'Undo: Read the board again').tap();
  await toast(page, 'Undone').waitFor();
  assert.equal(await shownPlacement(page), withKnight);

  await button(page, 'Corners').tap();
  await dragCorner(page, 'a8', [x + 80, y + 60]);
  await dragCorner(page, 'a8', [x, y]);
  await readAgain(page);
  assert.equal(await shownPlacement(page), withKnight);
});

test('corners that outline no board are refused, Cancel changes nothing, and a cleared board is read afresh', async (context) => {
  const page = await goOnWith(context, wood.bytes);
  await button(page, 'Corners').tap();
  await dragCorner(page, 'a8', [620, 520]);
  await button(page, 'Read again').tap();
  assert.match(await page.getByRole('dialog').getByRole('alert').textContent(), /do not outline a board/);
  await assertAccessible(page);
  await button(page, 'Cancel').tap();
  assert.equal(await shownPlacement(page), wood.fen);
  assert.equal(await button(page, 'Undo').isDisabled(), true);

  await button(page, 'Clear').tap();
  await button(page, 'Corners').tap();
  await readAgain(page);
  assert.equal(await shownPlacement(page), wood.fen);

  await button(page, 'Corners').tap();
  await page.goto('./#library');
  await page.getByRole('link', { name: 'Board', exact: true }).tap();
  assert.equal(await page.getByRole('dialog').count(), 0);
});

test('by keyboard, a corner is moved and the board read again', async (context) => {
  const page = await goOnWith(context, wood.bytes);
  const goAndRead = async (...keys) => {
    await tabTo(page, button(page, 'Corners'));
    await press(page, 'Enter');
    await tabTo(page, button(page, 'Corner a8'));
    await press(page, ...keys);
    await page.getByRole('dialog').locator('.loupe').waitFor();
    await tabTo(page, button(page, 'Read again'));
    await press(page, 'Enter');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    return shownPlacement(page);
  };
  assert.notEqual(await goAndRead(...Array(5).fill('Shift+ArrowDown')), wood.fen);
  await press(page, 'Control+z');
  await toast(page, 'Undone').waitFor();
  assert.equal(await goAndRead('Shift+ArrowDown', ...Array(10).fill('ArrowUp')), wood.fen);
  assert.equal(await hasFocus(button(page, 'Corners')), true);
});

test('where no board is found, the player places the corners, zooming in on a far one', async (context) => {
  const [width, left, top] = [180, 900, 600];
  const scale = width / (await sharp(club.bytes).metadata()).width;
  const far = sharp(club.bytes).resize(width).extend({ left, top, right: 900, bottom: 700, background: 'tan' });
  const corners = Object.values(club.corners).map(([x, y]) => [left + scale * x, top + scale * y]);
  const page = await usedPage(context);
  await upload(page, await far.png().toBuffer(), 'far.png');
  await button(page, 'Place the corners').waitFor();
  assert.match(await page.getByRole('alert').textContent(), /far\.png: No chessboard/);
  await assertAccessible(page);

  await button(page, 'Place the corners').tap();
  // The numbers go clockwise from the top left, where this photo has h8.
  const clockwise = [...corners.slice(1), corners[0]];
  for (const [index, point] of clockwise.entries()) await dragCorner(page, index + 1, point);
  await doubleTap(button(page, 'Zoom in'));
  const [first, third] = await Promise.all([1, 3].map((name) => middleOf(button(page, `Corner ${name}`))));
  assert.ok(third.x - first.x > 200);
  for (const [index, point] of clockwise.entries()) await dragCorner(page, index + 1, point);
  await readAgain(page);
  // Its squares are 16 pixels wide, too few to ask for all 64.
  assert.deepEqual((await shownPlacement(page)).split('/').slice(5), club.fen.split('/').slice(5));
  assert.equal(await page.getByRole('alert').count(), 0);
});
