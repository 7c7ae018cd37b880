// Rendered sheets in other letters and on other paper than the sample's, by writers that training never sees.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import { setLabels } from '../../scripts/data.mjs';
import { readAndReview } from '../../scripts/evaluate/sheets/review.mjs';
import { root } from '../../scripts/process.mjs';

const reader = await createReader();
after(() => reader.dispose());

for (const label of setLabels(join(root, 'tests/fixtures/papers'))) {
  test(`${label.file} is read to its end in its own letters, with at most two corrections`, async () => {
    const { first, review } = await readAndReview(reader, label);
    assert.equal(first.language, label.language);
    assert.ok(review.fixes.length <= 2, JSON.stringify(review.fixes));
    assert.equal(first.moves.length, label.moves.length);
  });
}
