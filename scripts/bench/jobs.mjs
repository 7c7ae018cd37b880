// Times the whole command on a folder of photos, with one reader and with two.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { dist } from '../package.mjs';
import { root } from '../process.mjs';
import { markdownTable } from '../table.mjs';

const photos = 40;
const rounds = 5;
const samples = ['club', 'wood', 'endgame'];
// As a phone takes them, and as a messenger passes them on.
const widths = [4032, 1280];

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {string} folder @param {number} width */
async function fill(folder, width) {
  const files = await Promise.all(
    samples.map((name) =>
      sharp(join(root, `web/public/samples/${name}.jpg`))
        .resize({ width })
        .jpeg({ quality: 92 })
        .toBuffer(),
    ),
  );
  for (let index = 0; index < photos; index++)
    writeFileSync(join(folder, `${index + 1}.jpg`), files[index % files.length]);
}

/** @param {string} folder @param {number} jobs */
function timed(folder, jobs) {
  const args = [join(dist, 'cli.js'), 'board', '--format', 'json', '--jobs', String(jobs), folder];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 24 });
  const seconds = (performance.now() - start) / 1000;
  assert.equal(status, 0, stderr);
  assert.equal(stdout.trim().split('\n').length, photos);
  return { seconds, output: stdout + stderr };
}

/** The two take turns, so that a busy processor slows both alike. @param {string} folder */
function compared(folder) {
  const runs = Array.from({ length: rounds }, () => [timed(folder, 1), timed(folder, 2)]);
  for (const { output } of runs.flat()) assert.ok(output === runs[0][0].output, 'The output differs between runs.');
  return {
    '--jobs 1, s': median(runs.map(([one]) => one.seconds)).toFixed(1),
    '--jobs 2, s': median(runs.map(([, two]) => two.seconds)).toFixed(1),
    'times as fast': median(runs.map(([one, two]) => one.seconds / two.seconds)).toFixed(2),
  };
}

export async function benchJobs() {
  const folder = mkdtempSync(join(tmpdir(), 'chesslens-'));
  try {
    const rows = [];
    for (const width of widths) {
      await fill(folder, width);
      rows.push({ folder: `${photos} photos, ${width} pixels wide`, ...compared(folder) });
    }
    console.log(`${markdownTable(rows)}\n`);
    console.log(`Medians of ${rounds} rounds on ${availableParallelism()} cores. Every run's output was the same.\n`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
