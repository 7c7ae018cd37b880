// The worker's half of a reader.
import { type Endpoint, expose } from 'comlink';
import { type AssetName, type AssetUrls, loadAssets, type OpenAsset } from './assets.js';
import { type Load, lazyEngines } from './engine.js';
import { toOutcome } from './errors.js';
import { type Codecs, pictureOpener, type Sent } from './files/open.js';
import { type Context, handlers } from './handlers.js';
import { release } from './pictures.js';
import type { Service } from './protocol.js';
import { callQueue, type Turn } from './queue.js';

export function serve<Prepared>(endpoint: Endpoint, open: OpenAsset, codecs: Codecs<Prepared>): void {
  let urls: AssetUrls;
  const load = (names: AssetName[], onLoaded?: Parameters<Load>[1]) =>
    loadAssets(names, urls, open, (progress) => endpoint.postMessage({ progress }), onLoaded);
  const engines = lazyEngines(load);
  const opener = pictureOpener(codecs, { urlOf: (name) => urls[name], load });
  const queue = callQueue();
  const handle = handlers();

  function contextOf(lane: number | undefined, { signal, pause, unlessCancelled }: Turn): Context {
    return {
      lane,
      pause,
      unlessCancelled,
      encode: codecs.encode,
      engine: (name) => unlessCancelled<never>(engines[name]() as Promise<never>),
      decode: (picture, page) => opener.decode(picture as Sent<Prepared>, page, signal),
      documentOf: (picture) => opener.documentOf(picture as Sent<Prepared>, signal),
      async pages(picture) {
        const pages = await opener.pages(picture as Sent<Prepared>, signal);
        return pages.map((page) => async () => {
          const decoded = await page(signal);
          await pause();
          return decoded;
        });
      },
    };
  }

  const service: Service = {
    locate(assets) {
      urls = assets;
    },
    reserve: queue.reserve,
    call: ({ name, request, pictures, ...ticket }) =>
      toOutcome(queue.run(ticket, (turn) => handle[name](request, contextOf(ticket.lane, turn)))).finally(() =>
        pictures.forEach(release),
      ),
    cancel: queue.cancel,
  };
  expose(service, endpoint);
}
