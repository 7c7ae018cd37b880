// Holds each set of real photos to what it has reached. Tighten a limit whenever a change beats it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { boardLabels } from '../../scripts/data.mjs';
import { summarise } from '../../scripts/evaluate/metrics.mjs';
import { readAll } from '../../scripts/evaluate/read.mjs';
import { needsData } from '../fixtures/samples.mjs';

const { boards } = JSON.parse(readFileSync(new URL('../fixtures/ratchet.json', import.meta.url), 'utf8'));

function assertWithin(figures, { least, most }) {
  for (const [name, limit] of Object.entries(least))
    assert.ok(figures[name] >= limit, `${name} fell to ${figures[name]}`);
  for (const [name, limit] of Object.entries(most))
    assert.ok(figures[name] <= limit, `${name} rose to ${figures[name]}`);
}

for (const [set, limits] of Object.entries(boards)) {
  test(`the boards of ${set} are read no worse`, needsData, async () => {
    const results = await readAll(boardLabels().filter((label) => label.set === set));
    assertWithin(summarise(results.map(({ score }) => score)), limits);
  });
}
