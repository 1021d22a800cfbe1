// Keeps one whole release, so that the game starts offline. A new one takes over only when all of
// it has come. Progress is in IndexedDB, which this never touches.
/* global site -- AssembleSite.cmake puts it in front, so that each release changes this file. */
const scope = self.registration.scope;
const openCache = () => caches.open(`wallfit ${scope}`);
const page = `${site.game}/index.html`;

async function hashOf(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A file may be half uploaded, or be a filter's page. Then the next visit tries again.
async function fetchRelease() {
  const cache = await openCache();
  const keep = async ([file, hash]) => {
    if (await cache.match(file)) return;
    const response = await fetch(file, { cache: "no-cache" });
    if ((await hashOf(response)) !== hash) throw new Error(`${file} is not as it was released`);
    await cache.put(file, response);
  };
  await Promise.all(Object.entries(site.files).map(keep));
  await self.skipWaiting();
}

async function forgetOtherReleases() {
  const cache = await openCache();
  for (const { url } of await cache.keys()) {
    const [folder] = url.slice(scope.length).split("/");
    if (folder !== site.game && folder !== site.fonts) await cache.delete(url);
  }
  await self.clients.claim();
}

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isPage = address === scope || address === `${scope}index.html`;
  const kept = await (await openCache()).match(isPage ? page : request);
  // Some servers redirect from index.html, and a browser refuses such an answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOtherReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
