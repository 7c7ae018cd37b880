// An empty page with a reader in it, under the policy that the docs promise is enough.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { dist } from '../../package.mjs';

const ownPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** @param {string} origin of the package and the files */
const scriptFor = (origin) => `
  import { createReader } from '${origin}/browser.js';
  import { mixedReads } from './mixed.js';
  const fetchFile = async (address) => (await fetch('${origin}' + address)).blob();
  Object.assign(window, { reader: await createReader(), mixedReads, fetchFile });`;

/**
 * The page has `reader`, `mixedReads`, and `fetchFile`, which takes what `offer` returns.
 * @param {(origin: string) => string} [policyFor] puts the package on another origin, and gives the policy for that
 */
export async function serveBarePage(policyFor) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const origin = policyFor ? `http://127.0.0.1:${port}` : '';
  /** @type {Map<string, [type: string, body: string | Uint8Array]>} */
  const files = new Map([
    ['/', ['text/html', '<!doctype html><title>Reader</title><script type="module" src="page.js"></script>']],
    ['/page.js', ['text/javascript', scriptFor(origin)]],
    ['/mixed.js', ['text/javascript', readFileSync(new URL('mixed.mjs', import.meta.url), 'utf8')]],
  ]);
  const servePackage = sirv(dist, { dev: true });
  server.on('request', (request, response) => {
    response.setHeader('Content-Security-Policy', policyFor?.(origin) ?? ownPolicy);
    if (policyFor) response.setHeader('Access-Control-Allow-Origin', `http://localhost:${port}`);
    const file = files.get(request.url ?? '');
    if (file) response.setHeader('Content-Type', file[0]).end(file[1]);
    else servePackage(request, response);
  });
  return {
    server,
    address: `http://localhost:${port}/`,
    /** Every file claims to be a PNG, since no name or type may matter. @param {Uint8Array} bytes */
    offer(bytes) {
      const address = `/${files.size}.PNG`;
      files.set(address, ['image/png', bytes]);
      return address;
    },
  };
}
