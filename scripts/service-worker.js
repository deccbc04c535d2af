// Serves one complete, verified release from the cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// The scope separates two copies of the game on one origin.
const CACHE_PREFIX = `marienbad-nim ${scope} `;
const CACHE_NAME = CACHE_PREFIX + RELEASE;

/** Oldest first. */
async function listOwnCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * Rejects unless the content of `url` matches `integrity`. The page has just downloaded most files, so the first
 * attempt accepts any copy in the HTTP cache; the second bypasses that cache.
 * @param {string} url @param {string} integrity
 */
async function downloadVerified(url, integrity) {
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  // A browser rejects a redirected response for a navigation, so only the body and headers are stored.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Opens the cache only after every download has succeeded, so that a failed installation leaves nothing. */
async function install() {
  // Some hosts have no directory index.
  const page = await downloadVerified(scope, PAGE_INTEGRITY).catch(() =>
    downloadVerified("index.html", PAGE_INTEGRITY),
  );
  const files = Object.entries(FILE_INTEGRITIES);
  const responses = await Promise.all(files.map(([url, integrity]) => downloadVerified(url, integrity)));
  const cache = await caches.open(CACHE_NAME);
  await Promise.all([cache.put(scope, page), ...files.map(([url], index) => cache.put(url, responses[index]))]);
  await worker.skipWaiting();
}

async function activate() {
  const olderCaches = (await listOwnCaches()).filter((name) => name !== CACHE_NAME);
  // The previous release stays, for a page that is still loading its files.
  await Promise.all(olderCaches.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A browser keeps a worker whose script has been deleted from the host, so this one checks. Storage is untouched. */
async function unregisterIfRemoved() {
  const response = await fetch(worker.location.href, { cache: "no-cache" }).catch(() => null);
  if (response?.status !== 404 && response?.status !== 410) return;
  await worker.registration.unregister();
  await Promise.all((await listOwnCaches()).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === `${scope}index.html` ? scope : origin + pathname;
  const currentResponse = await caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true });
  if (currentResponse) return currentResponse;
  for (const cacheName of await listOwnCaches()) {
    const olderResponse = await caches.match(url, { cacheName, ignoreVary: true });
    if (olderResponse) return olderResponse;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(unregisterIfRemoved());
});
