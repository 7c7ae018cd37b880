// Installs the fonts that scoresheets, diagrams and captions are rendered in.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '../data.mjs';
import { run } from '../process.mjs';
import { cached } from './cache.mjs';
import { pins } from './environments.mjs';

/** @returns {string} a folder with the fonts' packages somewhere below it */
export function handwritingFonts() {
  const names = readFileSync(join(dataFolder, 'sheets/train/fonts.txt'), 'utf8').match(/@fontsource\/\S+/g) ?? [];
  return cached('fonts', [names, pins.fontsPublishedBefore], (cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{}');
    run(
      'npm',
      ['install', '--no-audit', '--no-fund', '--ignore-scripts', `--before=${pins.fontsPublishedBefore}`, ...names],
      { cwd },
    );
  });
}

/**
 * Type and chess figures as books have them, unpacked from Debian's packages. It needs `apt-get`, and no rights.
 * @returns {string} a folder with a subfolder for each package
 */
export function bookFonts() {
  return cached('book-fonts', pins.bookFonts, (cwd) => {
    // With lists of its own, since the machine's may be missing or stale.
    const lists = join(cwd, 'lists');
    mkdirSync(join(lists, 'partial'), { recursive: true });
    const apart = ['-qq', '-o', `Dir::State::Lists=${lists}`, '-o', `Dir::Cache=${lists}`];
    run('apt-get', [...apart, 'update']);
    run('apt-get', [...apart, 'download', ...pins.bookFonts], { cwd });
    rmSync(lists, { recursive: true });
    for (const file of readdirSync(cwd)) {
      run('dpkg-deb', ['--extract', file, /** @type {string} */ (file.split('_')[0])], { cwd });
      rmSync(join(cwd, file));
    }
  });
}
