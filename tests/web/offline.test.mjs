import assert from 'node:assert/strict';
import { test } from 'node:test';
import { site } from '../../scripts/site.mjs';
import { club, wood } from '../fixtures/samples.mjs';
import {
  cachedFiles,
  evict,
  filesOf,
  inLibrary,
  isReady,
  openApp,
  readsBoard,
  readsSheet,
  savedShare,
  says,
  showsBoard,
} from './app.mjs';
import { assertAccessible } from './browser.mjs';
import { breakOff, gate, openHost } from './host.mjs';
import { eventually, press } from './shell.mjs';

test('once it is ready, the app opens and reads with the server stopped', async (context) => {
  const host = await openHost(context);
  const { held, release } = gate();
  host.intercept = (path) => path.endsWith('recogniser.onnx') && held;
  const first = await openApp(context, host);
  await says(first, 'Saving for use offline');
  await eventually(async () => (await savedShare(first)) > 0.05, true);
  assert.equal(await isReady(first), false);
  await assertAccessible(first);
  release();
  await says(first, 'Ready offline');
  assert.deepEqual(await cachedFiles(first), filesOf(site));
  await assertAccessible(first);

  await host.stop();
  const page = await first.context().newPage();
  await first.close();
  await page.goto('./?from=newsletter');
  await says(page, 'Ready offline');
  await press(page, 'Sample: a wooden set');
  await showsBoard(page, wood);
  await readsSheet(page);
});

test('a file that the browser evicted is missed at the next launch, and fetched again', async (context) => {
  const host = await openHost(context);
  const page = await openApp(context, host, undefined, inLibrary);
  await says(page, 'Ready offline');
  await evict(page, 'recogniser.onnx');
  await host.stop();
  await page.reload();
  await says(page, 'Not saved for use offline');
  assert.equal(await isReady(page), false);
  await readsBoard(page, club);

  await host.start();
  host.requests.length = 0;
  await page.reload();
  await says(page, 'Ready offline');
  assert.deepEqual(await cachedFiles(page), filesOf(site));
  const fetched = host.requests.filter((path) => path !== 'sw.js');
  assert.match(fetched.join(), /^app\/\w+\/recogniser.onnx$/);

  // Coming back to an app that was left open counts as a launch.
  await evict(page, '');
  await host.stop();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await says(page, 'Not saved for use offline');
});

test('a download that broke off, or gave a login page, is retried from where it stopped', async (context) => {
  const host = await openHost(context);
  host.intercept = breakOff('finder.onnx');
  const page = await openApp(context, host, undefined, inLibrary);
  await says(page, 'the download broke off');
  assert.equal(await isReady(page), false);
  await assertAccessible(page);
  const saved = await cachedFiles(page);
  assert.ok(saved.some((path) => path.endsWith('moves.bin')));

  host.requests.length = 0;
  const { held, release } = gate();
  host.intercept = async (path, response) => {
    if (!path.endsWith('recogniser.onnx')) return;
    await held;
    response.writeHead(200, { 'Cache-Control': 'max-age=3600' }).end('Log in');
  };
  await page.getByRole('button', { name: 'Retry the download' }).press('Enter');
  await says(page, 'Saving for use offline');
  release();
  await says(page, 'the download broke off');
  assert.ok(!(await cachedFiles(page)).some((path) => path.endsWith('recogniser.onnx')));

  host.intercept = () => {};
  await press(page, 'Retry the download');
  await says(page, 'Ready offline');
  assert.ok(!host.requests.some((path) => path.endsWith('moves.bin')));

  // A forced reload goes past the service worker, which has to take the page back.
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('load'), session.send('Page.reload', { ignoreCache: true })]);
  await says(page, 'Ready offline');
  await page.getByRole('heading', { name: 'Library', exact: true }).waitFor();
  await host.stop();
  await readsSheet(page);
});

test('with its storage full, the app says that it is not saved, and reads', async (context) => {
  const host = await openHost(context);
  const page = await openApp(context, host, async (phone) => {
    const session = await phone.newCDPSession(await phone.newPage());
    await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.address).origin, quotaSize: 2e6 });
  });
  await says(page, 'storage is full');
  assert.equal(await isReady(page), false);
  await page.reload();
  await readsBoard(page, wood);
});

test('without service workers, the page reads and promises nothing', async (context) => {
  const host = await openHost(context);
  const page = await openApp(context, host, (phone) =>
    phone.addInitScript(() => delete Navigator.prototype.serviceWorker),
  );
  await readsBoard(page, wood);
  assert.equal(await page.getByText('offline').count(), 0);
  assert.deepEqual(
    host.requests.filter((path) => /sw\.js|recogniser/.test(path)),
    [],
  );
});
