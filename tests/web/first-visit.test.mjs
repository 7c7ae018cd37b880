import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { root } from '../../scripts/process.mjs';
import { site } from '../../scripts/site.mjs';
import { wood } from '../fixtures/samples.mjs';
import { filesOf, showsBoard } from './app.mjs';
import { give } from './board-editing.mjs';
import { assertAccessible, openPage, openPhone } from './browser.mjs';
import { gate, openHost } from './host.mjs';

test('the page takes a photo after its first 150 KB, uncompressed, in light and dark', async (context) => {
  const host = await openHost(context);
  const { held, release } = gate();
  let sent = 0;
  // The page has to do without the samples' pictures, and without the reader, whose files have a folder each.
  host.intercept = (path) => {
    if (/^(thumbnails|app\/\w+)\//.test(path)) return held;
    sent += statSync(join(site, path || 'index.html')).size;
  };
  const phone = await openPhone(context, { address: host.address, viewport: { width: 360, height: 740 } });
  const page = await phone.newPage();
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await page.getByLabel('Board photo', { exact: true }).waitFor();
  await assertAccessible(page);
  const tabs = await page.locator('nav a').evaluateAll((links) => links.map(({ offsetTop }) => offsetTop));
  assert.equal(new Set(tabs).size, 1, 'the tabs are on one line');
  await page.getByLabel('Board photo', { exact: true }).setInputFiles(wood.path);
  await page.getByRole('progressbar').first().waitFor();
  context.diagnostic(`${sent} bytes`);
  assert.ok(sent <= 150_000, `${sent} bytes: ${host.requests}`);
  release();
  await showsBoard(page, wood);
});

test('the page’s own policy refuses inline scripts, and connections to another origin', async (context) => {
  const other = await openHost(context);
  // The refusals are expected, so the page's faults are not checked.
  const cleanUps = [];
  context.after(() => cleanUps[0]().catch(() => {}));
  const page = await openPage({ after: (cleanUp) => cleanUps.push(cleanUp) }, undefined, '#library');
  const refused = await page.evaluate(async (address) => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    const picture = Object.assign(new Image(), { src: `${address}icon.svg` });
    const outcomes = await Promise.allSettled([fetch(address, { mode: 'no-cors' }), picture.decode()]);
    return [!window.ran, ...outcomes.map(({ status }) => status === 'rejected')];
  }, other.address);
  assert.deepEqual([refused, other.requests], [[true, true, true], []]);
});

test('a browser that is too old is told so, also if it cannot parse the app', async (context) => {
  const notice = (page) => page.getByRole('alert').filter({ hasText: /too old.*Safari or iOS 16\.5/s });
  const recent = await openPage(context, undefined, '#library');
  await recent.getByRole('navigation').waitFor();
  assert.equal(await notice(recent).count(), 0);

  for (const lack of [
    'WebAssembly.validate = () => false',
    'delete window.WebAssembly',
    'CSS.supports = () => false',
  ]) {
    const page = await openPage(context, async (phone) => {
      await phone.addInitScript(lack);
      await phone.route('**/main.entry-*', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    });
    await notice(page).waitFor();
  }
});

test('a privacy setting that scrambles a canvas is named, and one that only adds noise is not', async (context) => {
  function distort(most) {
    const { getImageData } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.getImageData = function (...area) {
      const image = getImageData.apply(this, area);
      image.data.set(image.data.map((value, index) => value ^ ((index * 7919) % most)));
      return image;
    };
  }
  for (const [most, warnings] of [
    [256, 1],
    [2, 0],
  ]) {
    const page = await openPage(context, (phone) => phone.addInitScript(distort, most));
    await page.getByLabel('Board photo', { exact: true }).waitFor();
    assert.equal(await page.getByRole('alert').filter({ hasText: 'privacy setting' }).count(), warnings);
  }
});

test('the Paste button takes a picture from the clipboard, and says so if there is none', async (context) => {
  const page = await openPage(context);
  await page.evaluate(() => navigator.clipboard.writeText(' '));
  await page.getByRole('button', { name: 'Paste', exact: true }).tap();
  await page.getByRole('alert').getByText('no picture on the clipboard').waitFor();
  await page.evaluate(
    async (base64) => {
      const picture = await (await fetch(`data:image/png;base64,${base64}`)).blob();
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    (await sharp(wood.bytes).png().toBuffer()).toString('base64'),
  );
  await page.getByRole('button', { name: 'Paste', exact: true }).tap();
  await showsBoard(page, wood);
});

test('`npm start` serves scripts and WebAssembly compressed, on the port that it is given', async (context) => {
  const server = spawn(process.execPath, [join(root, 'scripts/start.mjs'), '--port', '0']);
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, 'data')).match(/http\S+/);
  for (const name of [/^index\.html/, /main\.entry/, /core\.wasm/]) {
    const path = filesOf(site).find((file) => name.test(file));
    const response = await fetch(address + path, { headers: { 'Accept-Encoding': 'gzip' } });
    assert.equal(response.headers.get('Content-Encoding'), 'gzip', path);
    assert.ok(readFileSync(join(site, path)).equals(Buffer.from(await response.arrayBuffer())), path);
  }
});

test('a picture that is dropped while its tab is still loading is read there', async (context) => {
  const { held, release } = gate();
  const phone = await openPhone(context);
  await phone.route('**/board-screen-*', (route) => held.then(() => route.continue()));
  const page = await phone.newPage();
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await page.getByRole('navigation').waitFor();
  await give(page, 'drop', wood.bytes);
  release();
  await showsBoard(page, wood);
});
