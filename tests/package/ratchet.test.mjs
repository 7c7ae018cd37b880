// Holds each set of real photos to what it has reached. Tighten a limit whenever a change beats it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { boardLabels, diagramLabels, sheetLabels } from '../../scripts/data.mjs';
import { readPages, summarisePages } from '../../scripts/evaluate/boards/diagrams.mjs';
import { summarise } from '../../scripts/evaluate/boards/metrics.mjs';
import { readAll } from '../../scripts/evaluate/boards/read.mjs';
import * as occupancyMeasures from '../../scripts/evaluate/occupancy/metrics.mjs';
import * as occupancyReader from '../../scripts/evaluate/occupancy/read.mjs';
import * as sheetMeasures from '../../scripts/evaluate/sheets/main.mjs';
import { needsData } from '../fixtures/samples.mjs';

const { boards, diagrams, occupancy, sheets } = JSON.parse(
  readFileSync(new URL('../fixtures/ratchet.json', import.meta.url), 'utf8'),
);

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

for (const [set, limits] of Object.entries(diagrams)) {
  test(`the ${set} diagrams are read no worse`, needsData, async () => {
    assertWithin(summarisePages(await readPages(diagramLabels().filter((label) => label.set === set))), limits);
  });
}

for (const [set, limits] of Object.entries(occupancy)) {
  test(`the occupancy of ${set} is read no worse`, needsData, async () => {
    const labels = boardLabels().filter((label) => label.set === set && label.fen);
    const results = await occupancyReader.readAll(labels, { logo: true });
    assertWithin(occupancyMeasures.summarise(results.map(({ score }) => score)), limits);
  });
}

for (const [set, limits] of Object.entries(sheets)) {
  test(`the sheets of ${set} are read no worse`, needsData, async () => {
    const results = await sheetMeasures.readAll(sheetLabels().filter((label) => label.set === set));
    assertWithin(sheetMeasures.figuresOf(results), limits);
  });
}
