import { byId } from "../shared/page.js";

/** A file is in its author's language, and a link in its reader's. @param {boolean} isFile */
export const usualLanguage = (isFile) => (isFile ? document.documentElement.lang : navigator.language);

/** @param {string | undefined} title */
export function showTitle(title) {
  document.title = byId("h1", "heading").textContent = title || "Lights Out";
}
