// Packs the package as its users do, from a copy of the repository that has nothing built in it. The tests share one.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './process.mjs';
import { hashOf } from './toolchain/cache.mjs';
import { withLock } from './toolchain/lock.mjs';

const folder = join(root, 'build/tarball');

/** @returns {string[]} what a commit of the working tree would hold */
export function repositoryFiles() {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', args, { cwd: root, encoding: 'utf8' }).split('\0');
  return files.filter((file) => file && existsSync(join(root, file)));
}

/** @param {string} copy */
export function copyRepository(copy) {
  for (const file of repositoryFiles()) cpSync(join(root, file), join(copy, file));
}

/** @param {string} path */
function pack(path) {
  const cwd = mkdtempSync(join(tmpdir(), 'chesslens-pack-'));
  try {
    copyRepository(cwd);
    const toolchain = join(cwd, 'toolchain');
    const env = { ...process.env, CHESSLENS_CACHE: toolchain, npm_config_prefer_offline: 'true' };
    const output = execFileSync('npm', ['pack', '--json'], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    if (existsSync(toolchain)) throw new Error('Packing has to need Node alone, and it installed tools.');
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    cpSync(join(cwd, JSON.parse(output)[0].filename), `${path}.part`);
    renameSync(`${path}.part`, path);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** @returns {string} its path. It is packed again once any file has changed. */
export function tarball() {
  const state = repositoryFiles().map((file) => [file, statSync(join(root, file)).ctimeMs]);
  const path = join(folder, `${hashOf(state).slice(0, 10)}.tgz`);
  withLock(`${folder}.lock`, () => existsSync(path) || pack(path));
  return path;
}
