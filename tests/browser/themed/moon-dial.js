// An escape room's page, whose lock is made only by using the designer and pasting its snippet.

import { readFileSync } from "node:fs";
import { sharedText } from "../designing.js";
import { choose, dragTo } from "../haunted.js";
import { button, eventually, says } from "../support.js";

const file = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
/** Where each light of the ring goes on the dial, in reading order: eighths of a turn from the top. */
const EIGHTHS = [7, 0, 1, 6, 2, 5, 4, 3];
const COLOURS = {
  plate: "#0d2422",
  text: "#f3ead3",
  on: "#d9b66f",
  rim: "#d9b66f",
  "label-background": "#0a1c1b",
  label: "#f3ead3",
};
const TEXTS = {
  title: "The moon dial",
  "word-goal": "Darken all eight moons",
  "word-rule": "Each moon turns its two neighbours with it.",
  "word-unlocked": "The eclipse has begun",
  clue: "Well observed. Take 15% off your first hour in the tower.",
  reward: "ECLIPSE15",
  next: "example.com/book",
  "word-next": "Book the study →",
};

/** Returns the page's HTML. */
export async function designMoonDial(page) {
  await says(page.locator("#verdict"), /Proven/);
  await button(page, "Ring of eight").click();
  await button(page, "Candles").click();
  await page.getByText("your own colours").click();
  for (const [name, colour] of Object.entries(COLOURS)) await page.fill(`#colour-${name}`, colour);
  await page.selectOption("#art-font", "host");
  await page.getByText("your own pictures").click();
  for (const [slot, name] of Object.entries({ backdrop: "dial", "light-0": "new-moon", "light-1": "full-moon" }))
    await choose(page, slot, file(`${name}.svg`));
  const handles = page.locator("#handles button:visible");
  await eventually(() => handles.count(), 8);
  await page.locator("#light-size").fill("0.22");
  await button(page, "Make all this size").click();
  for (const [index, eighths] of EIGHTHS.entries()) {
    const angle = (eighths * Math.PI) / 4;
    await page.locator("#handles").scrollIntoViewIfNeeded();
    await dragTo(page, handles.nth(index), [0.5 + 0.335 * Math.sin(angle), 0.5 - 0.335 * Math.cos(angle)]);
  }
  for (const [id, text] of Object.entries(TEXTS)) await page.fill(`#${id}`, text);
  const snippet = await sharedText(page, "script");
  return file("page.html").replace("<!-- snippet -->", () => snippet);
}
