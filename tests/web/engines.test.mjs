import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { firefoxPath, webkitPaths } from '../../scripts/toolchain/browsers.mjs';
import { placementOf, sheet, wood } from '../fixtures/samples.mjs';
import { openFirefox, openWebkit, until } from './engines.mjs';
import { openHost } from './host.mjs';

const engines = { Firefox: [firefoxPath(), openFirefox], WebKit: [webkitPaths(), openWebkit] };

for (const [name, [paths, open]] of Object.entries(engines)) {
  const skip = !paths && !process.env.CI && `${name} is not installed`;
  test(`${name} saves the app, and reads a board, its best move and a sheet with the server stopped`, {
    skip,
  }, async (context) => {
    assert.ok(paths, `CI has to run ${name}`);
    const host = await openHost(context);
    const browser = await open(context, paths);
    context.diagnostic(browser.version);
    const shownText = () =>
      browser.evaluate(() => findAll('[role=alert], [role=status], header').map(({ textContent }) => textContent));
    const waitFor = (script, ...values) => until(() => browser.evaluate(script, ...values), shownText);
    const isReady = () => waitFor(() => findAll('header')[0]?.textContent.includes('Ready offline'));
    async function read(tab, label, path, field) {
      const input = `input[aria-label="${label}"]`;
      await browser.evaluate((tab) => findAll(`nav [href^="#${tab}"]`)[0].click(), tab);
      await waitFor((input) => findAll(input).length > 0, input);
      await browser.upload(input, path);
      const fieldValue = (field) => findAll('label').find((label) => label.textContent.trim() === field)?.control.value;
      return waitFor(fieldValue, field);
    }

    await browser.goto(`${host.address}#library`);
    await isReady();
    await host.stop();
    await browser.goto(`${host.address}?again`);
    await isReady();
    assert.equal(placementOf(await read('board', 'Board photo', wood.path, 'FEN')), wood.fen);
    await browser.evaluate(() =>
      findAll('button')
        .find(({ textContent }) => textContent === 'Analyse')
        .click(),
    );
    await waitFor(() => findAll('[data-arrow]').length > 0);
    const game = new Chess();
    game.loadPgn(await read('scoresheet', 'Scoresheet photos', sheet.path, 'PGN'));
    assert.deepEqual(game.history(), sheet.moves);
  });
}
