// A design as one file: embed.html, with its code, styles and scripts written in.

import { wordsFor } from "../../../lib/words.js";
import { isRoom } from "../model/draft.js";
import { loadPart } from "../parts.js";
import { escaped, scriptFor, titleOf } from "./pages.js";

/**
 * @param {string} code
 * @param {import("../model/draft.js").Design} design
 * @param {boolean} [isCourse] Whether it looks for a SCORM host.
 */
export async function standalonePage(code, design, isCourse) {
  const isLight = (await scriptFor(code, design)) === "lights-out-lock.js";
  const { html, css, js } = await loadPart(isLight ? "lock-page" : "room-page");
  const lang = design.lang || document.documentElement.lang;
  const warning = `<noscript>${escaped(wordsFor(lang)("fileNeedsBrowser"))}</noscript>`;
  const elements = isRoom(design)
    ? `<lights-out id="lock"></lights-out><lights-out-room id="room" room="${code}">${warning}</lights-out-room>`
    : `<lights-out id="lock" lock="${code}">${warning}</lights-out><lights-out-room id="room" hidden></lights-out-room>`;
  return html
    .replace('<html lang="en">', () => `<html lang="${escaped(lang)}">`)
    .replace("<body>", isCourse ? "<body data-course>" : "<body>")
    .replace(/<lights-out id="lock">.*<\/lights-out-room>/s, () => elements)
    .replace(/<template id="scripts">.*<link rel="stylesheet" href="embed.css">/s, () => `<style>${css}</style>`)
    .replace('<script src="embed.js">', () => `<script>${js.replace(/<(?=\/script|!--)/gi, "\\x3c")}`)
    .replace("<title>Lights Out", () => `<title>${escaped(titleOf(design))}`);
}
