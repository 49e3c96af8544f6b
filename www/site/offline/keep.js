// Puts a page by for when there is no network. It is replaced only together with all its files.

import { pageLoaded } from "../../lib/host.js";
import { cacheOf } from "./cache-name.js";
import { filesNamed, hasDigestOf, pathOf } from "./digests.js";

/** A service worker needs https or loopback. A frame belongs to its host. */
export const canBeKept = () => parent === window && location.protocol !== "file:" && "serviceWorker" in navigator;

/** The page has just loaded it, so the browser's cache spares a second download. @param {string} address */
async function fetchChecked(address) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(address, { cache });
    if (await hasDigestOf(response, address)) return response;
  }
  throw new Error(`${address} is of another build`);
}

/** @param {string} address */
async function putBy(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const html = await response.text();
  const named = filesNamed(html);
  if (!response.ok || named.length === 0) return;
  const { cacheName, page } = cacheOf(address);
  const cache = await caches.open(cacheName);
  const before = (await cache.keys()).map(({ url }) => url);
  // embed.html names three scripts. It needs those of the links that have been opened.
  const scripts = Array.from(document.scripts, ({ src }) => src);
  const links = Array.from(document.querySelectorAll("link"), ({ href }) => href);
  const used = [...before, ...scripts, ...links].map(pathOf);
  const files = named.filter((file) => used.includes(pathOf(file)));
  for (const file of files.filter((file) => !before.includes(file))) await cache.put(file, await fetchChecked(file));
  // A response that came by a redirect could not be served as a page.
  await cache.put(page, new Response(html, { headers: response.headers }));
  for (const stale of before.filter((url) => url !== page && !files.includes(url))) await cache.delete(stale);
}

/** @param {string[]} others Pages to keep besides this one. */
export async function keepOffline(...others) {
  if (!canBeKept()) return;
  await pageLoaded();
  try {
    const [folder, worker] = [".", "offline.js"].map((path) => new URL(path, location.href).href);
    const present = await navigator.serviceWorker.getRegistration();
    // To register would displace a worker that the host has for this folder.
    if (present?.scope === folder && present.active && present.active.scriptURL !== worker) return;
    await navigator.serviceWorker.register(worker);
    await navigator.locks.request(worker, async () => {
      for (const path of [location.origin + location.pathname, ...others]) await putBy(new URL(path, folder).href);
    });
  } catch {
    // With no network, no room or a half-uploaded build, what was kept before stays whole.
  }
}
