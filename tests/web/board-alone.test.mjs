// <chesslens-board> with no host: as the field of a form.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { club, placementOf, wood } from '../fixtures/samples.mjs';
import { diagram, doubtsOn, faint, fenField, inspector, put, square, upload, wall } from './board-editing.mjs';
import { assertAccessible, openPage, usedPage } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import { button, eventually } from './shell.mjs';

const kings = '4k3/8/8/8/8/8/8/4K3 w - - 0 1';
const withKnight = '4k3/8/8/8/4N3/8/8/4K3 w - - 0 1';

/** Puts a form in the app's place, once that has defined the element. `window.changes` gets each `change`. */
async function showForm(page, fields) {
  if (!(await page.evaluate(() => Boolean(customElements.get('chesslens-board'))))) {
    await page.getByRole('button', { name: 'Set up a position' }).click();
    await diagram(page).waitFor();
  }
  await page.evaluate((fields) => {
    document.body.innerHTML = `<main><h1>A form</h1><form>${fields}</form></main>`;
    window.changes = [];
    document.forms[0].onchange = ({ target }) => window.changes.push([target.name, target.value]);
  }, fields);
  return page.locator('chesslens-board').all();
}

const latest = (board) => board.evaluate((field) => field.latestValue().catch(({ message }) => `refused: ${message}`));
const submitted = (page) =>
  page.evaluate(() => ({
    isValid: document.forms[0].checkValidity(),
    ...Object.fromEntries(new FormData(document.forms[0])),
  }));
const setValue = (board, value) => board.evaluate((field, value) => void Object.assign(field, { value }), value);

test('two boards in a form each hold their own FEN, and follow its rules', async (context) => {
  const page = await usedPage(context);
  const fields = `<chesslens-board name="a" value="${kings}"></chesslens-board><fieldset><chesslens-board name="b" required></chesslens-board></fieldset>`;
  const [a, b] = await showForm(page, fields);
  assert.deepEqual([await latest(a), await latest(b)], [kings, '']);
  assert.deepEqual(await submitted(page), { isValid: false, a: kings, b: '' });
  await assertAccessible(page);

  await setValue(b, '4k3/8/8/8/8/8/8/4K3 w');
  assert.equal(await latest(b), kings);
  await put(a, 'e4', 'white knight');
  await b.getByRole('radio', { name: 'Black' }).tap();
  const blackToMove = kings.replace(' w ', ' b ');
  assert.deepEqual([await latest(a), await latest(b)], [withKnight, blackToMove]);
  assert.deepEqual(await submitted(page), { isValid: true, a: withKnight, b: blackToMove });
  await button(b, 'Undo').tap();
  assert.deepEqual([await latest(a), await latest(b)], [withKnight, kings]);
  assert.deepEqual(await page.evaluate(() => window.changes), [
    ['a', withKnight],
    ['b', blackToMove],
    ['b', kings],
  ]);

  await b.evaluate((field) => void Object.assign(field.parentElement, { disabled: true }));
  assert.equal(await button(b, 'Clear').isDisabled(), true);
  await square(b, 'e1').focus();
  await page.keyboard.press('Delete');
  await upload(b, wall);
  assert.deepEqual([await latest(b), await b.getByRole('alert').count()], [kings, 0]);
  assert.deepEqual(await submitted(page), { isValid: true, a: withKnight });

  await page.evaluate(() => document.forms[0].reset());
  assert.deepEqual([await latest(a), await latest(b), await diagram(b).count()], [kings, '', 0]);
  assert.equal((await page.evaluate(() => window.changes)).length, 3);
});

test('a value that was set before the element was defined is taken up', async (context) => {
  const page = await usedPage(context);
  await showForm(page, '<template><chesslens-board name="fen"></chesslens-board></template>');
  await page.evaluate((value) => {
    const early = document.querySelector('template').content.firstChild;
    document.forms[0].append(Object.assign(early, { value }));
  }, kings);
  await eventually(() => submitted(page), { isValid: true, fen: kings });
});

