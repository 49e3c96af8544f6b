import { nearestLanguage } from "../../lib/languages.js";
import { showTitle, usualLanguage } from "./heading.js";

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
