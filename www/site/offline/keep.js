// Puts a page by for when there is no network. It is replaced only together with all its files.

import { pageLoaded } from "../../lib/host.js";
import { cacheOf } from "./cache-name.js";

/** A service worker needs https or loopback. A frame belongs to its host. */
export const canBeKept = () => parent === window && location.protocol !== "file:" && "serviceWorker" in navigator;

/** @param {string} address */
const pathOf = (address) => new URL(address, location.href).pathname;

/** The page has just loaded it, so the browser's cache spares a second download. @param {string} address */
async function fetchChecked(address) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(address, { cache });
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
    const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hex.startsWith(address.split("?v=")[1])) return response;
  }
  throw new Error(`${address} is of another build`);
}

/** @type {(cache: Cache, page: string) => Promise<void>} */
async function putBy(cache, page) {
  const response = await fetch(location.pathname, { cache: "no-cache" });
  const html = await response.text();
  const named = (html.match(/[\w-]+\.\w+\?v=[\da-f]{12}/g) ?? []).map((file) => new URL(file, location.href).href);
  if (!response.ok || named.length === 0) return;
  const before = (await cache.keys()).map(({ url }) => url);
  // embed.html names three scripts. It needs those of the links that have been opened.
  const used = [...before, ...performance.getEntriesByType("resource").map(({ name }) => name)].map(pathOf);
  const files = named.filter((file) => used.includes(pathOf(file)));
  for (const file of files.filter((file) => !before.includes(file))) await cache.put(file, await fetchChecked(file));
  // A response that came by a redirect could not be served as a page.
  await cache.put(page, new Response(html, { headers: response.headers }));
  for (const stale of before.filter((url) => url !== page && !files.includes(url))) await cache.delete(stale);
}

export async function keepOffline() {
  if (!canBeKept()) return;
  await pageLoaded();
  try {
    const [folder, worker] = [".", "offline.js"].map((path) => new URL(path, location.href).href);
    const present = await navigator.serviceWorker.getRegistration();
    // To register would displace a worker that the host has for this folder.
    if (present?.scope === folder && present.active && present.active.scriptURL !== worker) return;
    await navigator.serviceWorker.register(worker);
    const { cacheName, page } = cacheOf(location.href);
    await navigator.locks.request(cacheName, async () => putBy(await caches.open(cacheName), page));
  } catch {
    // With no network, no room or a half-uploaded build, what was kept before stays whole.
  }
}