test('a refused FEN leaves no value, whether it was typed or given, and takes no position away', async (context) => {
  const page = await usedPage(context);
  const [board] = await showForm(page, '<chesslens-board name="fen"></chesslens-board>');
  await fenField(board).pressSequentially(kings);
  assert.equal(await latest(board), kings);
  for (const [refuse, goBack] of [
    [() => fenField(board).fill('8/8/8'), () => fenField(board).press('Escape')],
    [() => setValue(board, '8/8/8'), () => button(board, 'Discard').tap()],
  ]) {
    await refuse();
    assert.match(await latest(board), /^refused: .*eight squares/);
    assert.deepEqual(await submitted(page), { isValid: false, fen: '' });
    await board.getByText('2 pieces').waitFor();
    await goBack();
    assert.deepEqual([await latest(board), await fenField(board).inputValue()], [kings, kings]);
  }

  await fenField(board).fill('');
  await fenField(board).press('Enter');
  assert.deepEqual([await latest(board), await submitted(page)], ['', { isValid: true, fen: '' }]);
  await button(board, 'Undo').tap();
  assert.equal(await latest(board), kings);
});

test('in a page’s dialog, a FEN is pasted, a second tap is covered, and Submit takes what was just typed', async (context) => {
  const page = await usedPage(context);
  const [board] = await showForm(
    page,
    '<dialog><chesslens-board name="fen"></chesslens-board><button>Submit</button></dialog>',
  );
  await page.evaluate(() => {
    const dialog = document.querySelector('dialog');
    dialog.style.cssText = 'width:260px;margin:0;left:50%;top:50%;transform:translate(-50%,-50%)';
    dialog.showModal();
    window.sent = [];
    document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      window.sent.push(new FormData(event.target).get('fen'));
    };
  });
  await button(board, 'Set up a position').evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true }));
  }, kings);
  assert.equal(await latest(board), kings);

  await doubleTap(button(board, 'white knight'));
  await doubleTap(square(board, 'e4'));
  assert.equal(await latest(board), withKnight);

  await fenField(board).fill(kings);
  await button(page, 'Submit').tap();
  await eventually(() => page.evaluate(() => window.sent), [kings]);
});

test('a new photo can be undone, and one with no board waits to be given its corners', async (context) => {
  const page = await openPage(context, (phone) => phone.route('**/squares.onnx', (route) => route.abort()), '', {
    viewport: { width: 300, height: 700 },
  });
  const [board] = await showForm(page, `<chesslens-board name="fen" value="${kings}"></chesslens-board>`);
  await upload(board, faint, 'faint.jpg');
  await button(board, 'Try again').waitFor();
  assert.equal(await latest(board), kings);
  await page.context().unroute('**/squares.onnx');
  await button(board, 'Try again').tap();
  await board.getByRole('button', { name: /^Check \d+ squares/ }).tap();
  await inspector(board).getByRole('button', { pressed: true }).tap();
  const [fen, doubts] = [await latest(board), await doubtsOn(board)];
  await assertAccessible(page);

  await upload(board, wall, 'wall.png');
  await board.getByRole('alert').getByText('wall.png: No chessboard').waitFor();
  assert.equal(await latest(board), fen);
  await upload(board, club.bytes);
  await square(board, 'a1').evaluate((cell, base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], 'photo.jpg'));
    cell.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }));
  }, wood.bytes.toString('base64'));
  assert.equal(placementOf(await latest(board)), wood.fen);
  await board.getByText('Replaced the position with a new photo.').waitFor();
  await button(board, 'Undo').tap();
  assert.equal(placementOf(await latest(board)), club.fen);
  await button(board, 'Undo').tap();
  assert.deepEqual([await latest(board), await doubtsOn(board)], [fen, doubts]);

  await button(board, 'Place the corners').tap();
  await button(board, 'Read again').tap();
  await eventually(() => board.getByRole('alert').count(), 0);
  await button(board, 'Undo').tap();
  assert.equal(await latest(board), fen);
});
