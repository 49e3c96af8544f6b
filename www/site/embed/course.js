// Joins the page's lock or room to the course that it is in.

import { course as texts } from "../../generated/texts.js";
import { showText } from "../../lib/dom.js";
import { loadBestEngine } from "../../lib/engine/shared.js";
import { nearestLanguage } from "../../lib/languages.js";
import { byId } from "../shared/page.js";
import { Session } from "./scorm.js";

/** @import { LightsOutElement, RoomElement } from "../shared/page.js" */
/** @import { Api } from "./scorm-values.js" */

/** @param {Window | null} start @returns {Api | undefined} */
function findAbove(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = /** @type {any} */ (frame);
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame of another site, such as a game portal's.
    }
  }
}

/** The host; nothing where the package is played as a plain page. */
export const findCourse = () => findAbove(window) ?? findAbove(window.opener ?? top?.opener);

/**
 * @param {Api} course
 * @param {LightsOutElement | RoomElement} element
 */
export function attend(course, element) {
  /** @type {(progress: string) => string | undefined} */
  let paused = (progress) => progress;
  if ("room" in element)
    loadBestEngine().then(
      (/** @type {any} */ { Room }) => {
        paused = Room.paused;
      },
      () => {},
    );
  const words = texts[nearestLanguage(document.documentElement.lang)];
  const session = new Session(course, {
    address: location.href,
    progress: () => paused(element.progress),
    onTrouble: (trouble) => showText(byId("p", "course-notice"), trouble && words[trouble]),
  });
  element.progress = session.saved;

  /** @type {(name: string, listener: (detail: any) => unknown) => void} */
  const on = (name, listener) =>
    element.addEventListener(`lights-out-${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  const lockCount = () => element.shadowRoot?.querySelectorAll("[part=spot]").length || 1;
  on("change", ({ solved }) => session.report(Number(solved)));
  on("room-change", ({ open }) => session.report(open.length / lockCount()));
  on("error", ({ kind }) => kind === "foreign-progress" && session.disown());
  // A phone may close a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && session.save());
  addEventListener("pagehide", () => session.finish());
  // The session has ended, so a page that comes back from the browser's history begins another.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
