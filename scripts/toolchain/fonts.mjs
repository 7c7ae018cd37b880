// Installs the handwriting fonts that the data folder names, for the renderer of scoresheets.
import { readFileSync, writeFileSync } from 'node:fs';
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
