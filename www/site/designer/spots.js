// Placing the locks on the room's picture.

import { make } from "../../lib/dom.js";
import { makeHandle, within } from "../shared/handle.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { choose, editEntry, entryDraft, onDesign, roomDraft } from "./draft.js";
import { nameOf, withSpots } from "./room-edits.js";

/** @import { Spot } from "../../lib/room/types.js" */

const LEAST = 0.04;
const picture = byId("img", "room-picture");
const handles = byId("div", "spots");
/** The spot that is being dragged, which is not yet the draft's. @type {{ id: string, spot: Spot } | undefined} */
let moved;

function placedLocks() {
  const room = roomDraft();
  return room?.backdrop ? withSpots(room).locks : [];
}

/** @type {(spot: Spot, by: import("../shared/handle.js").Shift) => Spot} */
function shifted(spot, by) {
  const width = within(spot.width + (by.width ?? by.size ?? 0), LEAST, Math.max(LEAST, 1 - spot.x));
  const height = within(spot.height + (by.height ?? by.size ?? 0), LEAST, Math.max(LEAST, 1 - spot.y));
  return {
    x: within(spot.x + (by.x ?? 0), 0, 1 - width),
    y: within(spot.y + (by.y ?? 0), 0, 1 - height),
    width,
    height,
  };
}

/** @param {string} id */
const handleFor = (id) =>
  makeHandle(make("span"), "spots-help", {
    place: () => /** @type {Spot} */ (placedLocks().find((entry) => entry.id === id)?.spot),
    onShift: (start, by) => {
      moved = { id, spot: shifted(start, by) };
      show();
    },
    onEnd: () => {
      const spot = moved?.spot;
      moved = undefined;
      if (spot) editEntry({ spot }, `spot ${id}`, id);
    },
    onSelect: () => choose(id),
  });

function show() {
  const [locks, backdrop] = [placedLocks(), roomDraft()?.backdrop];
  byId("div", "spot-placer").hidden = !backdrop;
  if (backdrop && picture.getAttribute("src") !== backdrop) picture.src = backdrop;
  const ids = JSON.stringify(locks.map(({ id }) => id));
  if (handles.dataset.ids !== ids) handles.replaceChildren(...locks.map(({ id }) => handleFor(id)));
  handles.dataset.ids = ids;
  for (const [index, entry] of locks.entries()) {
    const handle = /** @type {HTMLElement} */ (handles.children[index]);
    const spot = /** @type {Spot} */ (moved?.id === entry.id ? moved.spot : entry.spot);
    const [left, top, width, height] = [spot.x, spot.y, spot.width, spot.height].map((part) => `${part * 100}%`);
    Object.assign(handle.style, { left, top, width, height });
    handle.classList.toggle("selected", entry.id === entryDraft()?.id);
    say(/** @type {HTMLElement} */ (handle.firstChild), (words) => nameOf(locks, index, words));
  }
}

export function connectSpots() {
  picture.onload = () =>
    picture.parentElement?.style.setProperty("--ratio", `${picture.naturalWidth / picture.naturalHeight || 1.6}`);
  onDesign(show);
}
