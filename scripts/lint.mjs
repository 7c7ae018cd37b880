// npm run lint [-- LINTER...] checks the style and types of all code. npm run format fixes what can be fixed.
import { check } from './check/check.mjs';
import { linters } from './check/steps.mjs';
import { biome, clangFormat, ruff } from './check/style.mjs';
import { installDependencies } from './dependencies.mjs';

if (process.argv.includes('--fix')) {
  installDependencies();
  for (const tool of [clangFormat, biome, ruff]) tool(true);
} else {
  await check(Object.fromEntries(linters.map((step) => [step.name, [step]])));
}
