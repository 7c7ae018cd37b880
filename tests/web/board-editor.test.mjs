import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { club, wood } from '../fixtures/samples.mjs';
import {
  askedAbout,
  diagram,
  doubtsOn,
  dragPiece,
  faint,
  fenField,
  goOnWith,
  hasFocus,
  inspector,
  middleOf,
  openSetUp,
  overlay,
  press,
  shownFen,
  shownPlacement,
  slide,
  spare,
  square,
  tabTo,
  withoutModels,
} from './board-editing.mjs';
import { assertAccessible, openPage } from './browser.mjs';
import { doubleTap, swipe } from './gestures.mjs';
import { sentAddress } from './sending.mjs';
import { assertFitsScreen, button, desktop, eventually, nextStep, storedEntries, toast } from './shell.mjs';

const start = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const kinds = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };

function trueName(name) {
  const piece = new Chess(`${wood.fen} w - - 0 1`).get(name);
  return piece ? `${piece.color === 'w' ? 'white' : 'black'} ${kinds[piece.type]}` : 'empty';
}

const verdict = (page, text) => page.getByRole('status').getByText(text, { exact: true });
const likeliest = (page) => inspector(page).getByRole('button', { pressed: true });
const shows = (page, placement) => eventually(() => shownPlacement(page), placement);

test('a tap on a doubtful square shows its crop and likeliest pieces, and a tap on one settles it', async (context) => {
  const page = await goOnWith(context, faint);
  const doubts = await doubtsOn(page);
  assert.ok(doubts.length >= 2, `${doubts} are too few doubts for this test`);
  assert.equal(await overlay(page).locator('.spot.doubtful').count(), doubts.length);
  assert.equal(await inspector(page).isVisible(), false);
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
    await inspector(page)
      .getByRole('button', { name: trueName(name) })
      .tap();
    assert.equal(await square(page, name).getAttribute('aria-label'), `${name}, ${trueName(name)}`);
  }
  assert.deepEqual(await doubtsOn(page), []);
  await page.getByText('Check the rest').waitFor();
  assert.equal(await inspector(page).isVisible(), false);

  for (const _ of doubts) await button(page, 'Undo').tap();
  await eventually(async () => [await doubtsOn(page), await shownFen(page)], [doubts, before]);

  await context.test('a double tap on an answer, a spare piece or the photo is one step', async () => {
    await nextStep(page).tap();
    for (const control of [likeliest(page), spare(page, 'white queen')]) {
      const [asked, open] = [await askedAbout(page), await doubtsOn(page)];
      await doubleTap(control);
      assert.deepEqual(
        await doubtsOn(page),
        open.filter((name) => name !== asked),
      );
      await button(page, 'Undo').tap();
      await eventually(() => doubtsOn(page), doubts);
      await nextStep(page).tap();
    }

    const answer = await middleOf(likeliest(page));
    await button(page, 'Back to the whole photo').tap();
    await overlay(page).tap({ trial: true });
    const places = await overlay(page).locator('[data-spot]').all();
    const middles = await Promise.all(places.map(middleOf));
    const away = middles.map(({ x, y }) => Math.hypot(x - answer.x, y - answer.y));
    const { x, y } = middles[away.indexOf(Math.min(...away))];
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await inspector(page).waitFor();
    assert.equal(await button(page, 'Undo').isDisabled(), true);
    await button(page, 'Back to the whole photo').tap();
  });

  await context.test('a doubt that is skipped stays when the later ones are settled, and comes up again', async () => {
    await nextStep(page).tap();
    const skipped = await askedAbout(page);
    await button(page, 'Skip to the next doubt').tap();
    for (const _ of doubts.slice(1)) {
      assert.notEqual(await askedAbout(page), skipped);
      await likeliest(page).tap();
    }
    assert.deepEqual([await doubtsOn(page), await askedAbout(page)], [[skipped], skipped]);
    await button(page, 'Check 1 square').waitFor();
  });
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
  await overlay(page).tap({ trial: true });
  const { x, y } = await middleOf(overlay(page).locator('.spot[data-spot=e4]'));
  await page.touchscreen.tap(x, y);
  assert.equal(await askedAbout(page), 'e4');
  await inspector(page)
    .getByRole('button', { name: /^Empty .*%$/, pressed: true })
    .waitFor();
  await assertAccessible(page);
  await spare(page, 'black knight').tap();
  assert.equal(await shownPlacement(page), wood.fen.replace('/3P4/', '/3Pn3/'));
  await verdict(page, 'Edited').waitFor();
});

