// Holds each kind of real picture to the totals that it has reached. A single small set is noise.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { boardLabels, diagramLabels, sheetLabels } from '../../scripts/data.mjs';
import { readPages, summarisePages } from '../../scripts/evaluate/boards/diagrams.mjs';
import { summarise } from '../../scripts/evaluate/boards/metrics.mjs';
import { readAll } from '../../scripts/evaluate/boards/read.mjs';
import * as occupancyMeasures from '../../scripts/evaluate/occupancy/metrics.mjs';
import * as occupancyReader from '../../scripts/evaluate/occupancy/read.mjs';
import * as sheetMeasures from '../../scripts/evaluate/sheets/main.mjs';
import { root } from '../../scripts/process.mjs';
import { needsData } from '../fixtures/samples.mjs';

const file = 'tests/fixtures/ratchet.json';
const ratchet = JSON.parse(readFileSync(join(root, file), 'utf8'));

const scoresOf = (results) => results.flatMap(({ score }) => score ?? []);
const withTotals = (figures) => ({ ...figures, wrongSquares: Math.round(figures.wrongSquares * figures.photos) });

const kinds = {
  boards: [boardLabels, async (labels) => withTotals(summarise(scoresOf(await readAll(labels))))],
  diagrams: [diagramLabels, async (labels) => withTotals(summarisePages(await readPages(labels)))],
  occupancy: [
    () => boardLabels().filter(({ fen }) => fen),
    async (labels) =>
      withTotals(occupancyMeasures.summarise(scoresOf(await occupancyReader.readAll(labels, { logo: true })))),
  ],
  sheets: [sheetLabels, async (labels) => sheetMeasures.figuresOf(await sheetMeasures.readAll(labels))],
};

const hashOf = (labels) =>
  createHash('sha256')
    .update(JSON.stringify(labels.map(({ path: _, ...label }) => label)))
    .digest('hex')
    .slice(0, 12);

/** @returns a line for each limit that is broken */
const breaches = (limits, { least, most }) => [
  ...Object.entries(limits.least).flatMap(([name, limit]) =>
    least[name] >= limit ? [] : `${name} fell from ${limit} to ${least[name]}`,
  ),
  ...Object.entries(limits.most).flatMap(([name, limit]) =>
    most[name] <= limit ? [] : `${name} rose from ${limit} to ${most[name]}`,
  ),
];

for (const [kind, [labelsOf, measure]] of Object.entries(kinds)) {
  test(`${kind}: the real pictures are read no worse`, needsData, async (context) => {
    const [labels, limits] = [labelsOf(), ratchet[kind]];
    const figures = await measure(labels);
    const reached = Object.keys({ ...limits.least, ...limits.most }).map((name) => `${name} ${figures[name]}`);
    context.diagnostic(`labels ${hashOf(labels)}: ${reached.join(', ')}`);
    assert.deepEqual(breaches(limits, { least: figures, most: figures }), []);
  });
}

const needsHistory = { skip: !existsSync(join(root, '.git')) && 'there is no git history' };

test('no limit is looser than any that was ever committed for the same labels', needsHistory, () => {
  const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
  const commits = git('log', '--format=%h', '--diff-filter=AM', '--', file).split('\n').filter(Boolean);
  const loosened = commits.flatMap((commit) =>
    Object.entries(JSON.parse(git('show', `${commit}:${file}`)))
      .filter(([kind, { labels }]) => labels && labels === (ratchet[kind]?.labels ?? labels))
      .flatMap(([kind, limits]) =>
        breaches(limits, ratchet[kind] ?? { least: {}, most: {} }).map((line) => `${kind}: ${line} since ${commit}`),
      ),
  );
  assert.deepEqual(loosened, []);
});
