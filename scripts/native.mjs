// Builds the Python extension modules, and runs Python where it can import them.
import { join } from 'node:path';
import { root, run } from './process.mjs';
import { cacheFolder } from './toolchain/cache.mjs';
import { trainingTools } from './toolchain/environments.mjs';
import { withLock } from './toolchain/lock.mjs';

export const nativeBuild = join(root, 'build/native');

/** @param {string} [folder] @param {string[]} [settings] for CMake */
export function configureNative(folder = nativeBuild, settings = []) {
  const { prefix, env } = trainingTools();
  const options = [
    `-DCMAKE_PREFIX_PATH=${prefix}`,
    `-DCMAKE_CXX_COMPILER=${prefix}/bin/c++`,
    '-DCMAKE_BUILD_TYPE=Release',
    ...settings,
  ];
  withLock(`${folder}.lock`, () => run('cmake', ['-GNinja', '--log-level=WARNING', '-B', folder, ...options], { env }));
}

/** @param {string} [folder] @param {string[]} [settings] for CMake */
export function buildNative(folder = nativeBuild, settings = []) {
  configureNative(folder, settings);
  withLock(`${folder}.lock`, () => run('cmake', ['--build', folder], trainingTools()));
}

/** @returns {string[]} the flags that give clang the native compiler's headers and libraries */
export function clangAsNative() {
  const { prefix } = trainingTools();
  const triple = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-conda-linux-gnu`;
  const target = [`--target=${triple}`, `--gcc-toolchain=${prefix}`, `--sysroot=${prefix}/${triple}/sysroot`];
  return [...target, `-isystem${prefix}/include`];
}

/** @param {string[]} args */
export function python(args) {
  const env = {
    ...trainingTools().env,
    PYTHONPATH: join(nativeBuild, 'python'),
    CHESSLENS_CACHE: cacheFolder,
    // Threads that spin while they wait starve the process that makes the batches.
    OMP_WAIT_POLICY: 'PASSIVE',
    KMP_BLOCKTIME: '0',
    // Without these, glibc hands every large array back to the kernel, and page faults cost a third of the time.
    MALLOC_MMAP_THRESHOLD_: '1073741824',
    MALLOC_TRIM_THRESHOLD_: '4294967296',
  };
  run('python', args, { env });
}
