// Finds a Chromium for the page's tests, or installs one.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root, run } from '../process.mjs';

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} its path, or undefined for the one that Playwright keeps */
export function chromiumPath() {
  const find = () => process.env.CHESSLENS_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');
  if (find()) return find();
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium'], { env: { DEBIAN_FRONTEND: 'noninteractive' } });
  } else {
    run(process.execPath, [join(root, 'node_modules/playwright-core/cli.js'), 'install', 'chromium']);
  }
  return find();
}
