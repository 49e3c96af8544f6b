// Small frames, as each browser engine must fit them.

import assert from "node:assert/strict";
import { generate, seal } from "./support.js";

export const FRAMES = [
  [320, 480],
  [560, 315],
  [300, 340],
  [280, 700],
];

const terms = { hints: 3, pressLimit: 30, clue: "A long clue. ".repeat(100), next: "on.html" };
const picture = ["00111100", "01000010", "10100101", "10000001", "10100101", "10011001", "01000010", "00111100"];
const lock = async (title, request) =>
  seal({ ...terms, title, puzzle: await generate({ seed: 1, minimum: 4, ...request }) });

/** Each with the least width of a cell, in pixels. A light is 0.82 of its cell. */
export const LOCKS = [
  { name: "4×4", cell: 39, code: await lock("The captain's chest", { rows: 4, cols: 4 }) },
  {
    name: "long title",
    cell: 39,
    code: await lock("The chest that the captain left behind in the hold. ".repeat(4).slice(0, 200), {
      rows: 4,
      cols: 4,
    }),
  },
  { name: "picture", cell: 20, code: await lock("The smiling door", { rows: 8, cols: 8, goal: picture }) },
  { name: "dials", cell: 39, code: await lock("The safe", { rows: 1, cols: 4, states: 10, goal: ["4719"] }) },
];

/** Runs in the frame, and returns what is cut off or overlaps, with the widths of a cell and of the two canvases. */
export function measure() {
  const root = document.querySelector("lights-out").shadowRoot;
  const shown = [...root.querySelectorAll("[part]:not([part=controls]), .goal-picture")].filter(
    (part) =>
      part.offsetWidth && getComputedStyle(part).visibility === "visible" && !part.closest("[inert], [part=clue] *"),
  );
  const boxes = shown.map((part) => [part.getAttribute("part") ?? part.className, part.getBoundingClientRect()]);
  const faults = boxes.flatMap(([name, a], index) => [
    ...(a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight ? [`${name} is cut off`] : []),
    ...boxes
      .slice(0, index)
      .filter(
        ([, b]) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1,
      )
      .map(([other]) => `${name} overlaps ${other}`),
  ]);
  const head = root.querySelector(".head");
  if (head.scrollHeight > head.clientHeight + 1) faults.push("the heading scrolls");
  const width = (selector) => root.querySelector(selector)?.getBoundingClientRect().width ?? 0;
  return { faults, cell: width("[role=gridcell]"), board: width("[part=canvas]"), goal: width(".goal-picture") };
}

export function assertFits({ faults, cell, board, goal }, lock, frame) {
  const name = `${lock.name} in ${frame.join("×")}`;
  assert.deepEqual(faults, [], name);
  assert.ok(cell >= lock.cell, `${name}: a cell is ${cell} px`);
  const share = { picture: 0.5, dials: 1 }[lock.name] ?? 0;
  assert.ok(Math.abs(goal - board * share) < 1, `${name}: the goal is ${goal} px, and the board ${board} px`);
}
