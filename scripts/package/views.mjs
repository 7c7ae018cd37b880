// What bundling the elements and the app needs.
import { readFileSync } from 'node:fs';

/** docs/hosting.md says why these. */
export const oldestBrowsers = ['safari16.5', 'chrome112', 'firefox121'];

/**
 * Makes a Lit style sheet of each CSS file that a script imports. A strict policy allows those, and no style element.
 * @type {import('esbuild').Plugin}
 */
export const litStyles = {
  name: 'lit-styles',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: /** @type {const} */ ('css'), minify: true, target: oldestBrowsers, sourcefile: path };
      const { code, warnings } = await build.esbuild.transform(readFileSync(path, 'utf8'), options);
      return {
        contents: `import { unsafeCSS } from 'lit';\nexport default unsafeCSS(${JSON.stringify(code)});`,
        warnings,
      };
    });
  },
};
