/** Keeps a static site for use offline. `perceptron site` copies this to the site's root, and fills in the next line. */
const SITE = { build: "", files: [] };

const PATIENCE = 3000; // ms for which a page is awaited from the network, before the kept one is shown

// Other sites on the same host share the caches, so the names of ours begin with our folder.
const OURS = `perceptron-lab ${self.registration.scope} `;
const CACHE = OURS + SITE.build;
const FILES = new Set(SITE.files.map((file) => new URL(file, self.registration.scope).href));

/** All or nothing: if one file fails, the build that was kept before stays. */
async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES].map((url) => new Request(url, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A page names its build's files, so it comes from the network, unless that is slow or gives an error. @param {Request} request @param {Response} kept */
function newest(request, kept) {
  // A copy, since a browser refuses a page that the host had redirected, as some do index.html.
  const copy = new Response(kept.body, kept);
  const fresh = fetch(request, { cache: "no-cache" })
    .then((response) => (response.status < 400 ? response : copy))
    .catch(() => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, copy))]);
}

/** @param {Request} request @param {string} file */
async function answer(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  return request.mode === "navigate" ? newest(request, kept) : kept;
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  if (FILES.has(file)) event.respondWith(answer(event.request, file));
});
