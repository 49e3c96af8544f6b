// Which ways of sharing to offer, for the place where people will play.

import { LONGEST, linkTo, uploadedAddress } from "./addresses.js";

/**
 * @typedef {object} Offer
 * @property {string[]} ways
 * @property {string} best The one to take next.
 * @property {"local" | "link" | "iframe"} [obstacle] Why the site's address will not do.
 * @property {boolean} needsUpload Whether the address to hand out is an uploaded file's.
 * @property {string} [uploaded] That address, once it is usable.
 * @property {string[]} waiting The ways that are of no use until then.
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

/** @type {(plan: { place: string, uploaded: string }, site: string | undefined, code: string) => Offer} */
export function offerFor({ place, uploaded: typed }, site, code) {
  const ways = WAYS.get(place) ?? [];
  const addressed = /** @type {const} */ (["link", "iframe"]).find((way) => ways.includes(way));
  const isTooLong = !!addressed && linkTo(site ?? "", code).length > LONGEST[addressed];
  const obstacle = addressed && !site ? "local" : isTooLong ? addressed : undefined;
  if (!addressed || !(obstacle || typed.trim())) return { ways, best: ways[0], needsUpload: false, waiting: [] };
  const uploaded = uploadedAddress(typed);
  const best = site && ways.includes("script") ? "script" : uploaded ? addressed : "file";
  return { ways, best, obstacle, needsUpload: true, uploaded, waiting: uploaded ? [] : ADDRESSED };
}
