import { refusal } from "../../lib/engine/errors.js";
import { seal } from "../../lib/index.js";
import { sealRoom } from "../../lib/room/seal.js";
import { readDrawable } from "../shared/page.js";
import { isRoom } from "./room-edits.js";

/** @import { Lock, ParsedPuzzle } from "../../lib/types.js" */
/** @typedef {Lock & { puzzle: ParsedPuzzle }} Draft */
/** @typedef {Omit<import("../../lib/room/types.js").RoomLock, "lock"> & { lock?: Draft }} Entry */
/** @typedef {Omit<import("../../lib/room/types.js").Room, "locks"> & { locks: Entry[] }} RoomDraft */
/** @typedef {Draft | RoomDraft} Design */

/** The faults that mean a file is no draft. Any other is the author's to mend, in the designer. */
const OF_STRUCTURE =
  `unknown-field repeated-field unknown-version not-a-string not-a-flag not-an-object not-art not-a-cell
  not-a-picture missing-field lock-count repeated-id lock-or-question not-texts too-many-answers unknown-lock bad-spot`.split(
    /\s+/,
  );

/** The numbers may be half typed, and the puzzle is read by itself. @param {Lock} lock */
const sound = (lock) => ({ ...lock, puzzle: { board: "1" }, hints: 0, pressLimit: 1 });

/** @param {any} design */
function sealSound(design) {
  if (!isRoom(design)) return seal(sound(design));
  const soundEntry = (/** @type {Entry} */ entry) => (entry?.lock ? { ...entry, lock: sound(entry.lock) } : entry);
  return sealRoom({ ...design, minutes: 1, locks: Array.isArray(design.locks) ? design.locks.map(soundEntry) : [] });
}

/** @template {Lock} Given @param {Given} lock */
const withReadPuzzle = async (lock) => ({ ...lock, puzzle: (await readDrawable(lock.puzzle))[0] });

/** Rejects unless every puzzle can be drawn. @type {(design: Design) => Promise<Design>} */
export async function withReadPuzzles(design) {
  if (!isRoom(design)) return withReadPuzzle(design);
  const read = async (/** @type {Entry} */ entry, /** @type {number} */ index) => {
    const named = (/** @type {Error} */ error) => Promise.reject(Object.assign(error, { lock: index }));
    return entry.lock ? { ...entry, lock: await withReadPuzzle(entry.lock).catch(named) } : entry;
  };
  return { ...design, locks: await Promise.all(design.locks.map(read)) };
}

/**
 * @param {string} text
 * @returns {Promise<Design>}
 */
export async function designFromFile(text) {
  let design;
  try {
    design = JSON.parse(text, (_, value) => value ?? undefined);
  } catch {
    if (/(^\s*|(lock|room)="?)\d+\.(room\.)?[\w-]{20}/.test(text))
      throw refusal("sealed-lock", "this is a sealed lock");
  }
  if (!design?.puzzle && !design?.locks) throw refusal("not-a-draft", "it is not a saved draft");
  await sealSound(design).catch((error) => {
    if (OF_STRUCTURE.includes(error.kind)) throw error;
  });
  return withReadPuzzles({ version: 1, ...design });
}
