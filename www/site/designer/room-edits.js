// Edits to a room's list of locks. Each returns a new list, in which the locks still agree with each other.

import { lockName } from "../../lib/room/words.js";

/** @import { Spot } from "../../lib/room/types.js" */
/** @import { Design, Entry, RoomDraft } from "./design-file.js" */

export const MOST_LOCKS = 30;

/** @param {Design} design @returns {design is RoomDraft} */
export const isRoom = (design) => "locks" in design;

/** @type {(locks: Entry[], index: number, words: import("../../lib/words.js").Words) => string} */
export const nameOf = (locks, index, words) => lockName(locks[index].name || locks[index].lock?.title, index, words);

/** @type {(locks: Entry[], index: number) => string[]} */
export const needsOf = (locks, index) => locks[index].needs ?? (index > 0 ? [locks[index - 1].id] : []);

/** @param {Entry[]} locks */
export function unusedId(locks) {
  let number = locks.length + 1;
  while (locks.some(({ id }) => id === `lock-${number}`)) number++;
  return `lock-${number}`;
}

/** Whatever waited for the lock now waits for what it waited for. @type {(locks: Entry[], index: number) => Entry[]} */
export function without(locks, index) {
  const { id } = locks[index];
  const inherit = (/** @type {string} */ need) => (need === id ? needsOf(locks, index) : need);
  const mended = locks.map((entry, at) => {
    const keepsDefault = !entry.needs && (at !== index + 1 || !locks[index].needs);
    const needs = [...new Set(needsOf(locks, at).flatMap(inherit))].filter((need) => need !== id && need !== entry.id);
    return keepsDefault ? entry : { ...entry, needs };
  });
  return mended.filter((_, at) => at !== index);
}

/**
 * A plain chain follows its new order. Once the author has ticked what waits for what, that stays as it is.
 * @type {(locks: Entry[], a: number, b: number) => Entry[]}
 */
export function swapped(locks, a, b) {
  const moved = locks.with(a, locks[b]).with(b, locks[a]);
  if (!locks.some(({ needs }) => needs)) return moved;
  return moved.map((entry, at) => {
    const needs = needsOf(locks, locks.indexOf(entry));
    return entry.needs || `${needs}` === `${needsOf(moved, at)}` ? entry : { ...entry, needs };
  });
}

/** Where a new spot may go: the middle row first. */
const FREE_SPOTS = [2, 1, 3, 0, 4].flatMap((row) =>
  [0, 1, 2, 3, 4, 5].map((col) => ({ x: (4 + 16 * col) / 100, y: (4 + 19 * row) / 100, width: 0.13, height: 0.17 })),
);

/** @type {(a: Spot, b: Spot) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** On a picture, every lock has a spot. @param {RoomDraft} room @returns {RoomDraft} */
export function withSpots(room) {
  if (!room.backdrop) return room;
  const taken = room.locks.flatMap(({ spot }) => spot ?? []);
  const newSpot = () => {
    const spot = FREE_SPOTS.find((free) => !taken.some((other) => overlap(free, other))) ?? FREE_SPOTS[taken.length];
    taken.push(spot);
    return spot;
  };
  return { ...room, locks: room.locks.map((entry) => (entry.spot ? entry : { ...entry, spot: newSpot() })) };
}
