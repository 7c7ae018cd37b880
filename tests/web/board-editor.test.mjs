import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { club, wood } from '../fixtures/samples.mjs';
import {
  button,
  dragPiece,
  faint,
  fenField,
  goOnWith,
  middleOf,
  openFromLibrary,
  openSetUp,
  press,
  shownFen,
  shownPlacement,
  spare,
  square,
  tabTo,
  withoutModels,
} from './board-editing.mjs';
import { assertAccessible, openPage } from './browser.mjs';

const start = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const kinds = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };

function trueName(name) {
  const piece = new Chess(`${wood.fen} w - - 0 1`).get(name);
  return piece ? `${piece.color === 'w' ? 'white' : 'black'} ${kinds[piece.type]}` : 'empty';
}

const doubtsOn = (page) => page.locator('#diagram .doubtful').evaluateAll((all) => all.map((a) => a.dataset.square));
const askedAbout = async (page) => (await page.locator('#inspector h2').textContent()).match(/[a-h][1-8]/)[0];
const link = (page, name) => page.getByRole('link', { name });

test('a tap on a doubtful square shows its crop and likeliest pieces, and a tap on one settles it', async (context) => {
  const page = await goOnWith(context, faint);
  const doubts = await doubtsOn(page);
  assert.ok(doubts.length >= 2, `${doubts} are too few doubts for this test`);
  assert.equal(await page.locator('#overlay .square.doubtful').count(), doubts.length);
  assert.equal(await page.locator('#inspector').isVisible(), false);
  await assertAccessible(page);

  // The first holds a piece, which a tap on another doubt must not move.
  const before = await shownFen(page);
  const place = await square(page, 'a1').boundingBox();
  for (const name of doubts.slice(0, 2)) {
    await square(page, name).tap();
    assert.equal(await askedAbout(page), name);
  }
  assert.equal(await shownFen(page), before);
  assert.deepEqual(await square(page, 'a1').boundingBox(), place);
  await assertAccessible(page);

  for (const left of doubts.keys()) {
    await button(page, `Check ${doubts.length - left} square${left + 1 < doubts.length ? 's' : ''}`).waitFor();
    const name = await askedAbout(page);
    await page
      .locator('#inspector')
      .getByRole('button', { name: trueName(name) })
      .tap();
    assert.equal(await square(page, name).getAttribute('aria-label'), `${name}, ${trueName(name)}`);
  }
  assert.deepEqual(await doubtsOn(page), []);
  await page.getByText('Check the rest').waitFor();
  assert.equal(await page.locator('#inspector').isVisible(), false);

  for (const _ of doubts) await button(page, 'Undo').tap();
  assert.deepEqual([await shownFen(page), await doubtsOn(page)], [before, doubts]);
});

test('the crop shows the right place in the photo, and a tap on the photo picks a square', async (context) => {
  const page = await goOnWith(context, wood.bytes);
  for (const [name, [x, y]] of Object.entries(wood.corners)) {
    await square(page, name).tap();
    const crop = page.getByRole('img', { name: `${name} in your photo` });
    const [left, top, width, height] = (await crop.getAttribute('viewBox')).split(' ').map(Number);
    assert.ok(x > left && x < left + width && y > top && y < top + height && width < 250, name);
    await button(page, 'Back to the whole photo').tap();
  }
  const { x, y } = await middleOf(page.locator('#overlay .square[data-spot=e4]'));
  await page.touchscreen.tap(x, y);
  assert.equal(await askedAbout(page), 'e4');
  await page
    .locator('#inspector')
    .getByRole('button', { name: /^Empty .*%$/, pressed: true })
    .waitFor();
  await assertAccessible(page);
  await spare(page, 'black knight').tap();
  assert.equal(await shownPlacement(page), wood.fen.replace('/3P4/', '/3Pn3/'));
  assert.equal(await page.locator('#verdict').textContent(), 'Edited');
});

