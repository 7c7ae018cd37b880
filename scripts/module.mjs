// Builds the WebAssembly module, and keeps the committed copy in step with its sources.
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './process.mjs';
import { compilerTools, pins } from './toolchain/environments.mjs';
import { opencvForWasm, opencvOptions } from './toolchain/opencv.mjs';

export const wasmBuild = join(root, 'build/wasm');
const committed = join(root, 'wasm/module');
const stamp = join(committed, 'sources.sha256');

const buildType = '-DCMAKE_BUILD_TYPE=Release';

/** @returns {string} a hash of the sources, flags and tool versions that the module is made from */
function sourcesHash() {
  const code = ['core', 'wasm/bindings']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((name) => /\.(cpp|hpp|inc|txt)$/.test(name));
  const files = [...code, 'CMakeLists.txt', 'wasm/CMakeLists.txt'].sort();
  const sources = files.map((file) => [file, readFileSync(join(root, file), 'utf8')]);
  const tools = [pins.opencv, pins.environments.compiler, pins.environments.binaryen];
  return createHash('sha256')
    .update(JSON.stringify([sources, tools, opencvOptions, buildType]))
    .digest('hex');
}

export function configureWasm() {
  const { prefix, env } = compilerTools();
  const options = [buildType, `-DOpenCV_DIR=${opencvForWasm()}/lib/cmake/opencv4`, `-DDOCTEST_PREFIX=${prefix}`];
  run('emcmake', ['cmake', '-GNinja', '--log-level=WARNING', '-B', wasmBuild, ...options], { env });
}

/** @param {string} [target] */
export function buildWasm(target = 'all') {
  configureWasm();
  run('cmake', ['--build', wasmBuild, '--target', target], compilerTools());
}

/** @returns {string} the declarations that Embind wrote, with text as a string only, and fields that may be undefined as optional */
function declarations() {
  return readFileSync(join(wasmBuild, 'wasm/core.d.ts'), 'utf8')
    .replace(/^type EmbindString = .*$/m, '')
    .replaceAll('EmbindString', 'string')
    .replace(/^( +\w+)(: .* \| undefined,?)$/gm, '$1?$2');
}

export function refreshCommittedModule() {
  buildWasm('core');
  for (const name of ['core.js', 'core.wasm']) copyFileSync(join(wasmBuild, 'wasm', name), join(committed, name));
  writeFileSync(join(committed, 'core.d.ts'), declarations());
  writeFileSync(stamp, `${sourcesHash()}\n`);
}

export function checkCommittedModule() {
  if (readFileSync(stamp, 'utf8').trim() !== sourcesHash()) {
    throw new Error('wasm/module is stale. Run `npm run build:module` and commit the result.');
  }
}
