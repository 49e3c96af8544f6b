// A design as one file: embed.html, with its code, styles and scripts written in.

import { wordsFor } from "../../../lib/words.js";
import { isRoom } from "../model/draft.js";
import { escaped, titleOf } from "./pages.js";

/** @import { Design } from "../model/draft.js" */

/** embed.html with its style sheet and script, put here by the build. @type {{ html: string, css: string, js: string }} */
// @ts-expect-error
const EMBED = EMBED_FILES;

/**
 * @param {string} code
 * @param {Design} design
 * @param {boolean} [isCourse] Whether it looks for a SCORM host.
 */
export async function standalonePage(code, design, isCourse) {
  const lang = design.lang || document.documentElement.lang;
  const warning = `<noscript>${escaped(wordsFor(lang)("fileNeedsBrowser"))}</noscript>`;
  const elements = isRoom(design)
    ? `<lights-out id="lock"></lights-out><lights-out-room id="room" room="${code}">${warning}</lights-out-room>`
    : `<lights-out id="lock" lock="${code}">${warning}</lights-out><lights-out-room id="room" hidden></lights-out-room>`;
  return EMBED.html
    .replace('<html lang="en">', () => `<html lang="${escaped(lang)}">`)
    .replace("<body>", isCourse ? "<body data-course>" : "<body>")
    .replace('<link rel="stylesheet" href="embed.css">', () => `<style>${EMBED.css}</style>`)
    .replace(/<lights-out id="lock">.*<\/lights-out-room>/s, () => elements)
    .replace('<script src="embed.js">', () => `<script>${EMBED.js.replace(/<(?=\/script|!--)/gi, "\\x3c")}`)
    .replace("<title>Lights Out", () => `<title>${escaped(titleOf(design))}`);
}
