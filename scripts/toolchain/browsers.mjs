// Finds the browsers for the page's tests, or installs them.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from '../process.mjs';
import { cacheFolder } from './cache.mjs';
import { withLock } from './lock.mjs';

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {string[]} args @returns {boolean} false without apt or root */
export function installWithApt(...args) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  withLock(join(cacheFolder, 'apt.lock'), () => {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', ...args], { env: { DEBIAN_FRONTEND: 'noninteractive' } });
  });
  return true;
}

/** @returns {string | undefined} undefined if there is none, and none can be installed */
export function firefoxPath() {
  const find = () => process.env.CHESSLENS_FIREFOX ?? onPath('firefox-esr', 'firefox');
  if (!find()) installWithApt('--no-install-recommends', 'firefox-esr');
  return find();
}

/** WebKitGTK cannot run without a display. @returns {{ driver: string, display: string } | undefined} */
export function webkitPaths() {
  const find = () => {
    const [driver, display] = [onPath('WebKitWebDriver'), onPath('Xvfb')];
    return driver && display ? { driver, display } : undefined;
  };
  if (!find()) installWithApt('--no-install-recommends', 'webkit2gtk-driver', 'xvfb');
  return find();
}
