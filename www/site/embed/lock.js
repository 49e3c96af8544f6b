import { loadBestEngine, onlyPlaysLocks } from "../../lib/engine/shared.js";
import { nearestLanguage } from "../../lib/languages.js";
import { puzzleFrom } from "../shared/puzzle-link.js";
import { showTitle, usualLanguage } from "./heading.js";
import { loadScriptFor, retryWhenOnline } from "./scripts.js";

/** @import { Labels } from "../../lib/element/types.js" */

/**
 * Nothing for a lock that cannot be read. The element says what is wrong with it.
 * @type {(code: string) => Promise<Labels & { isLight: boolean } | undefined>}
 */
async function readLock(code) {
  try {
    const session = (await loadBestEngine()).Session.lock(code);
    const labels = { ...session.labels(), isLight: session.isLight() };
    session.free();
    return labels;
  } catch {
    return undefined;
  }
}

/**
 * Sets the page up for a lock.
 * @param {import("../shared/page.js").LightsOutElement} element
 * @param {boolean} isFile
 * @returns {import("./main.js").Page}
 */
export function showLock(element, isFile) {
  const pageLanguage = usualLanguage(isFile);
  /** @type {string | undefined} */
  let origin;
  // It must tell nothing before its origin is known.
  element.lock = null;
  element.style.visibility = "hidden";
  element.classList.add("whole-page");

  return {
    origin: () => origin,
    async prepare(code, parameters) {
      const labels = code === null ? undefined : await readLock(code);
      // If that script fails, a lock can still be played, and a board says what it lacks.
      if ((code === null || labels?.isLight === false) && onlyPlaysLocks())
        await loadScriptFor("board").catch(() => code === null && retryWhenOnline());
      return () => {
        origin = labels?.origin;
        showTitle(labels?.title);
        element.lang = parameters.get("lang") ?? "";
        document.documentElement.lang = nearestLanguage(element.lang || labels?.lang || pageLanguage);
        // In a frame the host decides who may start afresh. A file may have no such host, as in a course.
        element.setAttribute(
          "new-team",
          labels ? (parameters.get("new-team") ?? `${parent === window || isFile}`) : "0",
        );
        element.style.visibility = "";
        element.theme = parameters.get("theme");
        element.lock = code ?? "";
        element.puzzle = code === null ? puzzleFrom(parameters) : undefined;
      };
    },
  };
}
