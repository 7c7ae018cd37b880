import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const colourRules = ['color-contrast', 'link-in-text-block'];

/** axe finds nothing in what the page shows now, in light and in dark, and nothing is wider than the screen. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  // The scheme changes colours alone, so the rules that ignore colour are run in only one.
  for (const [colorScheme, runOnly] of [['dark', colourRules], ['light']]) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (runOnly) => {
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
      const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'], runOnly });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
    }, runOnly);
    assert.deepEqual(found, [], `axe, in ${colorScheme}:\n${found.join('\n')}`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} pixels wide`);
}
