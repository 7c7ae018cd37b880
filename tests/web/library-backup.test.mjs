// Seeded properties of the backup's parser, which needs no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { seeded } from '../fixtures/samples.mjs';

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: ['web/app/library/backup.ts'],
  bundle: true,
  format: 'esm',
  write: false,
});
const { BadBackup, readBackup, writeBackup } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const random = seeded(5);
const below = (limit) => Math.floor(random() * limit);
const pick = (choices) => choices[below(choices.length)];
const several = (most, make) => Array.from({ length: below(most + 1) }, make);
const text = () =>
  several(8, () =>
    pick(['a', 'Ø', '♞', '😀', '\ud800', '\n', '\r', '\u2028', '\0', '"', '\\', '<b>', ']', '{"items":0}']),
  ).join('');
const json = (depth = 2) =>
  pick([
    text,
    () => pick([null, true, 0, -1, 1.5, 1e300]),
    () => (depth ? several(3, () => json(depth - 1)) : []),
    () => (depth ? Object.fromEntries(several(3, () => [pick([text(), '__proto__']), json(depth - 1)])) : {}),
  ])();

const anItem = () => ({
  id: `id${text()}`,
  kind: pick(['position', 'scoresheet', 'recording', 'handwriting']),
  version: 1,
  savedAt: below(65536) * 1e8,
  title: text(),
  notation: text(),
  unfinished: random() < 0.5,
  ...(random() < 0.5 && { name: text(), fen: text(), pile: random() }),
  ...(random() < 0.5 && { partOf: text(), origin: text(), current: random() < 0.5 }),
  data: json(),
  files: several(
    2,
    () => new Blob([Uint8Array.from(several(pick([3, 300]), () => below(256)))], { type: 'image/jpeg' }),
  ),
});

const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());
const comparable = (items) =>
  Promise.all(
    items.map(async (item) => ({
      ...item,
      files: await Promise.all(item.files.map(async (file) => [file.type, await bytesOf(file)])),
    })),
  );
const written = async (items) => bytesOf(await writeBackup(items));

/** The items, or the refusal. Any other failure fails the test. */
async function read(bytes) {
  const items = [];
  try {
    for await (const item of readBackup(new Blob([bytes]))) items.push(item);
  } catch (error) {
    assert.ok(error instanceof BadBackup, error);
    return error.message;
  }
  return comparable(items);
}

test('whatever is backed up comes back the same', async () => {
  const long = { ...anItem(), data: '😀é'.repeat(100_000) };
  for (const items of [[long], ...Array.from({ length: 150 }, () => several(4, anItem))]) {
    assert.deepEqual(await read(await written(items)), await comparable(items));
  }
});

test('a backup that is cut short is refused, and one with changed bytes never gives other items', async () => {
  for (let round = 0; round < 300; round++) {
    const items = [anItem(), ...several(2, anItem)];
    const bytes = await written(items);
    assert.equal(typeof (await read(bytes.subarray(0, bytes.length - 1 - below(pick([10, bytes.length]))))), 'string');
    bytes[below(bytes.length)] ^= 1 + below(255);
    const outcome = await read(bytes);
    // The gzip header has a date and other bytes that mean nothing.
    if (typeof outcome !== 'string') assert.deepEqual(outcome, await comparable(items));
  }
});

test('a line that is missing or doubled is refused', async () => {
  for (let round = 0; round < 100; round++) {
    const lines = gunzipSync(await written(several(3, anItem)))
      .toString()
      .split('\n');
    const at = below(lines.length - 1);
    lines.splice(at, 1, ...pick([[], [lines[at], lines[at]]]));
    assert.equal(typeof (await read(gzipSync(lines.join('\n')))), 'string');
  }
});

test('any value in any field is refused, or gives an item that can be listed and backed up again', async () => {
  let accepted = 0;
  for (let round = 0; round < 400; round++) {
    const lines = gunzipSync(await written([anItem()]))
      .toString()
      .trim()
      .split('\n')
      .map(JSON.parse);
    const target = pick([...lines, lines[1], lines[1], ...lines[1].files]);
    target[pick(Object.keys(target))] = pick([json, json, () => undefined, () => 'constructor'])();
    const outcome = await read(gzipSync(lines.map((line) => JSON.stringify(line)).join('\n')));
    if (typeof outcome === 'string') continue;
    accepted++;
    const [item] = outcome;
    assert.deepEqual(
      [item.id, item.title, item.notation, item.name ?? '', item.fen ?? ''].filter(
        (field) => typeof field !== 'string',
      ),
      [],
    );
    assert.ok(!Number.isNaN(new Date(item.savedAt).getTime()));
    const files = item.files.map(([type, bytes]) => new Blob([bytes], { type }));
    assert.deepEqual(await read(await written([{ ...item, files }])), outcome);
  }
  assert.ok(accepted > 20 && accepted < 300, `${accepted} were accepted`);
});

test('another gzipped file is not taken for a damaged backup', async () => {
  assert.match(await read(gzipSync(Buffer.alloc(2 ** 24, ' '))), /not a chesslens backup/);
});
