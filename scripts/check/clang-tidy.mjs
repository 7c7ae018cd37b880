// Runs clang-tidy on each source that has not passed before with the same headers, flags, checks and version.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { wasmBuild } from '../module.mjs';
import { clangAsNative, configureNative, nativeBuild } from '../native.mjs';
import { root, run } from '../process.mjs';
import { cached, cacheFolder, hashOf } from '../toolchain/cache.mjs';
import { compilerTools, tidyPrefix } from '../toolchain/environments.mjs';
import { opencvForWasm } from '../toolchain/opencv.mjs';

/** @typedef {{ file: string, command: string, build: string, flags: string[] }} Source `flags` are added to the command */

const passes = join(cacheFolder, 'tidy-passes');

/** @param {string} build @returns {{ file: string, command: string, build: string }[]} */
function compileCommands(build) {
  /** @type {{ file: string, command: string }[]} */
  const entries = JSON.parse(readFileSync(join(build, 'compile_commands.json'), 'utf8'));
  return entries.map(({ file, command }) => ({ file, command, build }));
}

/** The build's own precompiled header is of another version of clang. @param {string} command @param {string[]} added */
function precompiledHeader(command, added) {
  const header = readFileSync(join(root, 'scripts/toolchain/precompiled.hpp'), 'utf8');
  const languageFlags = command.match(/(?<= )-(std=|[Dm]|f(?!file-prefix-map))\S+/g) ?? [];
  const flags = [...added, ...languageFlags, `-isystem${opencvForWasm()}/include/opencv4`];
  const folder = cached('tidy-header', [tidyPrefix(), flags, header], (cwd) => {
    writeFileSync(join(cwd, 'precompiled.hpp'), header);
    const options = ['-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', '-xc++-header'];
    run(join(tidyPrefix(), 'bin/clang++-22'), [...flags, ...options, 'precompiled.hpp', '-oheaders.pch'], { cwd });
  });
  return join(folder, 'headers.pch');
}

/** @returns {Source[]} */
function wasmSources() {
  const sysroot = join(compilerTools().env.EM_CACHE ?? '', 'sysroot');
  const target = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
  // A precompiled header serves one level of optimisation, and the tests have another than the core.
  const common = [...target, '-O1'];
  const sources = compileCommands(wasmBuild);
  // Of two precompiled headers, clang takes the later.
  const flags = [...common, '-Xclang', '-include-pch', '-Xclang', precompiledHeader(sources[0].command, common)];
  return sources.map((source) => ({ ...source, flags }));
}

/** @returns {Source[]} */
function nativeSources() {
  configureNative();
  const flags = [...clangAsNative(), '-Wno-ignored-optimization-argument'];
  const own = compileCommands(nativeBuild).filter(({ file }) => file.startsWith(join(root, 'models')));
  return own.map((source) => ({ ...source, flags }));
}

/**
 * Other headers than ours lie in folders that are named after their versions, which the flags hold.
 * @param {string} file
 * @returns {[string, string][]} its name and text, and those of every file of ours that it includes
 */
function withIncludes(file) {
  const texts = new Map([[file, readFileSync(file, 'utf8')]]);
  for (const [path, text] of texts) {
    for (const [, name] of text.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)) {
      const found = [join(dirname(path), name), join(root, name)].find(existsSync);
      if (found && !texts.has(found)) texts.set(found, readFileSync(found, 'utf8'));
    }
  }
  return [...texts].map(([path, text]) => [relative(root, path), text]);
}

/** @param {Source} source @returns {string} the file that says that it has passed */
function passOf({ file, command, flags }) {
  const checks = readFileSync(join(root, '.clang-tidy'), 'utf8');
  const portableCommand = command.replaceAll(root.slice(0, -1), '');
  return join(passes, hashOf([tidyPrefix(), checks, portableCommand, flags, withIncludes(file)]));
}

/** @param {Source} source @returns {Promise<boolean>} whether it passed */
async function tidy(source) {
  const pass = passOf(source);
  const args = ['--quiet', '-p', source.build, ...source.flags.map((flag) => `--extra-arg=${flag}`), source.file];
  try {
    await promisify(execFile)(join(tidyPrefix(), 'bin/clang-tidy'), args);
  } catch (error) {
    const { stdout, message } = /** @type {Error & { stdout: string }} */ (error);
    console.log(stdout || message);
    return false;
  }
  // A file that was edited meanwhile may have been read in either state.
  if (pass === passOf(source)) writeFileSync(pass, '');
  return true;
}

/** The WebAssembly build has to be configured. */
export async function clangTidy() {
  mkdirSync(passes, { recursive: true });
  const sources = [...nativeSources(), ...wasmSources()];
  const changed = sources.filter((source) => !existsSync(passOf(source)));
  console.log(`clang-tidy reads ${changed.length} of ${sources.length} sources. The others have passed before.`);
  const queue = changed.values();
  /** @type {string[]} */
  const failed = [];
  const workThroughQueue = async () => {
    for (const source of queue) if (!(await tidy(source))) failed.push(relative(root, source.file));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, workThroughQueue));
  if (failed.length > 0) throw new Error(`clang-tidy finds fault with ${failed.join(', ')}`);
}
