// The addresses that other people can open.

import { destination, withScheme } from "./onward.js";

/** In characters. Chat and mail programs cut a longer link, a phone cannot scan a denser code, and site builders cut a longer snippet. */
export const LONGEST = { link: 2000, iframe: 30_000 };

/** Whether an address means nothing on other people's devices. @param {string} address */
function isLocal(address) {
  const { protocol, hostname } = new URL(address);
  return !/^https?:$/.test(protocol) || /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/**
 * The folder where other people can open the site, if there is one.
 * @param {string} own The designer's address.
 * @param {string} [published] Where the build was told that the site is.
 */
export const publicSite = (own, published) => (isLocal(own) ? published || undefined : new URL(".", own).href);

/** The address of an uploaded file as it was typed, if other people can open it. @param {string} typed */
export function uploadedAddress(typed) {
  const found = destination(withScheme(typed.trim()), "file:///");
  return found && !found.isRelative && !isLocal(found.href) && found.href.length <= LONGEST.link
    ? found.href
    : undefined;
}

/** @param {string} code */
export const isRoomCode = (code) => /^\d+\.room\./.test(code);

/** @type {(site: string, code: string, hasNewTeam?: boolean) => string} */
export const linkTo = (site, code, hasNewTeam) =>
  `${site}embed.html#${isRoomCode(code) ? `room=${code}&mendable` : `lock=${code}${hasNewTeam ? "&new-team" : ""}`}`;
