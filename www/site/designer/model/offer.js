// Which ways of sharing to offer, for the place where people will play.

import { LONGEST, linkTo, uploadedAddress } from "./addresses.js";
import { fileOnward } from "./onward.js";

/** @import { Design } from "./draft.js" */
/** @typedef {{ code?: string, design?: Design }} Sealed */

/**
 * @typedef {object} Offer
 * @property {string[]} ways
 * @property {string} best The one to take next.
 * @property {"local" | "beside" | "link" | "iframe"} [obstacle] Why the site's address will not do.
 * @property {boolean} needsUpload Whether the address to hand out is an uploaded file's.
 * @property {string} [uploaded] That address, once it is usable.
 * @property {boolean} [isOutdated] Whether this design has not been downloaded, and so cannot be what is at that address.
 * @property {string[]} waiting The ways that are of no use until the address holds this design.
 */

/** The best comes first. */
const WAYS = new Map([
  ["site", ["script", "iframe"]],
  ["phones", ["link", "qr"]],
  ["computer", ["file"]],
  ["course", ["course"]],
]);

/** The ways that hand out an address. */
const ADDRESSED = ["iframe", "link", "qr"];

/** Tells one design from another, which a code cannot: each has its own salt. @param {Design} design */
export function digestOf(design) {
  // A draft that is read back has its fields in another order.
  const json = JSON.stringify(design, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
  let hash = 0;
  for (let at = 0; at < json.length; at++) hash = Math.imul(hash ^ json.charCodeAt(at), 0x1000193);
  return `${hash >>> 0}`;
}

/** @type {(way: "link" | "iframe", site: string | undefined, sealed: Sealed) => Offer["obstacle"]} */
function obstacleTo(way, site, { code = "", design }) {
  if (!site) return "local";
  if (linkTo(site, code).length > LONGEST[way]) return way;
  return design && fileOnward(design) ? "beside" : undefined;
}

/** @type {(plan: import("../sharing-plan.js").Plan, site: string | undefined, sealed: Sealed) => Offer} */
export function offerFor({ place, uploaded: typed, downloaded }, site, sealed) {
  const ways = WAYS.get(place) ?? [];
  const addressed = /** @type {const} */ (["link", "iframe"]).find((way) => ways.includes(way));
  const obstacle = addressed && obstacleTo(addressed, site, sealed);
  if (!addressed || !(obstacle || typed.trim())) return { ways, best: ways[0], needsUpload: false, waiting: [] };
  const uploaded = uploadedAddress(typed);
  const isOutdated = !!uploaded && !!sealed.design && digestOf(sealed.design) !== downloaded;
  const isReady = uploaded && !isOutdated;
  const best = site && ways.includes("script") && !isOutdated ? "script" : isReady ? addressed : "file";
  return { ways, best, obstacle, needsUpload: true, uploaded, isOutdated, waiting: isReady ? [] : ADDRESSED };
}
