// The Board tab's viewfinder, through a fake camera.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placementOf, wood } from '../fixtures/samples.mjs';
import { doubtsOn, faint, overlay, shownFen, upload, wall, withoutModels } from './board-editing.mjs';
import { assertAccessible, openPage } from './browser.mjs';
import { doubleTap } from './gestures.mjs';
import { cameraStates, roundCamera, scanButton, sweep, viewfinder } from './scanning.mjs';
import { button, eventually, storedEntries } from './shell.mjs';

const liveCameras = async (page) => (await cameraStates(page)).filter((state) => state === 'live').length;
const closed = (page) => viewfinder(page).waitFor({ state: 'detached' });

async function start(page) {
  await scanButton(page).tap();
  await viewfinder(page).waitFor();
  await eventually(() => liveCameras(page), 1);
}

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

function noteWorkers() {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      window.firstWorker ??= this;
    }
  };
}

test('a sweep round a board gives its FEN, with no tap after the start', async (context) => {
  const camera = roundCamera(context);
  const fetched = [];
  const page = await openPage(context, async (phone) => {
    phone.on('request', (request) => fetched.push(request.url()));
    await phone.addInitScript(noteWorkers);
    await camera.install(phone);
  });
  camera.goRound();
  await scanButton(page).tap();
  const fen = await shownFen(page);
  camera.hold(wall);
  assert.equal(placementOf(fen), sweep[0].fen);
  assert.deepEqual([await cameraStates(page), await viewfinder(page).count()], [['ended'], 0]);
  assert.ok(!fetched.some((url) => url.endsWith('diagram.onnx')));
  await eventually(async () => (await storedEntries(page)).map(({ notation }) => notation), [fen]);
  const address = page.url();

  await context.test('its photo is the frame that its grid lies on', async () => {
    const { greys, a8 } = await overlay(page).evaluate(
      async (svg, files) => {
        const greysOf = async (blob) => {
          const context = new OffscreenCanvas(64, 64).getContext('2d');
          context.drawImage(await createImageBitmap(blob), 0, 0, 64, 64);
          return [...context.getImageData(0, 0, 64, 64).data].filter((_, index) => index % 4 === 1);
        };
        const photo = await (await fetch(svg.querySelector('image').href.baseVal)).blob();
        const blobs = [photo, ...files.map((base64) => new Blob([Uint8Array.fromBase64(base64)]))];
        const { x, y } = svg.querySelector('polygon[data-spot=a8]').points[0];
        return { greys: await Promise.all(blobs.map(greysOf)), a8: [x, y] };
      },
      sweep.map(({ bytes }) => bytes.toString('base64')),
    );
    const nearest = (costs) => costs.indexOf(Math.min(...costs));
    const [photo, ...frames] = greys;
    const shown = nearest(frames.map((frame) => frame.reduce((sum, grey, at) => sum + Math.abs(grey - photo[at]), 0)));
    assert.equal(nearest(sweep.map(({ corners }) => Math.hypot(corners.a8[0] - a8[0], corners.a8[1] - a8[1]))), shown);
  });

  await context.test('Cancel, Escape and Back turn the camera off, and leave the position open', async () => {
    for (const leave of [
      () => button(page, 'Cancel').tap(),
      () => page.keyboard.press('Escape'),
      () => page.goBack(),
    ]) {
      await start(page);
      await leave();
      await closed(page);
      await eventually(() => page.evaluate(() => history.state), null);
      assert.deepEqual([await liveCameras(page), page.url(), await shownFen(page)], [0, address, fen]);
    }
  });

  await context.test('a double tap starts one camera, which is off while the page is hidden', async () => {
    const before = (await cameraStates(page)).length;
    await doubleTap(scanButton(page));
    await viewfinder(page).getByRole('status').getByText('Point the camera at the board.').waitFor();
    await eventually(async () => (await cameraStates(page)).slice(before), ['live']);
    assert.equal(await button(page, 'Use this reading').isDisabled(), true);
    await setHidden(page, true);
    assert.equal(await liveCameras(page), 0);
    await setHidden(page, false);
    await eventually(() => liveCameras(page), 1);
  });

  await context.test(
    'a doubtful board is marked, and its reading can be taken after the reader has failed',
    async () => {
      camera.hold(faint);
      await viewfinder(page).locator('.unsure text').first().waitFor();
      await viewfinder(page).locator('.sure path').first().waitFor();
      await assertAccessible(page);
      await page.evaluate(() => window.firstWorker.dispatchEvent(new ErrorEvent('error', { message: 'no memory' })));
      await viewfinder(page).getByRole('alert').waitFor();
      assert.equal(await liveCameras(page), 0);
      await button(page, 'Use this reading').tap();
      await eventually(async () => (await storedEntries(page)).length, 2);
      await eventually(async () => (await doubtsOn(page)).length > 0, true);
      await page.goBack();
      await page.getByRole('heading', { name: 'Snap the board.' }).waitFor();
    },
  );
});

test('a camera that is refused or missing is named, and a photo can still be chosen', async (context) => {
  const page = await openPage(context, withoutModels);
  for (const [name, message] of [
    ['NotAllowedError', 'The camera is not allowed.'],
    ['NotFoundError', 'No camera was found.'],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await scanButton(page).tap();
    await page.getByRole('alert').getByText(message).waitFor();
    await closed(page);
  }
  await upload(page, wood.bytes);
  await page.getByRole('img', { name: 'Your photo' }).waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('with no way to a camera, no scan is offered', async (context) => {
  const page = await openPage(context, async (phone) => {
    await withoutModels(phone);
    await phone.addInitScript('delete Navigator.prototype.mediaDevices');
  });
  await page.getByLabel('Take a photo').waitFor();
  assert.equal(await scanButton(page).count(), 0);
});
