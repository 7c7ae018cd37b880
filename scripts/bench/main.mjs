// npm run bench [-- PHOTO...]: times each stage of a reading, in turns with the yardstick.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { bundle, dist } from '../package.mjs';
import { root } from '../process.mjs';
import { markdownTable } from '../table.mjs';
import { openYardstick } from './yardstick.mjs';

const rounds = 12;
const samples = join(root, 'web/public/samples');
const photos =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ['club', 'wood', 'endgame'].map((name) => join(samples, `${name}.jpg`));

// The stages are timed in a copy of the engine on this thread, and the whole through the package's own worker.
const outfile = join(root, 'build/bench/engine.mjs');
await bundle({ entryPoints: ['wasm/src/engine.ts'], platform: 'node', external: ['onnxruntime-web'], outfile });
/** @type {typeof import('../../wasm/src/engine.js')} */
const { startEngine } = await import(pathToFileURL(outfile).href);

/** @type {Record<string, number>} */
let round = {};
/** @template Value @param {string} name @param {() => Promise<Value>} work */
async function timed(name, work) {
  const start = performance.now();
  const value = await work();
  round[name] = (round[name] ?? 0) + performance.now() - start;
  return value;
}

const folder = join(dist, 'assets');
const assets = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
const engine = await startEngine(
  /** @type {Parameters<typeof startEngine>[0]} */ (/** @type {unknown} */ (assets)),
  (name, network) => (inputs) => timed(`(the ${name} network alone)`, () => network(inputs)),
);
const yardstick = await openYardstick();
const reader = await createReader();

const times = [];
for (let index = -2; index < rounds; index++) {
  const { data, info } = await sharp(photos.at(index % photos.length))
    .autoOrient()
    .resize(1280, 1280, { fit: 'inside' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = { data, width: info.width, height: info.height };
  round = {};
  await timed('yardstick', yardstick);
  let last = performance.now();
  await engine.readBoard(
    { pixels, fullSize: pixels },
    {
      stageEnded(stage) {
        round[stage] = performance.now() - last;
        last = performance.now();
      },
    },
  );
  await timed('readBoard, 1280-pixel RGBA', () => reader.readBoard(pixels));
  if (index >= 0) times.push(round);
}
await reader.dispose();

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
console.log(
  markdownTable(
    Object.keys(round).map((stage) => ({
      stage,
      ms: median(times.map((one) => one[stage])).toFixed(1),
      yardsticks: median(times.map((one) => one[stage] / one.yardstick)).toFixed(2),
    })),
  ),
);
const sizes = readdirSync(folder).map((file) => ({ file, MB: (statSync(join(folder, file)).size / 1e6).toFixed(2) }));
console.log(`\n${markdownTable(sizes)}`);
