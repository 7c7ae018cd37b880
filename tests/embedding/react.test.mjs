import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { wood } from '../fixtures/samples.mjs';
import { installExample, runIn, startServer } from './example.mjs';
import { assertSubmitted, field, fillIn, submit } from './form.mjs';
import { assertShippedOnce } from './results.mjs';
import { visit } from './visit.mjs';

const folder = installExample('react');

test('a React app holds two boards and a scoresheet, and submits their values', async (context) => {
  runIn(folder, 'npm', 'run', 'build');
  assertShippedOnce(join(folder, 'dist'));
  const page = await visit(context, await startServer(context, folder, 'npm', 'start'));
  await fillIn(page);
  await page.getByText(`In React’s state: ${wood.fen} w`).waitFor();
  // React has handed the value back by now.
  assert.equal(
    await field(page, 'critical')
      .getByRole('img', { name: /^Your photo/ })
      .count(),
    1,
  );
  await submit(page);
  assertSubmitted(JSON.parse(await page.locator('form > output').textContent()));
});
