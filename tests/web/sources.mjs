// The page's own sources, for a test that needs no browser.
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';

/** All that these files export. Each is named from `web`, with no extension. They share the test's copy of the package. */
export async function importSources(...names) {
  const contents = names.map((name) => `export * from './web/${name}.ts';`).join('');
  const stdin = { contents, resolveDir: root };
  const built = await build({ stdin, bundle: true, format: 'esm', write: false, external: ['chesslens'] });
  const script = built.outputFiles[0].text.replaceAll('from "chesslens"', `from "${import.meta.resolve('chesslens')}"`);
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}
