// build.mjs module | package | site
import { installDependencies } from './dependencies.mjs';
import { refreshCommittedModule } from './module.mjs';
import { buildPackage } from './package.mjs';
import { buildSite } from './site.mjs';

const target = process.argv[2];
installDependencies();
if (target === 'module') refreshCommittedModule();
await buildPackage();
if (target === 'site') await buildSite();
