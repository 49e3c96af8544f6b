// The service worker. It only serves what pages have put by with keep.js, so it is the same in every build.

import { cacheOf } from "./cache-name.js";

/** In milliseconds: how long a poor network may hold up a page that is kept. */
const PATIENCE = 3000;

/** The network comes first, so that a new build takes over at the next visit. @param {Request} request */
async function page(request) {
  const { cacheName, page } = cacheOf(request.url);
  const kept = await caches.match(page, { cacheName });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

/** Its address has its digest, so a copy is never out of date. @param {Request} request */
const file = async (request) => (await caches.match(request.url)) ?? fetch(request);

// The folder may hold a host's own pages and files. Those, and frames, go their usual way.
addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const path = request.url.replace(new URL(".", location.href).href, "");
  if (request.method !== "GET") return;
  if (request.destination === "document" && /^((index|embed)(\.html)?)?([?#]|$)/.test(path))
    event.respondWith(page(request));
  else if (/^[\w-]+\.\w+\?v=[\da-f]{12}$/.test(path)) event.respondWith(file(request));
});
