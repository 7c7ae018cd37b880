// The service worker. An update takes over as soon as it is whole, but only for the next launch: a page that is open
// names its files by their content, and they stay in the cache until no such page is left.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { inboxName, type Question, type Status, shareName, takeOver } from '../app/offline/messages.js';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build, with the smallest file first. A file that is named by its content has no revision. */
declare const FILES: { url: string; revision: string | null; integrity: string; bytes: number }[];
declare const RELEASE: string;

const { registration } = self;
const { scope } = registration;
const precache = new PrecacheController();
precache.addToCacheList(FILES);
const { cacheName } = precache.strategy;
const keyOf = (url: string) => precache.getCacheKeyForURL(url) as string;
const bytesOf = (files: typeof FILES) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** In the order in which they were written. */
async function cachedKeys(): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

async function missingFiles(): Promise<typeof FILES> {
  const keys = await cachedKeys();
  return FILES.filter(({ url }) => !keys.includes(keyOf(url)));
}

async function saveMissing(event: ExtendableEvent): Promise<void> {
  for (const { url, integrity } of await missingFiles()) {
    // The key holds the revision, so asking for it gets past a proxy's copy of the last release.
    const cacheKey = keyOf(url);
    const save = (cache: RequestCache) => {
      const request = new Request(cacheKey, { integrity, cache });
      return Promise.all(precache.strategy.handleAll({ event, request, params: { cacheKey, integrity } }));
    };
    // The browser's own cache may hold what the page has just fetched, or a login page in its place.
    const [response] = await save('default').catch(() => save('reload'));
    await response.body?.cancel();
  }
}

async function deleteOlderReleases(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length > 1 || registration.installing) return;
  const [cache, keys, own] = [await caches.open(cacheName), await cachedKeys(), FILES.map(({ url }) => keyOf(url))];
  // What was written after this release's page is the start of a newer one.
  const earlier = keys.slice(0, keys.indexOf(keyOf('index.html')) + 1);
  for (const key of earlier) if (!own.includes(key)) await cache.delete(key);
}

let claimed: Promise<void> | undefined;
let isSaving = false;
let failure: Status['failure'];

async function answer(event: ExtendableMessageEvent): Promise<void> {
  const { release, retry }: Question = event.data;
  // On a first visit, and after a forced reload, the page has no worker yet. No answer may call it ready before it has.
  if (retry) claimed = self.clients.claim();
  await claimed;
  const missing = await missingFiles().catch(() => FILES);
  if (retry || missing.length === 0) failure = undefined;
  const status: Status = { release: RELEASE, saved: 1 - bytesOf(missing) / bytesOf(FILES), failure };
  event.source?.postMessage(status);
  if (missing.length === 0 && release === RELEASE) await deleteOlderReleases();
  if (missing.length === 0 || failure || isSaving) return;
  isSaving = true;
  try {
    await saveMissing(event);
  } catch (error) {
    failure = error instanceof DOMException && error.name !== 'NetworkError' ? 'storage' : 'network';
  } finally {
    isSaving = false;
  }
}

async function receiveShared(request: Request): Promise<Response> {
  try {
    await (await caches.open(inboxName)).put(shareName, new Response(await request.formData()));
  } catch {
    // The page finds the inbox empty, and says so.
  }
  return Response.redirect(`${scope}?shared#board`, 303);
}

self.addEventListener('install', (event) => {
  // The first worker starts at once, so that a shared picture never goes to the server. The page then has it save.
  const whole = registration.active ? saveMissing(event) : Promise.resolve();
  event.waitUntil(whole.then(() => self.skipWaiting()));
});
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === takeOver ? self.skipWaiting() : answer(event)),
);

// These are of any release. One that is not saved yet streams past unchecked, so that the page can show its progress.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}app/`),
  async ({ request }) => (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request),
);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(scope + shareName, ({ request }) => receiveShared(request), 'POST');
// A file is gone from the cache, and the server has moved on to another release, or the cache cannot be used.
setCatchHandler(({ request }) => fetch(request));
