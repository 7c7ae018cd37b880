// Remembers which of the package's tests have passed, and on what. They are seeded, so the same inputs pass again.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, hasData } from '../data.mjs';
import { root } from '../process.mjs';
import { repositoryFiles } from '../tarball.mjs';
import { cacheFolder, hashOf } from '../toolchain/cache.mjs';

// Any other file counts, so that nothing which a test reads can be forgotten.
const ofThePageAlone = /^(web\/app|tests\/web)\//;

/** An install depends on the registry too. @param {string} name of a step */
const isRepeatable = (name) => name.startsWith('tests/package/') && !name.endsWith('/install.test.mjs');

/** @param {string} [folder] @param {string[]} [files] of the repository @returns {string} a hash */
export function packageInputs(folder = root, files = repositoryFiles()) {
  /** @param {string} file */
  const digest = (file) =>
    createHash('sha256')
      .update(readFileSync(join(folder, file)))
      .digest('hex');
  const texts = files.filter((file) => !ofThePageAlone.test(file)).map((file) => [file, digest(file)]);
  const data = hasData ? readdirSync(dataFolder, { recursive: true, encoding: 'utf8' }).sort() : [];
  const pictures = data.map((file) => [file, statSync(join(dataFolder, file)).mtimeMs]);
  const settings = Object.entries(process.env).filter(([name]) => /^(CHESSLENS_|NODE_OPTIONS)/.test(name));
  return hashOf([texts, pictures, settings, process.version]);
}

/** @param {() => string} [inputs] @param {string} [folder] */
export function knownPasses(inputs = packageInputs, folder = join(cacheFolder, 'passes')) {
  const atStart = inputs();
  /** @param {string} name */
  const noteOf = (name) => join(folder, hashOf([name, atStart]));
  return {
    /** @param {string} name */
    has: (name) => existsSync(noteOf(name)),
    /** It notes none if a file has changed meanwhile. @param {string[]} names of the steps that have passed */
    add(names) {
      if (inputs() !== atStart) return;
      mkdirSync(folder, { recursive: true });
      for (const name of names.filter(isRepeatable)) writeFileSync(noteOf(name), '');
    },
  };
}
