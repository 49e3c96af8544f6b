// Edits to a draft's fields. A field given as undefined is removed, and an id that is gone changes nothing.

import { entryOf } from "./draft.js";
import { withFittedArt } from "./fitted-art.js";

/** @import { Spot } from "../../../lib/room/types.js" */
/** @import { Art } from "../../../lib/types.js" */
/** @import { Draft, Entry, Lock, Room } from "./draft.js" */

/** @type {<Value extends object>(value: Value, fields: Partial<Value>) => Value} */
export const merged = (value, fields) =>
  /** @type {any} */ (Object.fromEntries(Object.entries({ ...value, ...fields }).filter(([, at]) => at !== undefined)));

/** Where a new spot may go: the middle row first. */
const FREE_SPOTS = [2, 1, 3, 0, 4].flatMap((row) =>
  [0, 1, 2, 3, 4, 5].map((col) => ({ x: (4 + 16 * col) / 100, y: (4 + 19 * row) / 100, width: 0.13, height: 0.17 })),
);

/** @type {(a: Spot, b: Spot) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** On a picture, every lock has a spot. @type {(draft: Draft, fields: Partial<Room>) => Draft} */
export function withRoom(draft, fields) {
  const room = merged(draft, fields);
  if (!room.backdrop) return room;
  const taken = room.locks.flatMap(({ spot }) => spot ?? []);
  const newSpot = () => {
    const spot = FREE_SPOTS.find((free) => !taken.some((other) => overlap(free, other))) ?? FREE_SPOTS[taken.length];
    taken.push(spot);
    return spot;
  };
  return { ...room, locks: room.locks.map((entry) => (entry.spot ? entry : { ...entry, spot: newSpot() })) };
}

/** @type {(draft: Draft, id: string, fields: Partial<Entry>) => Draft} */
export const withEntry = (draft, id, fields) =>
  withRoom(draft, { locks: draft.locks.map((entry) => (entry.id === id ? merged(entry, fields) : entry)) });

/** @type {(draft: Draft, id: string, fields: Partial<Lock>) => Draft} */
export function withLock(draft, id, fields) {
  const { lock, spare } = entryOf(draft, id) ?? {};
  if (!lock) return draft;
  const edited = merged(lock, fields);
  return withEntry(draft, id, fields.puzzle || fields.art ? withFittedArt(edited, spare) : { lock: edited });
}

/** A question holds its own clue and picture. @type {(draft: Draft, id: string, fields: Pick<Lock, "clue" | "picture">) => Draft} */
export const withSecret = (draft, id, fields) =>
  entryOf(draft, id)?.lock ? withLock(draft, id, fields) : withEntry(draft, id, fields);

/** @type {(draft: Draft, id: string, fields: Art) => Draft} */
export const withArt = (draft, id, fields) =>
  withLock(draft, id, { art: { ...entryOf(draft, id)?.lock?.art, ...fields } });

/** @type {(draft: Draft, id: string, name: string, colour: string) => Draft} */
export const withColour = (draft, id, name, colour) =>
  withArt(draft, id, { colours: { ...entryOf(draft, id)?.lock?.art?.colours, [name]: colour } });

/** What the locks of one room usually have in common. @param {Partial<Lock>} [lock] */
export const looksOf = ({ theme, sound, art: { colours, font } = {} } = {}) => ({ theme, sound, colours, font });

/** @type {(draft: Draft, id: string, model?: Lock) => Draft} */
export function withLooksOf(draft, id, model) {
  const { theme, sound, ...art } = looksOf(model);
  return withArt(withLock(draft, id, { theme, sound }), id, art);
}

/** @type {(draft: Draft, id: string) => Draft} */
export const withSameLooks = (draft, id) =>
  draft.locks.reduce((done, entry) => withLooksOf(done, entry.id, entryOf(draft, id).lock), draft);

/** Without a backdrop, the places wait for the next one. @type {(draft: Draft, id: string, backdrop: string) => Draft} */
export function withBackdrop(draft, id, backdrop) {
  if (backdrop) return withArt(draft, id, { backdrop });
  const { lock, spare } = entryOf(draft, id);
  const places = [...(lock?.art?.places ?? []), ...(spare?.places ?? [])];
  return withArt(withEntry(draft, id, { spare: { ...spare, places } }), id, { backdrop, places: [] });
}

/** @type {(draft: Draft, id: string) => Draft} */
export function inGrid(draft, id) {
  const { spare } = entryOf(draft, id);
  return withArt(withEntry(draft, id, { spare: { ...spare, places: [] } }), id, { places: [] });
}

/** One of a lock's own words or, with no id, of the room's. @type {(draft: Draft, id: string | undefined, key: string, text?: string) => Draft} */
export function withWord(draft, id, key, text) {
  const all = merged((id ? entryOf(draft, id).lock : draft)?.words ?? {}, { [key]: text });
  const words = Object.keys(all).length > 0 ? all : undefined;
  return id ? withLock(draft, id, { words }) : withRoom(draft, { words });
}
