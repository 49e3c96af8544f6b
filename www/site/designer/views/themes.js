// The themes, picked from pictures that the lock's own painter draws.

import { effect } from "@preact/signals-core";
import { dequal } from "dequal/lite";
import { BoardView } from "../../../lib/board/view.js";
import { make } from "../../../lib/dom.js";
import { adoptPlateStyles } from "../../../lib/element/plate.js";
import { toJson } from "../../../lib/engine/load.js";
import { pageWords, say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { looksOf, withLock, withRoom, withSameLooks } from "../model/edits.js";

/** @import { Engine } from "../../../lib/engine/load.js" */
/** @typedef {keyof typeof NAMES} Theme */

const NAMES = /** @type {const} */ ({
  lockbox: "themeLockbox",
  candles: "themeCandles",
  windows: "themeWindows",
  neon: "themeNeon",
  contrast: "themeContrast",
  bare: "themeBare",
});
const SAMPLE = { board: ["101", "011"] };

/** @type {(theme: Theme, engine: Engine) => HTMLElement} */
function pictureOf(theme, engine) {
  const [picture, view] = [make("span", { class: "sample", inert: "" }), new BoardView(() => {})];
  const root = picture.attachShadow({ mode: "closed" });
  const plate = root.appendChild(make("div", { class: "plate", "data-theme": theme }, view.element));
  Object.assign(plate.style, { fontSize: "6px" });
  plate.style.setProperty("--screws", "none");
  adoptPlateStyles(root);
  // The view is never connected, so its flames stand still.
  new ResizeObserver(() =>
    view.show({ engine, fill: (stage) => stage.showPuzzle(toJson(SAMPLE)), words: pageWords(), theme }),
  ).observe(picture);
  return picture;
}

/**
 * Fills an element with a button for each theme, and marks the one in use.
 * @type {(id: string, themes: Theme[], engine: Engine, inUse: () => string | undefined, onPick: (theme: Theme) => void) => void}
 */
function picker(id, themes, engine, inUse, onPick) {
  for (const theme of themes) {
    const name = say(make("span"), NAMES[theme]);
    const button = make("button", { type: "button", value: theme }, pictureOf(theme, engine), name);
    byId("div", id).appendChild(button).onclick = () => onPick(theme);
    effect(() => {
      button.ariaPressed = `${theme === (inUse() || "lockbox")}`;
    });
  }
}

/** @param {import("../main.js").Page} page */
export function themes({ store, engine }) {
  const all = /** @type {Theme[]} */ (Object.keys(NAMES));
  const ofRoom = () => store.draft.value.theme;
  const ofLock = () => store.lock.value?.theme || ofRoom();
  picker("themes", all, engine, ofLock, (theme) => store.edit((draft, id) => withLock(draft, id, { theme })));
  const forRooms = all.filter((theme) => theme !== "bare");
  picker("room-themes", forRooms, engine, ofRoom, (theme) => store.edit((draft) => withRoom(draft, { theme })));

  const same = byId("button", "same-looks");
  same.onclick = () => store.edit(withSameLooks, { note: "looksShared" });
  effect(() => {
    const looks = looksOf(store.lock.value);
    same.ariaDisabled = `${store.draft.value.locks.every(({ lock }) => !lock || dequal(looksOf(lock), looks))}`;
  });
}
