// Which ways of sharing to offer, for the place where people will play.

import { LONGEST, linkTo } from "./addresses.js";

/** The best comes first. @type {Map<string, string[]>} */
const WAYS = new Map([
  ["site", ["script", "iframe"]],
  ["phones", ["link", "qr"]],
  ["computer", ["file"]],
  ["course", ["course"]],
]);

/** The ways that hand out an address, which is the site's or else an uploaded file's. */
export const ADDRESSED = ["iframe", "link", "qr"];

/**
 * @param {string} place
 * @param {string | undefined} site
 * @param {string} code
 * @returns {{ ways: string[], obstacle?: "local" | "link" | "iframe" }} With an obstacle, the file must be uploaded.
 */
export function offerFor(place, site, code) {
  const ways = WAYS.get(place) ?? [];
  const limit = /** @type {const} */ (["link", "iframe"]).find((way) => ways.includes(way));
  if (!limit) return { ways };
  if (!site) return { ways, obstacle: "local" };
  return linkTo(site, code).length > LONGEST[limit] ? { ways, obstacle: limit } : { ways };
}