test('the photo is turned to match the diagram, and its squares and crops turn with it', async (context) => {
  const page = await goOnWith(context, club.bytes);
  const inCorner = async (corner, parts) => {
    const [own, middle] = await Promise.all([corner, 'd5'].map((name) => middleOf(parts(name))));
    return [own.x < middle.x, own.y < middle.y];
  };
  const cornersIn = (parts) => Promise.all(['a1', 'h8'].map((corner) => inCorner(corner, parts)));
  const [inPhoto, inDiagram] = [
    (name) => overlay(page).locator(`.spot[data-spot=${name}]`),
    (name) => square(page, name),
  ];
  const fen = await shownFen(page);
  assert.notDeepEqual(await cornersIn(inPhoto), await cornersIn(inDiagram));
  await button(page, 'Turn the photo to match the diagram').tap();
  assert.deepEqual(await cornersIn(inPhoto), await cornersIn(inDiagram));
  await button(page, 'Flip').tap();
  assert.deepEqual(await cornersIn(inPhoto), await cornersIn(inDiagram));

  await square(page, 'h1').tap();
  const crop = page.getByRole('img', { name: 'h1 in your photo' });
  const slopeOf = (picture) =>
    picture.locator('image').evaluate((image) => Math.sign(Math.round(1e6 * image.getScreenCTM().b)));
  assert.equal(await slopeOf(crop), await slopeOf(overlay(page)));
  const [frame, outline] = [await crop.boundingBox(), await middleOf(crop.locator('polygon'))];
  assert.ok(
    outline.x > frame.x &&
      outline.x < frame.x + frame.width &&
      outline.y > frame.y &&
      outline.y < frame.y + frame.height,
  );
  assert.deepEqual([await shownFen(page), await button(page, 'Undo').isDisabled()], [fen, true]);
});

test('photo, diagram, spare pieces and the side to move are on view on a phone, and all of it on a desktop', async (context) => {
  const page = await goOnWith(context, faint);
  const phone = page.viewportSize();
  context.after(() => page.setViewportSize(phone));
  for (const size of [phone, { width: 360, height: 740 }]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    const bar = await page.getByRole('group', { name: 'Next step' }).boundingBox();
    const parts = [overlay(page), diagram(page), spare(page, 'black pawn'), page.getByRole('radio', { name: 'Black' })];
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= bar.y, `${part} at ${size.width}`);
    }
    assert.ok((await overlay(page).boundingBox()).height >= 115);
  }
  await page.setViewportSize(desktop.viewport);
  await eventually(() => assertFitsScreen(page), undefined);
  const [board, files] = [await diagram(page).boundingBox(), await page.getByText('h', { exact: true }).boundingBox()];
  assert.ok(files.y >= board.y + board.height, 'the coordinates lie outside the squares');
});

test('a swipe from a piece scrolls the page, and changes nothing', async (context) => {
  const page = await openSetUp(context, { viewport: { width: 390, height: 700 } });
  const assertScrolls = async (from) => {
    await page.evaluate(() => scrollTo(0, 0));
    await from.tap({ trial: true });
    await slide(
      page,
      await middleOf(from),
      { ...(await middleOf(from)), y: (await middleOf(from)).y - 120 },
      { stopSeconds: 0.3 },
    );
    await page.waitForFunction(() => scrollY > 0);
    assert.deepEqual([await shownPlacement(page), await button(page, 'Undo').isDisabled()], [start, true]);
  };
  for (const from of [square(page, 'e2'), square(page, 'd7'), spare(page, 'white queen')]) await assertScrolls(from);
  // A spare piece stays chosen for many taps, and lies where a thumb scrolls.
  await spare(page, 'black rook').tap();
  await assertScrolls(spare(page, 'black rook'));
  await spare(page, 'black rook').tap();
  // A piece is tapped to be looked at, too.
  await square(page, 'e2').tap();
  await assertScrolls(square(page, 'e2'));

  await context.test('a finger that rests first drags a piece off the board', async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await swipe(square(page, 'g8'), [0, -60], 600);
    await toast(page, 'Removed the black knight from g8.').waitFor();
  });
});

