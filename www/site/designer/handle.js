// A light's handle on the backdrop: dragged to move, dragged by its corner to resize, or worked by keys.

import { make } from "../../lib/dom.js";
import { say } from "../shared/language.js";

/** @import { Cell, Place } from "../../lib/types.js" */

/**
 * @typedef {object} Placing
 * @property {() => Place} place Where the light is now.
 * @property {(place: Place) => void} onMove
 * @property {() => void} onEnd
 * @property {() => void} onSelect
 */

export const [LEAST_SIZE, MOST_SIZE] = [0.02, 0.5];
/** @type {Record<string, Partial<Record<"x" | "y" | "size", number>>>} */
const KEYS = {
  ArrowLeft: { x: -1 },
  ArrowRight: { x: 1 },
  ArrowUp: { y: -1 },
  ArrowDown: { y: 1 },
  "+": { size: 1 },
  "=": { size: 1 },
  "-": { size: -1 },
  _: { size: -1 },
};

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.round(Math.max(least, Math.min(most, value)) * 1000) / 1000;

/** @type {(place: Place, by: Partial<Place>, step?: number) => Place} */
export const shifted = ({ cell, x, y, size }, by, step = 1) => ({
  cell,
  x: within(x + (by.x ?? 0) * step, 0, 1),
  y: within(y + (by.y ?? 0) * step, 0, 1),
  size: within(size + (by.size ?? 0) * step, LEAST_SIZE, MOST_SIZE),
});

/**
 * @param {Cell} cell
 * @param {Placing} placing
 */
export function makeHandle([row, col], { place, onMove, onEnd, onSelect }) {
  const corner = make("i");
  const name = say(make("span", { class: "unseen" }), (words) => words("place", { row: row + 1, col: col + 1 }));
  const handle = make("button", { type: "button", "aria-describedby": "placer-help" }, name, corner);
  handle.onfocus = onSelect;
  handle.onpointerdown = (down) => {
    if (down.button !== 0) return;
    const [start, { width, height }] = [place(), /** @type {Element} */ (handle.parentElement).getBoundingClientRect()];
    handle.setPointerCapture(down.pointerId);
    // Safari gives a pressed button no focus.
    handle.focus({ preventScroll: true });
    handle.onpointermove = ({ clientX, clientY }) => {
      const [right, below] = [clientX - down.clientX, clientY - down.clientY];
      onMove(
        shifted(
          start,
          down.target === corner ? { size: (right + below) / width } : { x: right / width, y: below / height },
        ),
      );
    };
  };
  handle.onpointerup = handle.onpointercancel = () => {
    handle.onpointermove = null;
    onEnd();
  };
  handle.onkeydown = (event) => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onMove(shifted(place(), KEYS[event.key], event.shiftKey && event.key.startsWith("Arrow") ? 0.05 : 0.005));
    onEnd();
  };
  return handle;
}
