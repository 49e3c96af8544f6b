/** Whether another device could open this address. @param {URL | Location} address */
const isShareable = ({ protocol, hostname }) =>
  /^https?:$/.test(protocol) && !/(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);

/** The site's folder as other devices reach it. From a disk or on loopback, only the build can have said where that is. */
export const publicSite = () =>
  isShareable(location)
    ? new URL(".", location.href).href
    : document.querySelector("[data-site]")?.getAttribute("data-site") || undefined;
