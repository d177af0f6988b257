// Keeps the page's files for use offline. Each version of the site has a cache of its own, and each tab of the page is
// tied to the cache that it started from. So a new version can take over at once, and no open tab gets a file of it.
// The examples and the reference are tied to no cache, so all that they ask for comes from the network.
declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const VERSION: string;
declare const FILES: { url: string; integrity: string }[];

const { scope } = self.registration;
/** One origin can have several copies of the site, in different folders. */
const CACHE_PREFIX = `ridgepole ${scope} `;
const OWN_CACHE = CACHE_PREFIX + VERSION;

/** All or nothing. A file of another version, as in the middle of an upload, fails its hash. */
async function keepFiles(): Promise<void> {
  const cache = await caches.open(OWN_CACHE);
  await cache.addAll(FILES.map(({ url, integrity }) => new Request(url, { integrity, cache: "no-cache" })));
}

/** A tie is an empty entry in the cache, since a worker's variables do not last. */
function tieOf(tab: string): string {
  return `${scope}open-tabs/${tab}`;
}

async function tie(tab: string, cacheName: string): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.put(tieOf(tab), new Response());
}

async function cacheNames(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX));
}

async function cacheNameOf(tab: string): Promise<string | undefined> {
  const names = await cacheNames();
  const ties = await Promise.all(names.map((cacheName) => caches.match(tieOf(tab), { cacheName })));
  return names.find((_, index) => ties[index]);
}

function isBeingReplaced(): boolean {
  return self.registration.installing !== null || self.registration.waiting !== null;
}

async function dropUnusedVersions(): Promise<void> {
  const names = await cacheNames();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const used = await Promise.all(tabs.map(({ id }) => cacheNameOf(id)));
  // The next version's cache has no tabs yet.
  if (isBeingReplaced()) return;
  const unused = names.filter((name) => name !== OWN_CACHE && !used.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

function isPage(url: string): boolean {
  const { origin, pathname } = new URL(url);
  return [scope, `${scope}index.html`].includes(origin + pathname);
}

async function openPage({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const page = await caches.match(scope, { cacheName: OWN_CACHE });
  if (!page) return fetch(request);
  await tie(resultingClientId, OWN_CACHE);
  return page;
}

async function answer({ request, clientId }: FetchEvent): Promise<Response> {
  const cacheName = await cacheNameOf(clientId);
  const kept = cacheName && (await caches.match(request, { cacheName, ignoreVary: true }));
  return kept || fetch(request);
}

/** A tab has said which version it is of. One that came from the network, as on a first visit, is not tied yet. */
async function greet(tab: Client, version: string): Promise<void> {
  if (await caches.has(CACHE_PREFIX + version)) await tie(tab.id, CACHE_PREFIX + version);
  await self.clients.claim();
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- only a window takes an origin
  if (version !== VERSION && !isBeingReplaced()) tab.postMessage("outdated");
  await dropUnusedVersions();
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(greet(event.source as Client, String(event.data))));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  // Storage that is full or broken must not keep the page from opening while there is a network.
  const fromNetwork = (): Promise<Response> => fetch(event.request);
  if (mode !== "navigate") event.respondWith(answer(event).catch(fromNetwork));
  else if (isPage(url)) event.respondWith(openPage(event).catch(fromNetwork));
});
