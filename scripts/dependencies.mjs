// Lets each npm script work in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './process.mjs';

export function installDependencies() {
  const installed = join(root, 'node_modules/.package-lock.json');
  const complete = existsSync(installed) && existsSync(join(root, 'node_modules/esbuild'));
  if (complete && statSync(installed).mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs) return;
  // The outer npm's flags arrive here as variables, and its standard output may be being parsed.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run', {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
}
