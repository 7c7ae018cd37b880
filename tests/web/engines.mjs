// Firefox and WebKit behind the same few commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

/** In a page, it is `querySelectorAll` through every shadow root. A script that is evaluated can call it as `findAll`. */
function findAll(selector, root = document) {
  const inside = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
    shadowRoot ? findAll(selector, shadowRoot) : [],
  );
  return [...root.querySelectorAll(selector), ...inside];
}

const callOf = (script, values) => `(() => { ${findAll}; return (${script})(...${JSON.stringify(values)}); })()`;
const findOne = (selector) => callOf((wanted) => findAll(wanted)[0], [selector]);

/** Asks until the answer is truthy. */
export async function until(question, describe = () => question) {
  const deadline = Date.now() + 240_000;
  while (Date.now() < deadline) {
    const answer = await question();
    if (answer) return answer;
    await pause(200);
  }
  throw new Error(`Waited in vain: ${await describe()}`);
}

export async function openFirefox(context, executablePath) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 390, height: 844 });
  return {
    version: await browser.version(),
    goto: (address) => page.goto(address),
    evaluate: (script, ...values) => page.evaluate(callOf(script, values)),
    upload: async (selector, path) => (await page.evaluateHandle(findOne(selector))).uploadFile(path),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function openWebkit(context, paths) {
  const home = mkdtempSync(join(tmpdir(), 'chesslens-webkit-'));
  const display = spawn(paths.display, ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  // Without a graphics card, painting through OpenGL takes longer than reading does.
  const painting = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(number)}`, ...painting };
  const driver = spawn(paths.driver, [`--port=${port}`], { env, stdio: 'ignore' });
  let session;
  context.after(async () => {
    if (session) await send(session, undefined, 'DELETE').catch(() => {});
    for (const child of [driver, display]) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, maxRetries: 5 });
  });

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await until(() => send('status').catch(() => false));
  const { sessionId, capabilities } = await send('session', { capabilities: {} });
  session = `session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 390, height: 844 });
  const execute = (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, ...values) => execute(callOf(script, values)),
    async upload(selector, text) {
      const [id] = Object.values(await execute(findOne(selector)));
      await send(`${session}/element/${id}/value`, { text });
    },
    screenshot: () => send(`${session}/screenshot`),
  };
}
