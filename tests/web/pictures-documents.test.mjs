// Every decoder in every engine, in the hardest setting: with the package on another origin, and under Trusted Types.
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serveBarePage } from '../../scripts/bench/files/bare-page.mjs';
import { launchChromium } from '../../scripts/bench/files/hosts.mjs';
import { firefoxPath, webkitPaths } from '../../scripts/toolchain/browsers.mjs';
import { documentTests } from '../fixtures/document-tests.mjs';
import { openFirefox, openWebkit, until } from './engines.mjs';

const guide = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
const [, packagePolicy] = guide.match(/^Content-Security-Policy: ([^`]+worker-src blob:[^`]+)/m);
const policyFor = (origin) => packagePolicy.replace(/\s+/g, ' ').replaceAll('https://cdn.example', origin);

async function openChromium(context) {
  const browser = await launchChromium();
  context.after(() => browser.close());
  return browser.newPage();
}

const engines = {
  Chromium: [true, openChromium],
  Firefox: [firefoxPath(), openFirefox],
  WebKit: [webkitPaths(), openWebkit],
};

/** Runs in the page. A driver gives a script half a minute, so the answer is asked for afterwards. */
function startCall([method, address, { page, abortAfterMs }]) {
  const asText = (blob) =>
    new Promise((resolve) => {
      const files = Object.assign(new FileReader(), { onload: () => resolve(files.result.split(',')[1]) });
      files.readAsDataURL(blob);
    });
  async function call() {
    const file = await fetchFile(address);
    const value = await reader[method](file, { page, signal: abortAfterMs && AbortSignal.timeout(abortAfterMs) });
    if (method === 'countPages') return { value };
    return {
      value: await Promise.all(value.map(async ({ blob, fullSize }) => ({ fullSize, text: await asText(blob) }))),
    };
  }
  window.answer = call().catch(({ name, code, message }) => ({ error: { name, code, message } }));
}

/** Runs in the page. It gives up in time for the driver. */
const answerSoFar = () => Promise.race([window.answer, new Promise((resolve) => setTimeout(resolve, 5000, null))]);

for (const [engine, [paths, open]] of Object.entries(engines)) {
  test(engine, { skip: !paths && !process.env.CI && `${engine} is not installed` }, async (context) => {
    const { server, address, offer } = await serveBarePage(policyFor);
    context.after(() => server.close());
    const browser = await open(context, paths);
    await browser.goto(address);
    await until(() => browser.evaluate(() => 'reader' in window));

    async function remote(method, bytes, options = {}) {
      await browser.evaluate(startCall, [method, offer(bytes), options]);
      const { value, error } = await until(() => browser.evaluate(answerSoFar));
      if (error) throw Object.assign(new Error(), error);
      return value;
    }
    const reader = {
      countPages: (bytes) => remote('countPages', bytes),
      decodePictures: async (...call) =>
        (await remote('decodePictures', ...call)).map((one) => ({ ...one, bytes: Buffer.from(one.text, 'base64') })),
    };
    const decodesFramesOf = (await browser.evaluate(() => 'ImageDecoder' in window)) ? ['png', 'webp'] : [];
    for (const [name, check] of Object.entries(documentTests)) {
      await context.test(name, () => check(reader, decodesFramesOf));
    }
  });
}
