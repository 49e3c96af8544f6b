/** @import { ParsedPuzzle, Place } from "../../lib/types.js" */

/** Lights that are nearly as far apart as their third count as neighbours too, so that an uneven hand changes little. */
const LEEWAY = 0.9;

/**
 * Wiring by which each light changes itself and its neighbours in the picture: those with no third light nearer to both.
 * @param {Place[]} places
 * @param {number} ratio The backdrop's width over its height.
 * @returns {ParsedPuzzle["wiring"]}
 */
export function nearestWiring(places, ratio) {
  /** @type {(a: Place, b: Place) => number} */
  const distance = (a, b) => Math.hypot((a.x - b.x) * ratio, a.y - b.y);
  /** @type {(a: Place, b: Place) => boolean} */
  const areNeighbours = (a, b) =>
    !places.some((third) => Math.max(distance(a, third), distance(b, third)) < LEEWAY * distance(a, b));
  return places.map((place) => ({
    button: place.cell,
    lights: places.filter((other) => areNeighbours(place, other)).map(({ cell }) => cell),
  }));
}
