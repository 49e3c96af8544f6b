// The service worker. It only serves what pages have put by with keep.js, so it is the same in every build.

import { cacheOf } from "./cache-name.js";
import { filesNamed, hasDigestOf, pathOf } from "./digests.js";

/** In milliseconds: how long a poor network may hold up a page that is kept. */
const PATIENCE = 3000;

const FOLDER = new URL(".", location.href).href;

/** @param {string} address */
function keptPage(address) {
  const { cacheName, page } = cacheOf(address);
  return caches.match(page, { cacheName });
}

/**
 * Whether a new page's file is missing, or is still the kept build's. One that is merely not what its digest says
 * passes, or a host that rewrites files would hold its visitors to the old build for good.
 * @type {(html: string, address: string) => Promise<boolean>}
 */
async function isHalfUploaded(html, address) {
  const named = filesNamed(html);
  for (const { url: old } of await (await caches.open(cacheOf(address).cacheName)).keys()) {
    const successor = named.find((file) => file !== old && pathOf(file) === pathOf(old));
    const response = successor && (await fetch(successor, { cache: "reload" }));
    if (response && (!response.ok || (await hasDigestOf(response, old)))) return true;
  }
  return false;
}

/** @param {Request} request */
async function freshPage(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status >= 500 || (await isHalfUploaded(await response.clone().text(), request.url)))
    throw new Error("the host has no whole build");
  return response;
}

/** The network comes first, so that a new build takes over at the next visit. @param {Request} request */
async function page(request) {
  const kept = await keptPage(request.url);
  // An installed app has no Back button on the browser's error page. See stand-in.js.
  if (!kept) return fetch(request).catch(async () => (await keptPage(FOLDER)) ?? Response.error());
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([freshPage(request).catch(() => kept), late]);
}

/** Its address has its digest, so a copy is never out of date. @param {Request} request */
const file = async (request) => (await caches.match(request.url)) ?? fetch(request);

// The folder may hold a host's own pages and files. Those, and frames, go their usual way.
addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const path = request.url.replace(FOLDER, "");
  if (request.method !== "GET") return;
  if (request.destination === "document" && /^((index|embed|solver|designer|room)(\.html)?)?([?#]|$)/.test(path))
    event.respondWith(page(request));
  else if (/^[\w-]+\.\w+\?v=[\da-f]{12}$/.test(path)) event.respondWith(file(request));
});
