import { sealTimedOut } from "../engine/errors.js";
import { run } from "../engine/run.js";
import { checkWords } from "../words.js";
import { ROOM_KEYS } from "./words.js";

/** @import { Room } from "./types.js" */

/** Names the lock as the wasm does. @type {(error: any, room: Room, index: number) => Error} */
const inLock = (error, { locks }, index) =>
  Object.assign(error, { lock: index, message: `lock ${index + 1} ("${locks[index].id}"): ${error.message}` });

/**
 * Turns a room into its code: URL-safe text, encrypted. A room that could not be finished is refused.
 * @param {Room} room
 * @returns {Promise<string>}
 */
export async function sealRoom(room) {
  checkWords(room?.words, ROOM_KEYS);
  for (const [index, entry] of (Array.isArray(room?.locks) ? room.locks : []).entries()) {
    try {
      checkWords(entry?.lock?.words);
    } catch (error) {
      throw inLock(error, room, index);
    }
  }
  const codeOrLock = await run("sealRoom", room);
  if (typeof codeOrLock === "number") throw inLock(sealTimedOut(), room, codeOrLock);
  return codeOrLock;
}
