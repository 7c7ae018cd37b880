import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/process.mjs';
import { buildSite } from '../../scripts/site.mjs';
import { wood } from '../fixtures/samples.mjs';
import {
  cachedFiles,
  evict,
  filesOf,
  inLibrary,
  isReady,
  openApp,
  readsBoard,
  readsSheet,
  says,
  showsSheet,
} from './app.mjs';
import { fakeCamera } from './fake-camera.mjs';
import { breakOff, openHost } from './host.mjs';
import { frames, moves, movesAre, stateIs } from './recording.mjs';
import { press } from './shell.mjs';

// The copies have to be inside the repository, for their imports to be found.
mkdirSync(join(root, 'build'), { recursive: true });
const scratch = mkdtempSync(join(root, 'build/releases-'));
after(() => rmSync(scratch, { recursive: true }));

/** The site, with its name in the markup, the style, the script, and a script that loads on demand. */
async function buildRelease(name) {
  const web = join(scratch, `${name}-source/web`);
  for (const path of ['web', 'tsconfig.base.json', 'package.json'])
    cpSync(join(root, path), join(web, '..', path), { recursive: true });
  const add = (path, text) => appendFileSync(join(web, 'app', path), text);
  add('index.html', `<data value="${name}"></data>`);
  add('page.css', `:root { --release: ${name} }`);
  add('main.ts', `window.script = '${name}'; window.later = () => import('./later.js');`);
  add('later.ts', `export default '${name}';`);
  await buildSite(join(scratch, name), web);
  return join(scratch, name);
}
const [oldRelease, newRelease] = [await buildRelease('old'), await buildRelease('new')];

async function partsOf(page) {
  await page.waitForFunction(() => window.later);
  return page.evaluate(async () => [
    document.querySelector('body > data').value,
    getComputedStyle(document.body).getPropertyValue('--release').trim(),
    window.script,
    (await window.later().catch(() => ({ default: 'missing' }))).default,
  ]);
}
const whole = (name) => Array(4).fill(name);
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function openOld(context, options, prepare) {
  const host = await openHost(context, options);
  host.release = oldRelease;
  const page = await openApp(context, host, prepare, inLibrary);
  await says(page, 'Ready offline');
  return { host, page };
}

test('an update leaves a review alone, and the next launch is wholly new', async (context) => {
  // Even the page and the service worker may be kept for an hour.
  const { host, page } = await openOld(context, { cacheControl: 'max-age=3600' });
  await readsSheet(page);
  host.release = newRelease;
  host.requests.length = 0;
  await comeBack(page);
  await says(page, 'An update is ready');
  assert.ok(await isReady(page));
  assert.deepEqual(
    host.requests.filter((path) => /\.(wasm|onnx|jpg)$/.test(path)),
    [],
  );
  await host.stop();

  const second = await page.context().newPage();
  await second.goto('./#library');
  await says(second, 'Ready offline');
  assert.deepEqual(await partsOf(second), whole('new'));
  await second.close();
  // The old page's files have to come from the service worker.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  assert.deepEqual(await partsOf(page), whole('old'));
  await showsSheet(page);

  await Promise.all([page.waitForEvent('load'), press(page, 'Reload now')]);
  assert.deepEqual(await partsOf(page), whole('new'));
  await says(page, 'Ready offline');
  await readsBoard(page, wood);
  assert.deepEqual(await cachedFiles(page), filesOf(newRelease));
  assert.equal(await page.getByText('An update').count(), 0);
});

test('a recording goes on through an update', async (context) => {
  const camera = fakeCamera(frames[0]);
  const { host, page } = await openOld(context, {}, (phone) => camera.install(phone));
  await page.getByRole('link', { name: 'Record', exact: true }).click();
  await press(page, 'Start the camera');
  await stateIs(page, 'White to move');
  camera.show(frames[1]);
  await movesAre(page, moves.slice(0, 1));
  host.release = newRelease;
  await comeBack(page);
  await says(page, 'An update is ready');
  camera.show(frames[2]);
  await movesAre(page, moves.slice(0, 2));
  assert.deepEqual(await partsOf(page), whole('old'));
});

test('an update that broke off changes nothing, and can be retried', async (context) => {
  const { host, page } = await openOld(context);
  host.release = newRelease;
  host.intercept = breakOff('.css');
  await page.reload();
  await says(page, 'An update could not be downloaded');
  assert.ok(await isReady(page));
  await page.reload();
  assert.deepEqual(await partsOf(page), whole('old'));
  await says(page, 'An update could not be downloaded');

  host.intercept = () => {};
  await press(page, 'Retry the download');
  await says(page, 'An update is ready');
  await host.stop();
  await page.reload();
  assert.deepEqual(await partsOf(page), whole('new'));
});

test('a first visit that an update overtakes gets none of its files', async (context) => {
  const host = await openHost(context, { cacheControl: 'max-age=3600' });
  host.release = oldRelease;
  host.intercept = (path) => {
    if (path === 'sw.js') host.release = newRelease;
  };
  const page = await openApp(context, host);
  await says(page, 'An update is ready');
  await page.getByRole('progressbar', { name: 'Saved for use offline' }).waitFor({ state: 'hidden' });
  assert.deepEqual(await partsOf(page), ['old', 'old', 'old', 'missing']);
  assert.equal(await isReady(page), false);
  await host.stop();
  await page.reload();
  await says(page, 'Ready offline');
  assert.deepEqual(await partsOf(page), whole('new'));
});

test('a page that was evicted before an update comes back wholly new', async (context) => {
  const { host, page } = await openOld(context);
  await evict(page, 'index.html');
  host.release = newRelease;
  await page.reload();
  assert.deepEqual(await partsOf(page), whole('new'));
  await says(page, 'Ready offline');
  await host.stop();
  await page.reload();
  assert.deepEqual(await partsOf(page), whole('new'));
});
