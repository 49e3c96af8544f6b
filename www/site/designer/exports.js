// The ways in which a lock leaves the designer. A code is URL-safe, so only the title ever needs escaping.

import { wordsFor } from "../../lib/words.js";
import { storageKeyFor } from "../shared/link.js";

/** @import { Lock } from "../../lib/types.js" */

/** embed.html with its style sheet and script, put here by the build. @type {{ html: string, css: string, js: string }} */
// @ts-expect-error
const EMBED = EMBED_FILES;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"'\r\n]/g, (char) => `&#${char.charCodeAt(0)};`);

/** @param {string} file */
const beside = (file) => new URL(file, location.href).href;

/** @param {Lock} lock */
export const titleOf = (lock) => lock.title || "Lights Out";

/** @param {string} code */
export const link = (code) => `${beside("embed.html")}#lock=${code}`;

/** @type {(code: string, lock: Lock) => string} */
export const iframeSnippet = (code, lock) =>
  `<iframe src="${escaped(link(code))}" title="${escaped(titleOf(lock))}" width="420" height="640" style="border:0;max-width:100%;color-scheme:normal"></iframe>`;

/** @param {string} code */
export const scriptSnippet = (code) =>
  `<script src="${escaped(beside("lights-out.js"))}"></script>\n<lights-out lock="${code}" storage-key="${storageKeyFor(code)}"></lights-out>`;

/** @type {(code: string, lock: Lock) => string} */
export const standalonePage = (code, lock) =>
  EMBED.html
    .replace('<html lang="en">', () => `<html lang="${escaped(lock.lang || document.documentElement.lang)}">`)
    .replace('<link rel="stylesheet" href="embed.css">', () => `<style>${EMBED.css}</style>`)
    .replace(
      /<lights-out id="lock">.*?<\/lights-out>/s,
      () =>
        `<lights-out id="lock" lock="${code}"><noscript>${escaped(wordsFor(lock.lang || document.documentElement.lang)("fileNeedsBrowser"))}</noscript></lights-out>`,
    )
    .replace('<script src="embed.js">', () => `<script>${EMBED.js.replace(/<(?=\/script|!--)/gi, "\\x3c")}`)
    .replace("<title>Lights Out", () => `<title>${escaped(titleOf(lock))}`);

/** A file name from the title, without the characters that file systems refuse. @param {Lock} lock */
export const fileName = (lock) =>
  [...(lock.title ?? "").replace(/[^\p{L}\p{M}\p{N}\p{Join_Control}]+/gu, "-").replace(/^-|-$/g, "")]
    .slice(0, 60)
    .join("") || "lock";

/** Whether this page's address means nothing on other people's devices. */
export const isLocal = () =>
  location.protocol === "file:" || /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