test('by touch, pieces are moved, set and removed, and each step is undone and redone', async (context) => {
  const page = await openSetUp(context);
  // Nothing that editing needs is fetched later.
  await page.context().setOffline(true);
  const at = (name) => square(page, name);
  const taps = async (...controls) => {
    for (const control of controls) await control.tap();
  };
  const steps = [
    [() => taps(at('e2'), at('e4')), 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR'],
    [() => dragPiece(page, at('d8'), at('d2')), 'rnb1kbnr/pppppppp/8/8/4P3/8/PPPq1PPP/RNBQKBNR'],
    [() => dragPiece(page, at('a1'), page.getByText('31 pieces')), 'rnb1kbnr/pppppppp/8/8/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => dragPiece(page, spare(page, 'white rook'), at('h5')), 'rnb1kbnr/pppppppp/8/7R/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => taps(at('b8'), spare(page, 'white bishop')), 'rBb1kbnr/pppppppp/8/7R/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => taps(at('a7'), spare(page, 'Remove')), 'rBb1kbnr/1ppppppp/8/7R/4P3/8/PPPq1PPP/1NBQKBNR'],
    [() => taps(spare(page, 'black pawn'), at('a3')), 'rBb1kbnr/1ppppppp/8/7R/4P3/p7/PPPq1PPP/1NBQKBNR'],
    [() => doubleTap(at('b3')), 'rBb1kbnr/1ppppppp/8/7R/4P3/pp6/PPPq1PPP/1NBQKBNR'],
    [() => taps(at('a3')), 'rBb1kbnr/1ppppppp/8/7R/4P3/1p6/PPPq1PPP/1NBQKBNR'],
    [() => taps(spare(page, 'Remove'), at('d2')), 'rBb1kbnr/1ppppppp/8/7R/4P3/1p6/PPP2PPP/1NBQKBNR'],
    [() => taps(button(page, 'Clear')), '8/8/8/8/8/8/8/8', 'Cleared the board'],
    [() => taps(button(page, 'Start')), start, 'Set up the start position'],
  ];
  for (const [act, placement, dropped] of steps) {
    await act();
    assert.equal(await shownPlacement(page), placement);
    if (dropped) await button(page, `Undo: ${dropped}`).waitFor();
  }
  await assertAccessible(page);

  for (const placement of [start, ...steps.map(([, after]) => after)].reverse().slice(1)) {
    await button(page, 'Undo').tap();
    await shows(page, placement);
  }
  assert.equal(await button(page, 'Undo').isDisabled(), true);
  await button(page, 'Redo').tap();
  await shows(page, steps[0][1]);

  await button(page, 'Flip').tap();
  assert.ok((await middleOf(at('a1'))).y < (await middleOf(at('a8'))).y);
  await dragPiece(page, at('e7'), at('e5'));
  assert.equal(await shownPlacement(page), 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR');
  await eventually(() => button(page, 'Redo').isDisabled(), true);
});

test('with a mouse on a wide screen, a drag is one move and a shaky click is a click', async (context) => {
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
  assert.equal(await diagram(page).locator(':focus').count(), 1);

  await tabTo(page, button(page, 'Start'));
  await press(page, 'Enter');
  await tabTo(page, diagram(page).locator('[tabindex="0"]'), 'Shift+Tab');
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
    await shows(page, `${ranks}/8/8/8/PPPPPPPP/RNBQKBNR`);
  }

  await tabTo(page, page.getByRole('radio', { name: 'White' }));
  await press(page, 'ArrowRight');
  await tabTo(page, page.getByRole('checkbox', { name: 'White O-O', exact: true }));
  await press(page, 'Space');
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
  assert.equal(await sentAddress(page, 'Lichess'), `https://lichess.org/analysis/standard/${placement}_b_Kq_-_0_1`);
  const chessCom = new URL(await sentAddress(page, 'Chess.com'));
  assert.deepEqual([chessCom.host, chessCom.searchParams.get('fen')], ['www.chess.com', await shownFen(page)]);
});

test('a position that breaks the rules says how, and opens in Lichess’s editor', async (context) => {
  const page = await openSetUp(context);
  await square(page, 'e8').tap();
  await spare(page, 'Remove').tap();
  await page.getByText('Black needs exactly one king.').waitFor();
  await verdict(page, 'Not legal').waitFor();
  assert.match(await sentAddress(page, 'Lichess'), /^https:\/\/lichess.org\/editor\/rnbq1bnr/);
  await button(page, 'Undo').tap();
  await shows(page, start);
  assert.match(await sentAddress(page, 'Lichess'), /\/analysis\//);
  assert.equal(await page.locator('chesslens-board').getByRole('listitem').count(), 0);
});

test('a Chess960 FEN keeps its castling rights through an edit and a restart', async (context) => {
  const page = await openSetUp(context);
  const placement = 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN';
  await fenField(page).fill(`${placement} w GEg - 0 1`);
  await press(page, 'Enter');
  await page.getByRole('gridcell', { name: 'f1, white king' }).waitFor();
  await page.getByRole('radio', { name: 'Black' }).tap();
  assert.equal(await shownFen(page), `${placement} b KQk - 0 1`);
  await eventually(async () => (await storedEntries(page))[0]?.notation, `${placement} b KQk - 0 1`);
  await page.reload();
  assert.equal(await shownFen(page), `${placement} b KQk - 0 1`);
  await page.getByRole('checkbox', { name: 'Black O-O-O' }).tap();
  await shownFen(page);
  const address = `https://lichess.org/analysis/chess960/${placement}_b_KQkq_-_0_1`;
  assert.equal(await sentAddress(page, 'Lichess'), address);
});

test('a FEN is typed or pasted, and a bad one changes nothing', async (context) => {
  const page = await openPage(context, withoutModels);
  const passant = '4k3/8/8/3pP3/8/8/8/R3K2R w K d6 0 31';
  await page.evaluate((text) => navigator.clipboard.writeText(text), `[FEN "${passant}"]`);
  await page.getByLabel('Board photo').waitFor();
  await press(page, 'Control+v');
  assert.equal(await shownFen(page), passant);

  await fenField(page).fill('');
  await fenField(page).pressSequentially('7k/8/8/8/8/8/8/KQ6 b');
  await page.getByRole('radio', { name: 'Black', checked: true }).waitFor();
  await page.getByRole('gridcell', { name: 'b1, white queen' }).waitFor();
  await press(page, 'Enter');
  assert.equal(await shownFen(page), '7k/8/8/8/8/8/8/KQ6 b - - 0 1');
  await button(page, 'Undo: Replaced the position with a FEN').waitFor();

  for (const [text, cause] of [
    ['<b>8/8/8</b>', /eight squares/],
    [`${start} x`, /side to move/],
  ]) {
    await fenField(page).fill(text);
    await press(page, 'Enter');
    await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    await page.getByText('3 pieces', { exact: true }).waitFor();
  }
  // Copy objects also before Enter has been pressed.
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  await fenField(page).fill('8/8/8');
  await button(page, 'Copy').tap();
  await page
    .getByRole('alert')
    .filter({ hasText: /eight squares/ })
    .waitFor();
  await eventually(() => hasFocus(fenField(page)), true);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), 'untouched');
  assert.equal(await button(page, 'Copied').count(), 0);
  await assertAccessible(page);
  await button(page, 'Undo').tap();
  await eventually(() => shownFen(page), passant);
  assert.equal(await page.getByRole('alert').count(), 0);
});