test('by touch, pieces are moved, set and removed, and each step is undone and redone', async (context) => {
  const page = await openSetUp(context);
  const at = (name) => square(page, name);
  const taps = async (...controls) => {
    for (const control of controls) await control.tap();
  };
  const steps = [
    [() => taps(at('e2'), at('e4')), 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR'],
    [() => dragPiece(page, at('d8'), at('d2')), 'rnb1kbnr/pppppppp/8/8/4P3/8/PPPq1PPP/RNBQKBNR'],
    [() => dragPiece(page, at('a1'), page.locator('#hand')), 'rnb1kbnr/pppppppp/8/8/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => dragPiece(page, spare(page, 'white rook'), at('h5')), 'rnb1kbnr/pppppppp/8/7R/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => taps(at('b8'), spare(page, 'white bishop')), 'rBb1kbnr/pppppppp/8/7R/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => taps(at('a7'), spare(page, 'Remove')), 'rBb1kbnr/1ppppppp/8/7R/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => taps(spare(page, 'black pawn'), at('a3')), 'rBb1kbnr/1ppppppp/8/7R/4P3/p7/PPPq1PPP/1NBQKBNR'],
    [() => taps(at('b3')), 'rBb1kbnr/1ppppppp/8/7R/4P3/pp6/PPPq1PPP/1NBQKBNR'],
    [() => taps(at('a3')), 'rBb1kbnr/1ppppppp/8/7R/4P3/1p6/PPPq1PPP/1NBQKBNR'],
    [() => taps(spare(page, 'Remove'), at('d2')), 'rBb1kbnr/1ppppppp/8/7R/4P3/1p6/PPP2PPP/1NBQKBNR'],
    [() => taps(button(page, 'Clear')), '8/8/8/8/8/8/8/8'],
    [() => taps(button(page, 'Start')), start],
  ];
  for (const [act, placement] of steps) {
    await act();
    assert.equal(await shownPlacement(page), placement);
  }
  await assertAccessible(page);

  for (const placement of [start, ...steps.map(([, after]) => after)].reverse().slice(1)) {
    await button(page, 'Undo').tap();
    assert.equal(await shownPlacement(page), placement);
  }
  assert.equal(await button(page, 'Undo').isDisabled(), true);
  await button(page, 'Redo').tap();
  assert.equal(await shownPlacement(page), steps[0][1]);

  await button(page, 'Flip').tap();
  assert.ok((await middleOf(at('a1'))).y < (await middleOf(at('a8'))).y);
  await dragPiece(page, at('e7'), at('e5'));
  assert.equal(await shownPlacement(page), 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR');
  assert.equal(await button(page, 'Redo').isDisabled(), true);
});

test('with a mouse on a wide screen, a drag is one move and a shaky click is a click', async (context) => {
  const desktop = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };
  const page = await openSetUp(context, desktop);
  await square(page, 'g1').dragTo(square(page, 'f3'));
  await square(page, 'd7').dragTo(square(page, 'd7'), { targetPosition: { x: 8, y: 8 } });
  await square(page, 'd5').click();
  assert.equal(await shownPlacement(page), 'rnbqkbnr/ppp1pppp/8/3p4/8/5N2/PPPPPPPP/RNBQKB1R');
  await assertAccessible(page);
});

test('by keyboard alone, doubts are settled, and pieces are moved, set and removed', async (context) => {
  const page = await goOnWith(context, faint);
  const doubts = await doubtsOn(page);
  const read = await shownFen(page);
  await tabTo(page, page.getByRole('button', { name: /^Check \d+ squares/ }));
  await press(page, 'Enter', ...doubts.map(() => 'Enter'));
  assert.deepEqual([await shownFen(page), await doubtsOn(page)], [read, []]);
  assert.equal(await page.locator('#diagram :focus').count(), 1);

  await tabTo(page, button(page, 'Start'));
  await press(page, 'Enter');
  await tabTo(page, page.locator('#diagram [tabindex="0"]'), 'Shift+Tab');
  await press(page, 'Home', ...Array(8).fill('ArrowUp'), 'ArrowLeft');
  assert.equal(await askedAbout(page), 'a8');
  for (const [keys, ranks] of [
    [['Enter', 'ArrowDown', 'ArrowRight', 'Enter'], '1nbqkbnr/prpppppp/8'],
    [['End', 'Delete'], '1nbqkbnr/prppppp1/8'],
    [['ArrowDown', 'Shift+N', 'ArrowLeft', 'q'], '1nbqkbnr/prppppp1/6qN'],
    [['Space', 'Escape', 'ArrowLeft', 'Enter'], '1nbqkbnr/prppppp1/6qN'],
    [['Tab', 'Tab', 'Enter'], '1nbqkbnr/prppppp1/5QqN'],
    [['Control+z', 'Control+z'], '1nbqkbnr/prppppp1/7N'],
    [['Control+Shift+Z'], '1nbqkbnr/prppppp1/6qN'],
  ]) {
    await press(page, ...keys);
    assert.equal(await shownPlacement(page), `${ranks}/8/8/8/PPPPPPPP/RNBQKBNR`, keys.join(' '));
  }

  await tabTo(page, page.getByRole('radio', { name: 'White' }));
  await press(page, 'ArrowRight', 'Tab', 'Space');
  assert.match(await shownFen(page), / b Qk - 0 1$/);
  await assertAccessible(page);
});

test('castling follows king and rook, and the links follow the position', async (context) => {
  const page = await goOnWith(context, club.bytes);
  const right = (name) => page.getByRole('checkbox', { name, exact: true });
  assert.equal(await shownFen(page), `${club.fen} w kq - 0 1`);
  assert.equal(await right('White O-O').isDisabled(), true);
  await right('Black O-O').tap();
  await page.getByRole('radio', { name: 'Black' }).tap();
  await dragPiece(page, square(page, 'c1'), square(page, 'e1'));
  const placement = club.fen.replace('2KR1B1R', '3RKB1R');
  assert.equal(await shownFen(page), `${placement} b Kq - 0 1`);
  assert.equal(
    await link(page, 'Open on Lichess').getAttribute('href'),
    `https://lichess.org/analysis/standard/${placement}_b_Kq_-_0_1`,
  );
  const chessCom = new URL(await link(page, 'Open on Chess.com').getAttribute('href'));
  assert.deepEqual([chessCom.host, chessCom.searchParams.get('fen')], ['www.chess.com', await shownFen(page)]);
});

test('a position that breaks the rules says how, and opens in Lichess’s editor', async (context) => {
  const page = await openSetUp(context);
  await square(page, 'e8').tap();
  await spare(page, 'Remove').tap();
  await page.getByText('Black needs exactly one king.').waitFor();
  assert.equal(await page.locator('#verdict').textContent(), 'Not legal');
  assert.match(await link(page, 'Open on Lichess').getAttribute('href'), /^https:\/\/lichess.org\/editor\/rnbq1bnr/);
  await button(page, 'Undo').tap();
  await page.locator('#lichess[href*="/analysis/"]').waitFor();
  assert.equal(await page.locator('#doubts li').count(), 0);
});

test('a Chess960 FEN keeps its castling rights through an edit and a restart', async (context) => {
  const page = await openSetUp(context);
  const placement = 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN';
  await fenField(page).fill(`${placement} w GEg - 0 1`);
  await press(page, 'Enter');
  await page.getByRole('gridcell', { name: 'f1, white king' }).waitFor();
  await page.getByRole('radio', { name: 'Black' }).tap();
  assert.equal(await shownFen(page), `${placement} b KQk - 0 1`);
  await page.reload();
  await openFromLibrary(page, 'Position');
  assert.equal(await shownFen(page), `${placement} b KQk - 0 1`);
  await page.getByRole('checkbox', { name: 'Black O-O-O' }).tap();
  await shownFen(page);
  const address = `https://lichess.org/analysis/chess960/${placement}_b_KQkq_-_0_1`;
  assert.equal(await link(page, 'Open on Lichess').getAttribute('href'), address);
});

test('Share opens the share sheet, and copies the link where there is none', async (context) => {
  const page = await openSetUp(context);
  const url = `https://lichess.org/analysis/standard/${start}_w_KQkq_-_0_1`;
  await button(page, 'Share').tap();
  await button(page, 'Link copied').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), url);

  await page.evaluate(() => {
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException('The player closed the sheet', 'AbortError');
    };
  });
  await button(page, 'Link copied').tap();
  await button(page, 'Share').waitFor();
  assert.deepEqual(await page.evaluate(() => window.shared), { text: `${start} w KQkq - 0 1`, url });
});

