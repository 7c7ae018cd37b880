// Builds wasm/dist from the TypeScript, the committed module and the models. It needs Node and nothing else.
import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetBytes, assets, spellOutAssetUrls, writeAssets } from './package/assets.mjs';
import { withBinaryUrlsHidden } from './package/glue.mjs';
import { restartableRuntime } from './package/runtime.mjs';
import { litStyles, oldestBrowsers } from './package/views.mjs';
import { root, run } from './process.mjs';

export const dist = join(root, 'wasm/dist');

// The terms that NOTICES.md does not hold itself.
const licences = {
  idb: 'idb/LICENSE',
  lit: 'lit/LICENSE',
  libheif: 'libheif-js/libheif-wasm/LICENSE',
  pdfium: '@embedpdf/pdfium/LICENSE.pdfium',
  libtiff: 'tiff.js/LICENSE',
  mozjpeg: '@jsquash/jpeg/codec/LICENSE.codec.md',
  ieee754: 'ieee754/LICENSE',
  protobufjs: 'protobufjs/LICENSE',
};

/** @type {import('esbuild').Plugin} */
const hideBinaryUrls = {
  name: 'hide-binary-urls',
  setup(build) {
    build.onLoad({ filter: /(core\.js|mozjpeg_dec\.js|pdfium.dist.index(\.browser)?\.js)$/ }, ({ path }) => ({
      contents: withBinaryUrlsHidden(readFileSync(path, 'utf8')),
    }));
  },
};

/** @param {import('esbuild').BuildOptions} options */
export async function bundle(options) {
  const { build } = await import('esbuild');
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  /** @param {string} path */
  const hashOf = (path) =>
    createHash('sha256')
      .update(readFileSync(join(root, path)))
      .digest('hex')
      .slice(0, 16);
  await build({
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    plugins: [spellOutAssetUrls, hideBinaryUrls, restartableRuntime],
    logLevel: 'warning',
    ...options,
    define: {
      ASSET_BYTES: JSON.stringify(assetBytes()),
      CLASSIFIER_HASH: JSON.stringify(hashOf(assets['squares.onnx'])),
      RECOGNISER_HASH: JSON.stringify(hashOf(assets['recogniser.onnx'])),
      VERSION: JSON.stringify(version),
      ...options.define,
    },
  });
}

/** @param {string[]} args */
export function tsc(args) {
  run(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), ...args]);
}

/** It shares browser.js with a page that imports both. On a server, importing it does nothing, since Lit needs a document. */
async function bundleElements() {
  /** @type {import('esbuild').Plugin} */
  const besideIt = {
    name: 'package-beside-it',
    setup: (build) => build.onResolve({ filter: /^chesslens$/ }, () => ({ path: './browser.js', external: true })),
  };
  await bundle({
    stdin: { contents: `if (globalThis.customElements) require('./web/elements/index.ts');`, resolveDir: root },
    outfile: join(dist, 'elements.js'),
    minify: true,
    target: oldestBrowsers,
    plugins: [litStyles, besideIt],
  });
  writeFileSync(join(dist, 'elements.cjs'), `if (globalThis.customElements) import('./elements.js');\n`);
  for (const ending of ['ts', 'cts'])
    copyFileSync(join(root, 'web/elements/published.d.ts'), join(dist, `types/elements.d.${ending}`));
}

export async function buildPackage() {
  rmSync(dist, { recursive: true, force: true });
  await writeAssets(join(dist, 'assets'), bundle);
  cpSync(join(root, 'licences'), join(dist, 'licences'), { recursive: true });
  for (const [name, path] of Object.entries(licences))
    cpSync(join(root, 'node_modules', path), join(dist, `licences/${name}.txt`));
  await bundle({
    entryPoints: { browser: 'wasm/src/browser/index.ts', 'browser-worker': 'wasm/src/browser/worker.ts' },
    outdir: dist,
  });
  await bundle({
    entryPoints: {
      node: 'wasm/src/node/index.ts',
      'node-worker': 'wasm/src/node/worker.ts',
      'node-decoder': 'wasm/src/node/decoder.ts',
    },
    platform: 'node',
    external: ['sharp'],
    outdir: dist,
  });
  await bundle({
    entryPoints: ['wasm/src/node/cli.ts'],
    platform: 'node',
    // The progress bar is CommonJS, and requires built-in modules.
    banner: { js: `const require = (await import('node:module')).createRequire(import.meta.url);` },
    outdir: dist,
  });
  await bundle({
    entryPoints: ['wasm/src/node/index.ts'],
    platform: 'node',
    format: 'cjs',
    banner: { js: `'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename);` },
    define: { 'import.meta.url': 'moduleUrl' },
    outfile: join(dist, 'node.cjs'),
  });
  tsc(['--project', 'wasm']);
  for (const path of ['node/require.d.cts', 'assets.json'])
    copyFileSync(join(root, 'wasm/src', path), join(dist, 'types', path));
  await bundleElements();
}
