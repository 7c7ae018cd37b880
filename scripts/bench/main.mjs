// npm run bench [-- PART...]: times each stage of each reader, in turns with the yardstick.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createReader } from 'chesslens';
import { openEngines } from '../engines.mjs';
import { dist } from '../package.mjs';
import { markdownTable } from '../table.mjs';
import { benchBoard, benchDiagram, benchViewfinder } from './board.mjs';
import { benchBook } from './book.mjs';
import { benchCamera } from './camera.mjs';
import { benchEndurance, benchEvening } from './endurance.mjs';
import { benchFirstReading } from './files/first-reading.mjs';
import { benchLarge, benchMixed, benchPage } from './files/main.mjs';
import { benchJobs } from './jobs.mjs';
import { benchGames } from './recorder.mjs';
import { Stopwatch } from './rounds.mjs';
import { benchSheet } from './sheet.mjs';
import { openYardstick } from './yardstick.mjs';

/** @type {Record<string, (bench: import('./rounds.mjs').Bench) => Promise<void>>} */
const parts = {
  board: benchBoard,
  viewfinder: benchViewfinder,
  diagram: benchDiagram,
  book: benchBook,
  sheet: benchSheet,
  camera: benchCamera,
  games: benchGames,
  jobs: benchJobs,
  evening: benchEvening,
  endurance: benchEndurance,
  large: benchLarge,
  mixed: benchMixed,
  page: benchPage,
  download: benchFirstReading,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = chosen.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(', ')}.`);

const watch = new Stopwatch();
// The stages are timed in a copy of the engines on this thread, and the whole through the package's own worker.
const engines = await openEngines(
  (name, network) => (inputs) => watch.time(`(the ${name} network alone)`, () => network(inputs)),
);
const yardstick = await openYardstick();

for (const name of chosen) {
  console.log(`== ${name} ==\n`);
  // Memory that an earlier part had freed would hide a leak.
  const reader = await createReader();
  await parts[name]({ reader, engines, watch, yardstick });
  await reader.dispose();
}

const folder = join(dist, 'assets');
const sizes = readdirSync(folder).map((file) => ({ file, MB: (statSync(join(folder, file)).size / 1e6).toFixed(2) }));
console.log(markdownTable(sizes));
