// The elements in a plain page with no bundler, under the policy that the guide states.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import sharp from 'sharp';
import { root } from '../../scripts/process.mjs';
import { serve } from '../../scripts/serve.mjs';
import { assertAccessible } from '../web/accessible.mjs';
import { cameraStates, roundCamera, scanButton, sweep, viewfinder } from '../web/scanning.mjs';
import { eventually } from '../web/shell.mjs';
import { installExample, runIn } from './example.mjs';
import { assertSubmitted, field, fillIn, submit, valueIn } from './form.mjs';
import { visit } from './visit.mjs';

const folder = installExample('elements');
const guide = readFileSync(join(root, 'docs/elements.md'), 'utf8');
const policy = guide.match(/^Content-Security-Policy: ([^`]+)/m)[1].replace(/\s+/g, ' ');
const { server, url } = await serve(folder, 0, (_, response, next) => {
  response.setHeader('Content-Security-Policy', policy);
  next();
});
after(() => server.close());

const kings = '4k3/8/8/8/8/8/8/4K3 b - - 0 1';
const wall = await sharp({ create: { width: 640, height: 480, channels: 3, background: 'tan' } })
  .png()
  .toBuffer();
const setValue = (page, name, text) =>
  field(page, name).evaluate((element, text) => {
    element.value = text;
    return element.latestValue().catch(({ message }) => ({ message }));
  }, text);
const formData = (page) => page.evaluate(() => Object.fromEntries(new FormData(document.forms[0])));

async function openForm(context, camera) {
  const page = await visit(context, url);
  if (camera) await camera.install(page.context()).then(() => page.reload());
  const refused = [];
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && refused.push(message.text()));
  context.after(() => assert.deepEqual(refused, []));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.evaluate(() => {
    window.changes = [];
    document.addEventListener('change', ({ target }) => window.changes.push([target.name, target.value]));
  });
  return page;
}

test('a plain page holds two boards and a scoresheet, and submits their values', async (context) => {
  const page = await openForm(context);
  await assertAccessible(page);
  await fillIn(page);
  await assertAccessible(page);
  assert.equal(page.workers().length, 1, 'they share a reader');
  assertSubmitted(Object.fromEntries(await page.evaluate(() => window.changes)));
  await Promise.all([page.waitForURL(/thanks/), submit(page)]);
  assertSubmitted(Object.fromEntries(new URL(page.url()).searchParams));
});

test('they take a value from a script, hold back a form that lacks one, and follow reset and disabled', async (context) => {
  const page = await openForm(context);
  const isValid = () => page.evaluate(() => document.forms[0].checkValidity());
  assert.equal(await isValid(), false);
  assert.equal(await setValue(page, 'critical', kings), kings);
  const game = new Chess();
  game.loadPgn(await setValue(page, 'game', '[White "A"]\n\n1. e4 e5 2. Nf3 *'));
  assert.deepEqual([game.history(), game.getHeaders().White], [['e4', 'e5', 'Nf3'], 'A']);
  assert.equal(await isValid(), true);
  assert.deepEqual(await page.evaluate(() => window.changes), []);

  for (const name of ['final', 'game']) {
    assert.ok((await setValue(page, name, '1. e5 is neither')).message, name);
    assert.equal(await isValid(), false);
    assert.equal(await setValue(page, name, ''), '');
    assert.equal(await isValid(), true);
  }

  await field(page, 'critical').evaluate(({ parentElement }) => parentElement.toggleAttribute('disabled'));
  assert.deepEqual(await formData(page), { final: '', game: '' });
  assert.equal(await field(page, 'critical').getByLabel('FEN', { exact: true }).isDisabled(), true);
  await field(page, 'final').evaluate((element, fen) => element.setAttribute('value', fen), kings);
  await eventually(() => valueIn(page, 'final'), kings);
  await field(page, 'final').getByRole('radio', { name: 'White' }).check();
  await eventually(() => valueIn(page, 'final'), kings.replace(' b ', ' w '));
  await field(page, 'final').getByRole('button', { name: 'Undo' }).click();
  await eventually(() => valueIn(page, 'final'), kings);
  await setValue(page, 'final', '');
  await page.getByRole('button', { name: 'Reset' }).click();
  await eventually(() => Promise.all(['critical', 'final'].map((name) => valueIn(page, name))), ['', kings]);
});

test('a board is scanned with the camera, which is on only while the viewfinder shows', async (context) => {
  const camera = roundCamera(context);
  const page = await openForm(context, camera);
  const board = field(page, 'critical');
  camera.goRound();
  await scanButton(board).click();
  const fen = `${sweep[0].fen} w - - 0 1`;
  await eventually(() => page.evaluate(() => window.changes), [['critical', fen]]);
  assert.deepEqual([await valueIn(page, 'critical'), await cameraStates(page)], [fen, ['ended']]);

  camera.hold(wall);
  const element = await board.elementHandle();
  for (const [leave, comeBack] of [
    [(field) => field.toggleAttribute('disabled'), (field) => field.toggleAttribute('disabled')],
    [(field) => field.toggleAttribute('hidden'), (field) => field.toggleAttribute('hidden')],
    [(field) => field.remove(), (field) => document.forms[0].append(field)],
  ]) {
    await scanButton(board).click();
    await viewfinder(page).waitFor();
    await eventually(async () => (await cameraStates(page)).at(-1), 'live');
    await element.evaluate(leave);
    await eventually(async () => (await cameraStates(page)).at(-1), 'ended');
    await element.evaluate(comeBack);
    assert.deepEqual([await viewfinder(page).count(), await valueIn(page, 'critical')], [0, fen]);
  }
});

test('they take their look from the page’s properties', async (context) => {
  const page = await openForm(context);
  await setValue(page, 'critical', kings);
  const dark = field(page, 'critical').locator('.square.dark').first();
  assert.equal(await dark.evaluate((square) => getComputedStyle(square).backgroundColor), 'rgb(181, 136, 99)');
});

test('a server may import them, and their types check', () => {
  const program = "import 'chesslens/elements'; console.log(import.meta.resolve('chesslens/elements'))";
  assert.match(runIn(folder, process.execPath, '--input-type=module', '-e', program), /wasm\/dist\/elements\.js\n$/);
  writeFileSync(
    join(folder, 'page.ts'),
    `import 'chesslens/elements';
    export const fen: string | undefined = document.querySelector('chesslens-board')?.value;
    // @ts-expect-error A number is no PGN.
    document.createElement('chesslens-scoresheet').value = 1;`,
  );
  const tsc = join(root, 'node_modules/.bin/tsc');
  assert.equal(runIn(folder, tsc, '--noEmit', '--strict', '--module', 'preserve', 'page.ts'), '');
});
