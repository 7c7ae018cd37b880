import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a folder to this machine only.
 * @param {string} folder
 * @param {number} port 0 for any free one
 * @param {import('@polka/compression').Middleware} [before] sees each request first
 */
export async function serve(folder, port, before = (_, __, next) => next?.()) {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => before(request, response, () => files(request, response)));
  server.listen(port, '127.0.0.1');
  await once(server, 'listening');
  return { server, url: `http://localhost:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/` };
}
