// When documents are opened and their workers ended, which no result shows. The decoders here only keep a log.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { expose } from 'comlink';
import { bundle } from '../../scripts/package.mjs';
import { root } from '../../scripts/process.mjs';

const folder = mkdtempSync(join(tmpdir(), 'chesslens-'));
after(() => rmSync(folder, { recursive: true }));

const contents = ['files/open', 'files/send', 'node/file'].map((name) => `export * from './${name}.ts';`).join('');
const outfile = join(folder, 'opener.mjs');
await bundle({ stdin: { contents, resolveDir: join(root, 'wasm/src') }, platform: 'node', outfile });
const { knownFileAt, pictureOpener, pictureSender } = await import(pathToFileURL(outfile));

const pdf = (name) => Buffer.from(`%PDF-${name}`);
const endlessPage = 3;

function loggingReader(context) {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const [opened, workers] = [[], []];
  let onStuck;
  const stuck = new Promise((resolve) => {
    onStuck = () => resolve();
  });
  function startDecoder(crash) {
    const { port1, port2 } = new MessageChannel();
    const worker = { crash, ended: false };
    workers.push(worker);
    const open = async (_, file) => {
      worker.name = (await new Blob([file]).text()).slice('%PDF-'.length);
      opened.push(worker.name);
      return { value: 3 };
    };
    const draw = (index) =>
      index + 1 === endlessPage ? new Promise(onStuck) : { value: `${worker.name}${index + 1}` };
    expose({ open, draw }, port2);
    context.after(() => port2.close());
    return { endpoint: port1, takesBlobs: false, terminate: () => Object.assign(worker, { ended: true }) };
  }
  const opener = pictureOpener({ receive: knownFileAt, startDecoder }, { load: async () => ({}) });
  const send = pictureSender(async (path) => path);
  const read = async (file, page, signal) => opener.decode(structuredClone(await send(file)), page, signal);
  return { read, opened, workers, stuck, ended: () => workers.map(({ ended }) => ended) };
}

test('a loop over the pages of a Blob, of bytes or of a path opens each once', async (context) => {
  const { read, opened } = loggingReader(context);
  const path = join(folder, 'book.pdf');
  writeFileSync(path, pdf('path'));
  utimesSync(path, 1e9, 1e9);
  for (const [name, file] of Object.entries({ blob: new Blob([pdf('blob')]), bytes: pdf('bytes'), path })) {
    for (const page of [1, 2, 1]) assert.equal(await read(file, page), `${name}${page}`);
  }
  assert.deepEqual(opened, ['blob', 'bytes', 'path']);
});

test('two documents stay open side by side, and a third takes the place of the older', async (context) => {
  const { read, opened, workers } = loggingReader(context);
  for (const name of 'ababcb') assert.equal(await read(pdf(name), 1), `${name}1`);
  assert.deepEqual([opened, workers.length], [['a', 'b', 'c'], 2]);
});

test('a document is let go after half a minute without use', async (context) => {
  const { read, opened, ended } = loggingReader(context);
  for (const page of [1, 2]) {
    await read(pdf('a'), page);
    context.mock.timers.tick(29_000);
  }
  assert.deepEqual([opened, ended()], [['a'], [false]]);
  context.mock.timers.tick(1000);
  assert.deepEqual(ended(), [true]);
  assert.equal(await read(pdf('a'), 2), 'a2');
});

test('an endless page holds up no other call, and its abort ends only its own worker', async (context) => {
  const { read, stuck, ended } = loggingReader(context);
  const controller = new AbortController();
  const endless = read(pdf('a'), endlessPage, controller.signal);
  await stuck;
  assert.equal(await read(pdf('a'), 2), 'a2');
  controller.abort('aborted');
  context.mock.timers.tick(1000);
  await assert.rejects(endless, (reason) => reason === 'aborted');
  assert.equal(await read(pdf('a'), 1), 'a1');
  assert.deepEqual(ended(), [true, false]);
});

test("a worker's crash fails its call, and the next call has a new worker", async (context) => {
  const { read, stuck, workers, ended } = loggingReader(context);
  const endless = read(pdf('a'), endlessPage);
  await stuck;
  workers[0].crash('out of memory');
  await assert.rejects(endless, { code: 'asset-load', message: /out of memory/ });
  assert.equal(await read(pdf('a'), 1), 'a1');
  assert.deepEqual(ended(), [true, false]);
});
