// An address as a QR code, to show and to save.

import { make } from "../../../lib/dom.js";
import { pageWords } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { loadPart } from "../parts.js";

/** In pixels, about: sharp across a sheet of paper. */
const SIDE = 1200;
/** Past this many modules a side, a phone needs it printed large. */
const DENSE = 90;

/**
 * @param {string} address
 * @param {string} name For the file.
 */
export async function showQr(address, name) {
  const encode = await loadPart("qr-encoder");
  const { data, size } = encode(address, { border: 4, boostEcc: true });
  const scale = Math.ceil(SIDE / size);
  const canvas = make("canvas", { width: size * scale, height: size * scale });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [row, modules] of data.entries()) {
    for (const [col, isDark] of modules.entries()) {
      context.fillStyle = isDark ? "#000" : "#fff";
      context.fillRect(col * scale, row * scale, scale, scale);
    }
  }
  const href = canvas.toDataURL();
  Object.assign(byId("img", "qr-picture"), { src: href, alt: pageWords()("qrPicture") });
  Object.assign(byId("a", "qr-save"), { href, download: `${name}-qr.png` });
  byId("p", "qr-dense").hidden = size <= DENSE;
  byId("figure", "qr").hidden = false;
}
