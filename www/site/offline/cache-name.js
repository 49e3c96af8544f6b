/**
 * The cache that holds a page and its files, and that page's key in it. Hosts serve one page at several addresses.
 * @param {string} address
 */
export function cacheOf(address) {
  const { origin, pathname } = new URL(address);
  const page = origin + pathname.replace(/\/$/, "/index").replace(/\.html$/, "");
  return { cacheName: `lights-out ${page}`, page };
}
