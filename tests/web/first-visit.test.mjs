import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { site } from '../../scripts/site.mjs';
import { wood } from '../fixtures/samples.mjs';
import { showsBoard } from './app.mjs';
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
