// Uses an example's page in a real Chromium.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { heic } from '../../scripts/bench/files/forms.mjs';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { windowlessChromiumPath } from '../../scripts/toolchain/chromium.mjs';
import { placementOf, sheet, wood } from '../fixtures/samples.mjs';
import { assertGame } from './results.mjs';

// Each page reads once or twice, and V8 would spend as long again on optimising code that it has finished with.
const args = ['--js-flags=--wasm-tiering-budget=200000000 --wasm-lazy-validation'];
const browser = await chromium.launch({ executablePath: windowlessChromiumPath(), args });
after(() => browser.close());

/** The test fails if the page throws, or asks for anything from a third origin. */
export async function visit(context, address, { other = address, mayThrow = false } = {}) {
  const session = await browser.newContext();
  session.setDefaultTimeout(180_000);
  const origins = [address, other].map((url) => new URL(url).origin);
  const faults = [];
  if (!mayThrow) session.on('weberror', (error) => faults.push(error.error()));
  session.on('request', (request) => origins.includes(new URL(request.url()).origin) || faults.push(request.url()));
  context.after(async () => {
    await session.close();
    assert.deepEqual(faults, []);
  });
  const page = await session.newPage();
  await page.goto(address);
  return page;
}

/** What the page shows for a file: the reading, or the error's message. */
export async function shownFor(page, label, file) {
  const input = page.getByLabel(label).and(page.locator(':enabled'));
  const output = page.locator('output');
  const before = await output.textContent();
  await input.setInputFiles(file);
  await page.waitForFunction((old) => ![old, 'Reading…'].includes(document.querySelector('output').value), before);
  return output.textContent();
}

/** Between them, a HEIC photo and a PDF need every asset of the package. */
export async function assertReadsEverything(page) {
  const fen = await shownFor(page, 'Board photo', {
    name: 'board.heic',
    mimeType: 'image/heic',
    buffer: heic('tiled'),
  });
  assert.equal(placementOf(fen), wood.fen, fen);
  const scan = { name: 'scan.pdf', mimeType: 'application/pdf', buffer: pdfOf([sheet.bytes]) };
  assertGame(await shownFor(page, 'Scoresheet', scan));
}