test('a FEN is typed or pasted, and a bad one changes nothing', async (context) => {
  const page = await openPage(context, withoutModels);
  const passant = '4k3/8/8/3pP3/8/8/8/R3K2R w K d6 0 31';
  await page.evaluate((text) => navigator.clipboard.writeText(text), `[FEN "${passant}"]`);
  await press(page, 'Control+v');
  assert.equal(await shownFen(page), passant);

  await fenField(page).fill('');
  await fenField(page).pressSequentially('7k/8/8/8/8/8/8/KQ6 b');
  await page.getByRole('radio', { name: 'Black', checked: true }).waitFor();
  await page.getByRole('gridcell', { name: 'b1, white queen' }).waitFor();
  await press(page, 'Enter');
  await page.waitForFunction(() => document.querySelector('#fen').value === '7k/8/8/8/8/8/8/KQ6 b - - 0 1');

  for (const [text, cause] of [
    ['<b>8/8/8</b>', /eight squares/],
    [`${start} x`, /side to move/],
  ]) {
    await fenField(page).fill(text);
    await press(page, 'Enter');
    await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    assert.equal(await page.locator('#count').textContent(), '3 pieces');
  }
  await assertAccessible(page);
  await button(page, 'Undo').tap();
  assert.equal(await shownFen(page), passant);
  assert.equal(await page.getByRole('alert').count(), 0);
});
