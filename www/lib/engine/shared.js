// The scripts on a page share their engines. Only the first can define <lights-out>, and that may be the lock's own,
// whose engine reads no board and has few of the solver's methods.

import { release } from "../../generated/release.js";

/** @typedef {{ rank: number, load: () => Promise<import("./load.js").Engine> }} Offer A higher rank can do more. */

/** The name of a window's event, and of where the offer stands. Another release's engine would not fit. */
export const ENGINE_OFFERED = `lights-out engine ${release}`;

/** @type {Record<symbol, Offer>} */
const page = /** @type {any} */ (globalThis);
const key = Symbol.for(ENGINE_OFFERED);

/** @param {Offer} offer */
export function offerEngine(offer) {
  if (page[key]?.rank >= offer.rank) return;
  page[key] = offer;
  dispatchEvent(new Event(ENGINE_OFFERED));
}

/** The engine that can do most, of those that have come so far. */
export const loadBestEngine = () => page[key].load();

/** Whether the lock's own script is the only one so far. */
export const onlyPlaysLocks = () => page[key].rank === 0;
