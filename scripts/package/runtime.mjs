// Bundles ONNX Runtime Web so that it asks for less memory, and can be started again after a refusal.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../process.mjs';
import { withBinaryUrlsHidden } from './glue.mjs';

// A shared memory is reserved whole, and iOS refuses the 4 GB that the runtime asks for. Our models take under a quarter of this.
const mostMemoryMegabytes = 512;
const pagesPerMegabyte = 16;

/** Another version of the runtime must not slip through unchanged. @param {string} source @param {RegExp} pattern @param {(...groups: string[]) => string} change */
function changed(source, pattern, change) {
  if (!pattern.test(source)) throw new Error(`ONNX Runtime no longer has ${pattern}.`);
  return source.replace(pattern, change);
}

function factory() {
  const source = readFileSync(join(root, 'node_modules/onnxruntime-web/dist/ort.wasm.bundle.min.mjs'), 'utf8');
  const limited = changed(
    source,
    /maximum:65536(?=,shared:)/,
    () => `maximum:${mostMemoryMegabytes * pagesPerMegabyte}`,
  );
  const returning = changed(
    limited,
    /export\{([^}]*)\};/,
    (_, names) => `return{${names.replace(/([\w$]+) as (\w+)/g, '$2:$1')}};`,
  );
  return `export default function createRuntime() {\n${returning}\n}`;
}

/** @type {import('esbuild').Plugin} */
export const restartableRuntime = {
  name: 'runtime',
  setup(build) {
    build.onResolve({ filter: /^onnxruntime-factory$/ }, ({ path }) => ({ path, namespace: 'runtime' }));
    build.onLoad({ filter: /./, namespace: 'runtime' }, () => ({ contents: withBinaryUrlsHidden(factory()) }));
  },
};
