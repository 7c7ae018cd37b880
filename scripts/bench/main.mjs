// npm run bench: times each stage of each reader, in turns with the yardstick.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createReader } from 'chesslens';
import { decode, openEngines } from '../engines.mjs';
import { dist } from '../package.mjs';
import { root } from '../process.mjs';
import { markdownTable } from '../table.mjs';
import { openYardstick } from './yardstick.mjs';

const rounds = 12;
const warmUpRounds = 2;

/** @type {Record<string, number>} */
let round = {};
/** @template Value @param {string} name @param {() => Promise<Value>} work */
async function timed(name, work) {
  const start = performance.now();
  const value = await work();
  round[name] = (round[name] ?? 0) + performance.now() - start;
  return value;
}

// The stages are timed in a copy of the engines on this thread, and the whole through the package's own worker.
const engines = await openEngines(
  (name, network) => (inputs) => timed(`(the ${name} network alone)`, () => network(inputs)),
);
// The first engine starts the runtime that the yardstick shares.
await engines.board();
const yardstick = await openYardstick();
const reader = await createReader();

/** @param {string} name @param {number} side */
const sample = (name, side) => decode(join(root, `web/public/samples/${name}.jpg`), { width: side, height: side });

/** @param {number} index */
async function timeBoard(index) {
  const picture = await sample(['club', 'wood', 'endgame'][index % 3], 1280);
  const engine = await engines.board();
  let last = performance.now();
  await engine.read(picture, {
    stageEnded(stage) {
      round[stage] = performance.now() - last;
      last = performance.now();
    },
  });
  await timed('readBoard, 1280-pixel RGBA', () => reader.readBoard(picture.pixels));
}

async function timeSheet() {
  const picture = await sample('sheet', 2000);
  const engine = await engines.scoresheet();
  await timed('find and recognise the cells', () => engine.readPage(picture));
  const sheet = await timed('readScoresheet, 80 plies, 2000-pixel RGBA', () => reader.readScoresheet(picture.pixels));
  // The earlier the ply, the more there is to read again.
  await timed('correctScoresheet, at the second ply', () =>
    reader.correctScoresheet(sheet, { ply: 1, san: sheet.moves[1].san }),
  );
  await timed('learnHandwriting, from that sheet', () => reader.learnHandwriting([sheet]));
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

for (const time of [timeBoard, timeSheet]) {
  /** @type {Record<string, number>[]} */
  const times = [];
  for (let index = 0; index < warmUpRounds + rounds; index++) {
    round = {};
    await timed('yardstick', yardstick);
    await time(index);
    if (index >= warmUpRounds) times.push(round);
  }
  const rows = Object.keys(round).map((stage) => ({
    stage,
    ms: median(times.map((one) => one[stage])).toFixed(1),
    yardsticks: median(times.map((one) => one[stage] / one.yardstick)).toFixed(2),
  }));
  console.log(`${markdownTable(rows)}\n`);
}
await reader.dispose();

const folder = join(dist, 'assets');
const sizes = readdirSync(folder).map((file) => ({ file, MB: (statSync(join(folder, file)).size / 1e6).toFixed(2) }));
console.log(markdownTable(sizes));
