// Assets in Node, from the disk or from a server.
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { fetchAsset, type OpenAsset } from '../assets.js';

export const openAsset: OpenAsset = async (url) =>
  url.startsWith('file:') ? (Readable.toWeb(createReadStream(new URL(url))) as ReadableStream) : fetchAsset(url);

// Node imports nothing over HTTP, and takes a .js file outside our package for CommonJS.
export async function importModule(url: string): Promise<unknown> {
  const source = Buffer.from(await new Response(await openAsset(url)).arrayBuffer());
  return import(`data:text/javascript;base64,${source.toString('base64')}`);
}
