// The plain module script, under the policies that the guide states, from its own origin and from another.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import sirv from 'sirv';
import { root } from '../../scripts/process.mjs';
import { firefoxPath, webkitPaths } from '../../scripts/toolchain/browsers.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';
import { openFirefox, openWebkit, until } from '../web/engines.mjs';
import { installExample, startServer } from './example.mjs';
import { assertReadsEverything, shownFor, visit } from './visit.mjs';

const folder = installExample('script');
const dist = 'node_modules/chesslens/wasm/dist';
const script = readFileSync(join(folder, 'main.js'), 'utf8');

const guide = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
const [ownPolicy, assetsPolicy, packagePolicy] = [...guide.matchAll(/^Content-Security-Policy: ([^`]+)/gm)].map(
  ([, policy]) => policy.replace(/\s+/g, ' ').trim(),
);

async function listen(context, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close().closeAllConnections());
  return `http://localhost:${server.address().port}`;
}

/** Another origin, with the package on it. */
function cdn(context, cors = true) {
  const setHeaders = (response) => cors && response.setHeader('Access-Control-Allow-Origin', '*');
  return listen(context, sirv(join(folder, dist), { dev: true, setHeaders }));
}

/** The example with `policy` on every response, and `main` as its script. The files under `without` are missing. */
async function serveSite(context, { policy, main = script, other, without }) {
  const files = sirv(folder, { dev: true });
  const reports = new EventEmitter();
  const violations = [];
  const address = await listen(context, async (request, response) => {
    if (request.url === '/report') {
      const report = (await json(request))['csp-report'];
      // The browser asks for an icon by itself.
      if (!report['blocked-uri'].endsWith('favicon.ico')) reports.emit('violation', violations.push(report));
      return response.end();
    }
    response.setHeader(
      'Content-Security-Policy',
      `${policy.replaceAll('https://cdn.example', other)}; report-uri /report`,
    );
    if (request.url === '/main.js') return response.setHeader('Content-Type', 'text/javascript').end(main);
    if (without && request.url.startsWith(`/${without}`)) return response.writeHead(404).end();
    files(request, response);
  });
  return { address, violations, reports };
}

async function openSite(context, options) {
  const site = await serveSite(context, options);
  return { ...site, page: await visit(context, site.address, options) };
}

const fromOrigin = (origin) => script.replace(`./${dist}`, origin);
const withAssets = (origin) => script.replace('createReader()', `createReader({ assets: '${origin}/assets' })`);

test('the example runs as it is, and loads only what a board needs', async (context) => {
  const page = await visit(context, await startServer(context, folder, 'npm', 'start'));
  const loaded = [];
  page.context().on('request', (request) => loaded.push(...(request.url().match(/(?<=assets\/).*/) ?? [])));
  assert.equal(placementOf(await shownFor(page, 'Board photo', wood.path)), wood.fen);
  assert.deepEqual(loaded.sort(), ['core.wasm', 'locator.onnx', 'runtime.wasm', 'squares.onnx']);
});

test('it reads under the strict policy, with no violation', async (context) => {
  assert.match(ownPolicy, /^default-src 'none'/);
  const { page, violations } = await openSite(context, { policy: ownPolicy });
  await assertReadsEverything(page);
  assert.deepEqual(violations, []);
});

test('`assets` may be on another origin', async (context) => {
  const other = await cdn(context);
  const site = { policy: assetsPolicy, main: withAssets(other), other, without: `${dist}/assets` };
  const { page, violations } = await openSite(context, site);
  await assertReadsEverything(page);
  assert.deepEqual(violations, []);
});

test('the whole package may be on another origin', async (context) => {
  const other = await cdn(context);
  const site = { policy: packagePolicy, main: fromOrigin(other), other, without: dist };
  const { page, violations } = await openSite(context, site);
  await assertReadsEverything(page);
  assert.deepEqual(violations, []);
});

const engines = { Firefox: [firefoxPath(), openFirefox], WebKit: [webkitPaths(), openWebkit] };

for (const [name, [paths, open]] of Object.entries(engines)) {
  const skip = !paths && !process.env.CI && `${name} is not installed`;
  test(`${name} reads with the whole package on another origin`, { skip }, async (context) => {
    const other = await cdn(context);
    const { address, violations } = await serveSite(context, {
      policy: packagePolicy,
      main: fromOrigin(other),
      other,
      without: dist,
    });
    const browser = await open(context, paths);
    await browser.goto(address);
    await browser.upload('#board', join(root, 'tests/fixtures/heic/tiled.heic'));
    const fen = await until(() =>
      browser.evaluate(() => document.querySelector('output').value.replace('Reading…', '')),
    );
    assert.equal(placementOf(fen), wood.fen, fen);
    assert.deepEqual(violations, []);
  });
}

test('a policy that forbids WebAssembly is reported from the worker, and the error names it', async (context) => {
  const { page, violations, reports } = await openSite(context, {
    policy: ownPolicy.replace("'wasm-unsafe-eval'", ''),
    mayThrow: true,
  });
  assert.match(await shownFor(page, 'Board photo', wood.path), /^WebAssembly did not start.*Content-Security-Policy/);
  if (violations.length === 0) await once(reports, 'violation');
  assert.equal(violations[0]['blocked-uri'], 'wasm-eval');
});

test('a worker or an asset that the browser refuses is named in the error', async (context) => {
  for (const policy of [
    ownPolicy.replace("worker-src 'self'", "worker-src 'none'"),
    ownPolicy.replace('trusted-types chesslens', 'trusted-types other'),
  ]) {
    const { page } = await openSite(context, { policy });
    assert.match(await shownFor(page, 'Board photo', wood.path), /browser-worker\.js/);
  }
  const other = await cdn(context, false);
  const { page } = await openSite(context, { policy: assetsPolicy, main: withAssets(other), other });
  assert.ok((await shownFor(page, 'Board photo', wood.path)).startsWith(`Could not load ${other}/assets/`));
});

test("it runs in the page's own worker, with several readers", async (context) => {
  const other = await cdn(context);
  const { page } = await openSite(context, { policy: 'base-uri *', main: '', other });
  const program = `import { createReader } from '${other}/browser.js';
    onmessage = async ({ data }) => {
      const readers = [await createReader(), await createReader()];
      postMessage(await Promise.all(readers.map((reader) => reader.readBoard(data).then(({ fen }) => fen, String))));
    };`;
  const fens = await page.evaluate(
    ([program, bytes]) =>
      new Promise((resolve, reject) => {
        const address = URL.createObjectURL(new Blob([program], { type: 'text/javascript' }));
        const worker = new Worker(address, { type: 'module' });
        Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject });
        worker.postMessage(Uint8Array.from(bytes));
      }),
    [program, [...wood.bytes]],
  );
  assert.deepEqual(fens.map(placementOf), [wood.fen, wood.fen]);
});
