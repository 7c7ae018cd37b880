// npm run evaluate [-- SET...] [--folder FOLDER]
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { boardLabels } from '../data.mjs';
import { root } from '../process.mjs';
import { markdownTable } from '../table.mjs';
import { summarise } from './metrics.mjs';
import { readAll } from './read.mjs';
import { writeReport } from './report.mjs';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { folder: { type: 'string' } } });
const labels = boardLabels(values.folder).filter(({ set }) => positionals.length === 0 || positionals.includes(set));
if (labels.length === 0) throw new Error(`There is no set called ${positionals.join(' or ')}.`);
const results = await readAll(labels);

/** @param {number} value @param {number} digits @param {string} [unit] */
const shown = (value, digits, unit = '') =>
  Number.isNaN(value) ? '' : (unit ? 100 * value : value).toFixed(digits) + unit;

const sets = new Set(labels.filter(({ fen }) => fen).map(({ set }) => set));
const table = markdownTable(
  [...sets, 'all'].map((set) => {
    const all = summarise(
      results.flatMap(({ label, score }) => (score && (set === 'all' || set === label.set) ? score : [])),
    );
    return {
      set,
      photos: all.photos,
      exact: all.exact,
      'wrong squares': shown(all.wrongSquares, 2),
      edits: shown(all.edits, 2),
      'count error': shown(all.countError, 2),
      located: shown(all.located, 1, '%'),
      'corner error': shown(all.cornerError, 2, '%'),
      'box F1': shown(all.boxF1, 3),
      reliable: all.reliable,
      misreads: all.misreads,
      doubtful: shown(all.doubtful, 1),
      'wrong in doubtful': shown(all.wrongInDoubtful, 0, '%'),
    };
  }),
);
console.log(table);
const folder = join(root, 'build/report');
rmSync(folder, { recursive: true, force: true });
await writeReport(folder, table, results);
console.log(`\nEvery failure is pictured in ${join(folder, 'index.html')}`);
