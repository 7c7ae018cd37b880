// A real Chromium at phone size, on the built site, served under a sub-path.
import assert from 'node:assert/strict';
import { basename, dirname } from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { serve } from '../../scripts/serve.mjs';
import { site } from '../../scripts/site.mjs';
import { chromiumPath, windowlessChromiumPath } from '../../scripts/toolchain/chromium.mjs';

export { assertAccessible } from './accessible.mjs';

const { server, url } = await serve(dirname(site), 0);
const siteAddress = `${url}${basename(site)}/`;
const args = [
  // Its two cameras show a test pattern, and no test reaches a real one.
  '--use-fake-device-for-media-stream=device-count=2',
  // A page here lives for seconds. V8 would spend as long again on optimising code that it has finished with.
  '--js-flags=--wasm-tiering-budget=200000000 --wasm-lazy-validation',
];
const browsers = new Map();
const faultsOf = new WeakMap();

function launched(hasWindow) {
  const executablePath = hasWindow ? chromiumPath() : windowlessChromiumPath();
  if (!browsers.has(executablePath)) browsers.set(executablePath, chromium.launch({ executablePath, args }));
  return browsers.get(executablePath);
}

after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  server.close();
});

/**
 * A browser context with storage of its own. `options` are Playwright's, the `address` of another copy of the site, and
 * `hasWindow` for what only the whole browser does, such as installing an app or asking for a camera.
 * The test fails if a page throws, breaks its Content-Security-Policy, or sends anything but a GET to its own folder.
 */
export async function openPhone(context, { address = siteAddress, hasWindow = false, ...options } = {}) {
  const browser = await launched(hasWindow);
  const phone = await browser.newContext({
    baseURL: address,
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    permissions: ['clipboard-read', 'clipboard-write'],
    // A service worker would fetch every file, and hide requests from a test's routes.
    serviceWorkers: 'block',
    ...options,
  });
  phone.setDefaultTimeout(120_000);
  const faults = [];
  faultsOf.set(phone, faults);
  phone.on('weberror', (error) => faults.push(error.error()));
  phone.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  phone.on('request', (request) => {
    const own = request.url().startsWith(address) || /^(blob|data):/.test(request.url());
    const isShare = request.url() === `${address}share`;
    if (!own || (request.method() !== 'GET' && !isShare)) faults.push(request.url());
  });
  context.after(async () => {
    await phone.close();
    assert.deepEqual(faults, []);
  });
  return phone;
}

export async function openPage(context, prepare = () => {}, hash = '', options = {}) {
  const phone = await openPhone(context, options);
  await prepare(phone);
  const page = await phone.newPage();
  await page.goto(`./${hash}`);
  return page;
}

const usedPages = new Map();

/**
 * The page that the file's last such test left, with its work still in it. Starting a reader's models takes longer than
 * most tests do, so a test that needs no first visit, and no storage of its own, takes this.
 */
export async function usedPage(context, hash = '') {
  // It closes with the browser.
  if (!usedPages.has(hash)) usedPages.set(hash, await openPage({ after() {} }, undefined, hash));
  const page = usedPages.get(hash);
  context.after(async () => {
    const faults = faultsOf.get(page.context()).splice(0);
    // One failure must not bring the next.
    if (context.passed === false && usedPages.delete(hash)) await page.context().close();
    assert.deepEqual(faults, []);
  });
  await page.evaluate(() => document.activeElement.blur());
  return page;
}
