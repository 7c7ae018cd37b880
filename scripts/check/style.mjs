// The formatters and quick linters. With `fix`, each mends what it can.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { python } from '../native.mjs';
import { root, run } from '../process.mjs';
import { compilerTools } from '../toolchain/environments.mjs';

export function clangFormat(fix = false) {
  const files = ['core', 'wasm', 'models', 'tests', 'scripts']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((name) => /\.[ch]pp$/.test(name));
  run('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...files], compilerTools());
}

export function biome(fix = false) {
  run(process.execPath, ['node_modules/@biomejs/biome/bin/biome', 'check', fix ? '--write' : '--error-on-warnings']);
}

export function ruff(fix = false) {
  python(['-m', 'ruff', 'format', ...(fix ? [] : ['--check'])]);
  python(['-m', 'ruff', 'check', ...(fix ? ['--fix'] : [])]);
}
