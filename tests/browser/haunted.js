// A lock with a backdrop, placed lights, own words and a sealed picture, made by hand in the designer.

import { readFileSync } from "node:fs";
import { sharedFile } from "./designing.js";
import { button, eventually, says } from "./support.js";

const drawing = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="260">${body}</svg>`;
const MAP = drawing(
  '<path d="M0 0h400v260H0z" fill="#e3c98f"/><path d="M50 210q60-150 150-70t130-70" fill="none" stroke="#5a3a12" stroke-width="6" stroke-dasharray="14 12"/><path d="m315 50 34 34m0-34-34 34" stroke="#b3200e" stroke-width="10"/>',
);
export const HOUSE = readFileSync("tests/browser/house.svg");
export const CLUE = "The cellar key lies where the path ends.";
/** Where each light of the 2×4 board goes, in reading order. */
export const WINDOWS = [
  [0.3, 0.37],
  [0.3, 0.56],
  [0.53, 0.385],
  [0.69, 0.57],
  [0.3, 0.75],
  [0.425, 0.75],
  [0.53, 0.57],
  [0.69, 0.75],
];

export const choose = (page, slot, buffer, mimeType = "image/svg+xml") =>
  page.setInputFiles(`#${slot} input[type=file]`, { name: "picture", mimeType, buffer: Buffer.from(buffer) });

export async function dragTo(page, handle, [x, y]) {
  await handle.hover();
  const scene = await page.locator("#handles").boundingBox();
  await page.mouse.down();
  await page.mouse.move(scene.x + x * scene.width, scene.y + y * scene.height, { steps: 3 });
  await page.mouse.up();
}

export async function designHauntedHouse(page) {
  await says(page.locator("#verdict"), /Proven/);
  await button(page, "Windows at night").click();
  await choose(page, "backdrop", HOUSE);
  const handles = page.locator("#handles button");
  for (const [id, count, lights] of [
    ["rows", 2, 10],
    ["cols", 4, 8],
  ]) {
    await page.fill(`#placer-${id}`, `${count}`);
    await page.keyboard.press("Enter");
    await eventually(() => handles.count(), lights);
  }
  await page.locator("#light-size").fill("0.115");
  await button(page, "Make all this size").click();
  for (const [index, place] of WINDOWS.entries()) {
    await handles.nth(index).focus();
    await dragTo(page, handles.nth(index), place);
  }
  await button(page, "Link each to its nearest").click();
  await page.fill("#title", "The house on Gallows Hill");
  await page.fill("#word-goal", "Put out every window");
  await page.fill("#word-rule", "Each knock wakes the rooms next door.");
  await page.fill("#clue", CLUE);
  await page.fill("#hints", "2");
  await choose(page, "picture", MAP);
  await page.fill("#alt", "A path to a red cross");
  return `file://${await sharedFile(page)}`;
}

/** Runs in the exported page, and returns what shows that each part of the lock is there. */
export function inspect() {
  const root = document.querySelector("lights-out")?.shadowRoot;
  const canvas = root?.querySelector("[part=canvas]");
  if (!canvas?.width) return undefined;
  const [red, , , alpha] = canvas.getContext("2d").getImageData(canvas.width * 0.82, canvas.height * 0.14, 1, 1).data;
  const [board, first] = [canvas, root.querySelector("[role=gridcell]")].map((part) => part?.getBoundingClientRect());
  const picture = root.querySelector("[part=picture]");
  return {
    goal: root.querySelector("[part=goal]").textContent,
    hasMoon: red > 230 && alpha === 255,
    first:
      first &&
      [(first.x + first.width / 2 - board.x) / board.width, (first.y + first.height / 2 - board.y) / board.height].map(
        (at) => Math.round(at * 100) / 100,
      ),
    picture: picture.naturalWidth > 0 && picture.alt,
  };
}

export const SHUT = { goal: "Put out every window", hasMoon: true, first: WINDOWS[0], picture: false };
export const OPEN = { ...SHUT, goal: "Unlocked", picture: "A path to a red cross" };
