/** In characters. Chat and mail programs cut a longer one. */
export const LONGEST_LINK = 2000;

/** Whether another device could open this address. @param {string} address */
export function isShareable(address) {
  const { protocol, hostname } = new URL(address);
  return /^https?:$/.test(protocol) && !/(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
}

/** The site's folder as other devices reach it. From a disk or on loopback, only the build can have said where that is. */
export const publicSite = (own = location.href, published = document.documentElement.dataset.site) =>
  isShareable(own) ? new URL(".", own).href : published || undefined;
