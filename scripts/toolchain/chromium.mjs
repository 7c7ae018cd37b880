// Finds a Chromium for the page's tests, or installs one.
import { join } from 'node:path';
import { root, run } from '../process.mjs';
import { installWithApt, onPath } from './browsers.mjs';

/** @returns {string | undefined} its path, or undefined for the one that Playwright keeps */
export function chromiumPath() {
  const find = () => process.env.CHESSLENS_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');
  if (!find() && !installWithApt('chromium', 'chromium-headless-shell')) {
    run(process.execPath, [join(root, 'node_modules/playwright-core/cli.js'), 'install', 'chromium']);
  }
  return find();
}

/** The headless shell is Chromium less its window, which costs seconds to build for each context. */
export function windowlessChromiumPath() {
  const whole = chromiumPath();
  return process.env.CHESSLENS_CHROMIUM ?? onPath('chromium-headless-shell') ?? whole;
}
