import { make } from "../../lib/dom.js";

/** Three stars, of which some are won. Words beside it must say the same. @param {number} won */
export const starRow = (won) =>
  make(
    "span",
    { class: "stars", "aria-hidden": "true" },
    ...[1, 2, 3].map((star) => make("i", star <= won ? { class: "won" } : {})),
  );
