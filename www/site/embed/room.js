import { nearestLanguage } from "../../lib/languages.js";
import { showTitle, usualLanguage } from "./heading.js";

/** In milliseconds: how long a room waits for its picture. */
const BACKDROP_TIME = 2000;

/**
 * Sets the page up for a room.
 * @param {import("../shared/page.js").RoomElement} element
 * @param {boolean} isFile
 * @returns {import("./main.js").Page}
 */
export function showRoom(element, isFile) {
  document.documentElement.lang = nearestLanguage(usualLanguage(isFile));
  document.documentElement.classList.add("has-room");
  element.classList.add("whole-page");
  element.hidden = false;
  // It stands in the middle of the page, so it would jump as it got its size.
  element.style.visibility = "hidden";
  const reveal = () => element.style.removeProperty("visibility");
  element.addEventListener("lights-out-error", reveal);
  element.addEventListener("lights-out-ready", () => {
    const backdrop = /** @type {HTMLImageElement} */ (element.shadowRoot?.querySelector(".scene img"));
    if (backdrop.hidden) return reveal();
    backdrop.addEventListener("load", reveal);
    setTimeout(reveal, BACKDROP_TIME);
  });
  // Reading a large room's code again, for its title alone, would double the wait.
  element.addEventListener("lights-out-ready", () => showTitle(element.shadowRoot?.querySelector("h2")?.textContent));
  return {
    origin: () => undefined,
    prepare: async (code, parameters) => () => {
      element.lang = parameters.get("lang") ?? "";
      element.room = code;
    },
  };
}
