// What every export of a design needs.

import { loadEngine } from "../../../lib/engine/load.js";
import { isRoom } from "../model/draft.js";

/** @import { Design } from "../model/draft.js" */

/** Moodle shows a numeric entity in a manifest as it is written. @type {Record<string, string>} */
const ENTITIES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos", "\r": "#13", "\n": "#10" };

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"'\r\n]/g, (char) => `&${ENTITIES[char]};`);

/** @param {Design} design */
export const titleOf = (design) => design.title || "Lights Out";

/** A file name from the title, without the characters that file systems refuse. @param {Design} design */
export const fileName = (design) =>
  [...(design.title ?? "").replace(/[^\p{L}\p{M}\p{N}\p{Join_Control}]+/gu, "-").replace(/^-|-$/g, "")]
    .slice(0, 60)
    .join("") || (isRoom(design) ? "room" : "lock");

/** The smallest script that plays a design with optimal hints. @type {(code: string, design: Design) => Promise<string>} */
export async function scriptFor(code, design) {
  if (isRoom(design)) return "lights-out-room.js";
  const session = (await loadEngine()).Session.lock(code);
  const isLight = session.isLight();
  session.free();
  return isLight ? "lights-out-lock.js" : "lights-out.js";
}
