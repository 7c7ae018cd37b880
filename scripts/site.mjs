// Writes the page as a static site. Every address in it is relative, so it works under any path.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, dist } from './package.mjs';
import { root } from './process.mjs';

export const site = join(root, 'dist/site');

export async function buildSite() {
  rmSync(site, { recursive: true, force: true });
  cpSync(join(root, 'web/public'), site, { recursive: true });
  for (const name of ['assets', 'browser-worker.js']) cpSync(join(dist, name), join(site, name), { recursive: true });
  for (const name of ['LICENSE', 'NOTICES.md']) cpSync(join(root, name), join(site, `${name.split('.')[0]}.txt`));
  await bundle({ entryPoints: ['web/src/main.ts', 'web/src/style.css'], outdir: site, minify: true });
}
