import { make } from "../../lib/dom.js";
import { pageWords } from "../shared/language.js";
import { scores } from "./records.js";

/** Three stars, of which some are won. Words beside it must say the same. @param {number} won */
export const starRow = (won) =>
  make(
    "span",
    { class: "stars", "aria-hidden": "true" },
    ...[1, 2, 3].map((star) => make("i", star <= won ? { class: "won" } : {})),
  );

/** @param {import("./content/chapters.js").Level[]} levels */
export function starCount(levels) {
  const best = scores("levels");
  const [stars, total] = [levels.reduce((sum, { id }) => sum + (best[id]?.stars ?? 0), 0), 3 * levels.length];
  const label = pageWords()("starsOf", { stars, total });
  return make("span", { class: "star-count", role: "img", "aria-label": label }, `${stars} / ${total}`);
}
