// The addresses that other people can open.

import { isShareable, LONGEST_LINK } from "../../shared/site.js";
import { destination, withScheme } from "./onward.js";

/** In characters. Site builders cut a longer snippet. */
export const LONGEST = { link: LONGEST_LINK, iframe: 30_000 };

/** The address of an uploaded file as it was typed, if other people can open it. @param {string} typed */
export function uploadedAddress(typed) {
  const found = destination(withScheme(typed.trim()), "file:///");
  return found && !found.isRelative && isShareable(found.href) && found.href.length <= LONGEST.link
    ? found.href
    : undefined;
}

/** The name of the page at an address, if it has a plain one. @param {string} address */
export const fileAt = (address) => new URL(address).pathname.match(/\/([\w.-]+\.html?)$/i)?.[1];

/** @param {string} code */
const isRoomCode = (code) => /^\d+\.room\./.test(code);

/** @type {(site: string, code: string, hasNewTeam?: boolean) => string} */
export const linkTo = (site, code, hasNewTeam) =>
  `${site}embed.html#${isRoomCode(code) ? `room=${code}&mendable` : `lock=${code}${hasNewTeam ? "&new-team" : ""}`}`;

/** A lock's file has the New team button unless its address says not. @type {(uploaded: string, code: string, hasNewTeam: boolean) => string} */
export const framedFile = (uploaded, code, hasNewTeam) =>
  hasNewTeam || isRoomCode(code) ? uploaded : `${uploaded}${uploaded.includes("#") ? "&" : "#"}new-team=0`;
