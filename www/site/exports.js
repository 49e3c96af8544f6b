// The ways in which a lock leaves the designer. A code is URL-safe, so only the title ever needs escaping.

import { storageKeyFor } from "./link.js";

/** @import { Lock } from "../lib/types.js" */

/** The text of lights-out.js, put here by the build. @type {string} */
// @ts-expect-error
const SCRIPT = LIGHTS_OUT_SCRIPT;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"'\r\n]/g, (char) => `&#${char.charCodeAt(0)};`);

/** @param {string} file */
const beside = (file) => new URL(file, location.href).href;

/** @param {Lock} lock */
export const titleOf = (lock) => lock.title || "Lights Out";

/** @param {string} code */
const tag = (code) => `<lights-out lock="${code}" storage-key="${storageKeyFor(code)}"></lights-out>`;

/** @param {string} code */
export const link = (code) => `${beside("embed.html")}#lock=${code}`;

/** @type {(code: string, lock: Lock) => string} */
export const iframeSnippet = (code, lock) =>
  `<iframe src="${escaped(link(code))}" title="${escaped(titleOf(lock))}" width="420" height="640" style="border:0;max-width:100%"></iframe>`;

/** @param {string} code */
export const scriptSnippet = (code) => `<script src="${escaped(beside("lights-out.js"))}"></script>\n${tag(code)}`;

/** @type {(code: string, lock: Lock) => string} */
export const standalonePage = (code, lock) => `<!doctype html>
<html lang="${escaped(lock.lang || document.documentElement.lang)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(titleOf(lock))}</title>
<link rel="icon" href="data:,">
<style>
body { margin: 0; background: #15171c; color: #fff }
main { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); place-items: center; box-sizing: border-box; height: 100dvh; min-height: 20rem; padding: 8px }
lights-out { width: 32rem; max-height: 100% }
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%) }
</style>
<main>
<h1>${escaped(titleOf(lock))}</h1>
${tag(code)}
<noscript>This lock needs JavaScript. Open the file in a web browser.</noscript>
</main>
<script>${SCRIPT.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>
</html>
`;

/** A file name from the title, without the characters that file systems refuse. @param {Lock} lock */
export const fileName = (lock) =>
  [...(lock.title ?? "").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "")].slice(0, 40).join("") || "lock";

/** Whether this page's address means nothing on other people's devices. */
export const isLocal = () =>
  location.protocol === "file:" || /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
