// What the designer needs only now and then. The build writes each part as a script that leaves it on its own element.

import { refusal } from "../../lib/engine/errors.js";
import { addScript } from "../shared/scripts.js";

/** @typedef {{ html: string, css: string, js: string }} PageFiles embed.html, its style sheet, and its scripts as one. */

/**
 * @typedef {object} Parts
 * @property {PageFiles} lock-page For a lock that the light script can play.
 * @property {PageFiles} room-page For any lock or room.
 * @property {typeof import("uqr").encode} qr-encoder
 * @property {{ rooms: Record<string, object>, pictures: Record<string, string> }} example In each language.
 */

/** @type {Record<string, any>} */
const loaded = {};

/** @type {<Name extends keyof Parts>(name: Name) => Promise<Parts[Name]>} */
export async function loadPart(name) {
  const file = `parts/${name}.js`;
  try {
    loaded[name] ??= /** @type {any} */ (await addScript(file)).contents;
  } catch {
    // The refusal below names the file.
  }
  if (!loaded[name]) throw refusal("part-missing", `${file} did not load`, undefined, { file });
  return loaded[name];
}
