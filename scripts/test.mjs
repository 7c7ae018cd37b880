// npm test [-- PART...]: installs what is missing, builds what has changed, and checks everything.
import { check } from './check/check.mjs';
import { parts } from './check/steps.mjs';
import { dataFolder, hasData } from './data.mjs';

if (!hasData && process.env.CI)
  throw new Error(`CI has to run the tests on real pictures, and ${dataFolder} is missing.`);

await check(parts);
