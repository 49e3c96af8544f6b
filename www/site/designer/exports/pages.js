// The ways in which a design leaves the designer. A code is URL-safe, so only the title ever needs escaping.

import { MENDABLE } from "../../../lib/room/storage-key.js";
import { storageKeyFor } from "../../shared/link.js";
import { isRoom } from "../model/draft.js";

/** @import { Design } from "../model/draft.js" */

/** Moodle shows a numeric entity in a manifest as it is written. @type {Record<string, string>} */
const ENTITIES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos", "\r": "#13", "\n": "#10" };

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"'\r\n]/g, (char) => `&${ENTITIES[char]};`);

/** @param {string} file */
const beside = (file) => new URL(file, location.href).href;

/** @param {Design} design */
export const titleOf = (design) => design.title || "Lights Out";

/** @param {string} code */
const isRoomCode = (code) => /^\d+\.room\./.test(code);

/** @param {string} code */
export const link = (code) => `${beside("embed.html")}#${isRoomCode(code) ? `room=${code}&mendable` : `lock=${code}`}`;

/** @type {(code: string, design: Design) => string} */
export const iframeSnippet = (code, design) =>
  `<iframe src="${escaped(link(code))}" title="${escaped(titleOf(design))}" ${isRoom(design) ? 'width="900" height="700"' : 'width="420" height="640"'} style="border:0;max-width:100%;color-scheme:normal"></iframe>`;

/** @param {string} code */
export function scriptSnippet(code) {
  const [tag, attribute, key] = isRoomCode(code)
    ? ["lights-out-room", "room", MENDABLE]
    : ["lights-out", "lock", storageKeyFor(code)];
  return `<script src="${escaped(beside(`${tag}.js`))}"></script>\n<${tag} ${attribute}="${code}" storage-key="${key}"></${tag}>`;
}

/** A file name from the title, without the characters that file systems refuse. @param {Design} design */
export const fileName = (design) =>
  [...(design.title ?? "").replace(/[^\p{L}\p{M}\p{N}\p{Join_Control}]+/gu, "-").replace(/^-|-$/g, "")]
    .slice(0, 60)
    .join("") || (isRoom(design) ? "room" : "lock");

/** Whether this page's address means nothing on other people's devices. */
export const isLocal = () =>
  location.protocol === "file:" || /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
