// What an installed app needs: its manifest and icons, pictures shared with it, and a way to save files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import sharp from 'sharp';
import { heic } from '../../scripts/bench/files/forms.mjs';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { club, sheet, wood } from '../fixtures/samples.mjs';
import { inLibrary, openApp, readsSheet, savedShare, says, showsBoard, showsSheet } from './app.mjs';
import { give } from './board-editing.mjs';
import { assertAccessible, openPage } from './browser.mjs';
import { gate, openHost } from './host.mjs';
import { openSend } from './sending.mjs';
import { eventually, press } from './shell.mjs';

test('Chromium finds the app installable, with icons of the sizes that it names', async (context) => {
  const host = await openHost(context);
  const page = await openApp(context, host, undefined, { ...inLibrary, hasWindow: true });
  const session = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await session.send('Page.getAppManifest');
  assert.deepEqual([errors, manifest.scope, manifest.startUrl], [[], host.address, host.address]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every context of a test is a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );

  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  const icons = [...JSON.parse(data).icons, { src: apple, sizes: '180x180', purpose: 'apple' }];
  assert.ok(icons.some(({ purpose }) => purpose === 'maskable'));
  for (const { src, sizes, purpose } of icons) {
    const icon = sharp(await (await fetch(host.address + src)).arrayBuffer());
    const { width, height } = await icon.metadata();
    assert.equal(`${width}x${height}`, sizes);
    assert.equal((await icon.stats()).isOpaque, purpose !== undefined, src);
  }

  await page.getByRole('navigation').waitFor();
  await page.evaluate(() => {
    const prompt = () => document.body.setAttribute('data-prompted', '');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install the app' }).press('Enter');
  assert.equal(await page.locator('body[data-prompted]').count(), 1);
});

/** Sends what the system's share sheet would, going by the manifest. */
async function share(page, files) {
  const loaded = page.waitForEvent('load');
  await page.evaluate(
    async (files) => {
      const { action, method, enctype, params } = (await (await fetch('manifest.webmanifest')).json()).share_target;
      const form = Object.assign(document.createElement('form'), { action, method, enctype });
      const data = new DataTransfer();
      for (const { base64, name, type } of files) {
        data.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type }));
      }
      const { name } = params.files[0];
      form.append(Object.assign(document.createElement('input'), { type: 'file', name, files: data.files }));
      document.body.appendChild(form).submit();
    },
    files.map(({ bytes, type = 'image/jpeg' }) => ({ base64: bytes.toString('base64'), name: '<b>"1"', type })),
  );
  await loaded;
}

test('a shared picture is read as what the player says it is, and never reaches the server', async (context) => {
  const host = await openHost(context);
  // Sharing has to work before the download has finished, too.
  const { held, release } = gate();
  host.intercept = (path) => path.endsWith('recogniser.onnx') && held;
  const page = await openApp(context, host, undefined, inLibrary);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await eventually(async () => (await savedShare(page)) > 0.02, true);
  await share(page, [club]);
  await page.getByRole('dialog', { name: 'What does this picture show?' }).waitFor();
  await assertAccessible(page);
  await page.keyboard.press('Enter');
  await showsBoard(page, club);
  assert.equal(page.url().replace(/\/\w+$/, ''), `${host.address}#board`);

  release();
  await says(page, 'Ready offline');
  await host.stop();
  // These two need their decoders from the cache.
  await share(page, [{ bytes: pdfOf([sheet.bytes]), type: 'application/pdf' }]);
  await press(page, 'A scoresheet');
  await showsSheet(page);
  await share(page, [{ bytes: heic('tiled'), type: 'image/heic' }]);
  await press(page, 'A board');
  await showsBoard(page, wood);
  assert.equal(await page.evaluate(async () => (await (await caches.open('chesslens-inbox')).keys()).length), 0);

  await share(page, []);
  await page.getByRole('dialog', { name: /No picture came/ }).waitFor();
});

test('a picture pasted or dropped on a tab that reads none is offered to the two that do', async (context) => {
  const page = await openPage(context, undefined, '#record');
  await page.getByRole('button', { name: 'Start the camera' }).waitFor();
  await give(page, 'paste', wood.bytes);
  await press(page, 'Cancel');
  assert.match(page.url(), /#record$/);
  await give(page, 'drop', wood.bytes);
  await press(page, 'A board');
  await showsBoard(page, wood);
});

/** Safari's signs of an installed app, and a share sheet that ends as `window.outcomes` says. */
function pretendIphoneApp() {
  Object.assign(window, { sheets: [], outcomes: [] });
  Object.assign(navigator, {
    standalone: true,
    canShare: () => true,
    async share({ files: [file], ...rest }) {
      window.sheets.push({ name: file.name, type: file.type, text: await file.text(), rest });
      const outcome = window.outcomes.shift();
      if (outcome) throw new DOMException('', outcome);
    },
  });
}

test('an installed iPhone app saves a PGN through the share sheet, with its extension', async (context) => {
  const page = await openPage(context, (phone) => phone.addInitScript(pretendIphoneApp), '#scoresheet');
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await readsSheet(page);
  const pgn = await page.getByLabel('PGN', { exact: true }).inputValue();
  const sheetsAre = (count) => page.waitForFunction((count) => window.sheets.length === count, count);
  const save = async () => (await openSend(page)).getByRole('button', { name: 'Download PGN' }).click();
  // The sheet is used, is closed, opens too late after the tap and is tried again, and then fails.
  await page.evaluate(() => window.outcomes.push('', 'AbortError', 'NotAllowedError', '', 'DataError'));
  for (const count of [1, 2, 3]) {
    await save();
    await sheetsAre(count);
  }
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await sheetsAre(4);
  for (const { name, ...shared } of await page.evaluate(() => window.sheets)) {
    assert.match(name, /^[^.]+\.pgn$/);
    assert.deepEqual(shared, { type: 'application/x-chess-pgn', text: pgn, rest: {} });
  }

  const [download] = await Promise.all([page.waitForEvent('download'), save()]);
  assert.equal(readFileSync(await download.path(), 'utf8'), pgn);
  assert.equal(downloads.length, 1);
});
