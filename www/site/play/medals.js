// A medal for each chapter: silver once it is cleared, gold with every star.

import { make } from "../../lib/dom.js";
import { pageWords } from "../shared/language.js";
import { CHAPTERS, LEVELS } from "./content/chapters.js";
import { scores } from "./records.js";
import { chaptersCleared, rankOf } from "./standing.js";
import { starCount } from "./stars.js";

/** @import { Chapter } from "./content/chapters.js" */

const SPARKS = { chapter: 28, game: 72 };

/** @param {Chapter} chapter */
export const medal = (chapter) =>
  make(
    "span",
    { class: "medal", "data-rank": rankOf(chapter.levels, scores("levels")), "aria-hidden": "true" },
    `${CHAPTERS.indexOf(chapter) + 1}`,
  );

/**
 * The card for the end of a chapter or of the game, with every medal.
 * @param {import("./standing.js").Milestone} milestone
 * @param {Chapter} [chapter] The one that has just ended.
 */
export function trophy({ of, rank }, chapter) {
  const words = pageWords();
  const medals = CHAPTERS.map(medal);
  if (of === "chapter" && chapter) medals[CHAPTERS.indexOf(chapter)].classList.add("new");
  const line =
    of === "game"
      ? words("gameEndLine", { form: rank })
      : words("chaptersCleared", { count: chaptersCleared(scores("levels")), total: CHAPTERS.length });
  return make(
    "div",
    { class: "trophy", "data-of": of },
    make("b", {}, words(of === "game" ? "gameEnd" : "chapterEnd", { form: rank })),
    make("div", { class: "medals" }, ...medals),
    make("p", {}, make("span", {}, line), " ", starCount(of === "chapter" && chapter ? chapter.levels : LEVELS)),
  );
}

/** Throws sparks over the page, once. @param {keyof typeof SPARKS} of */
export function throwSparks(of) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const sparks = Array.from({ length: SPARKS[of] }, (_, index) => {
    const spark = make("i");
    spark.style.cssText = `--turn: ${index}; --reach: ${Math.random()}; --wave: ${Math.floor(index / 24)}`;
    return spark;
  });
  const burst = document.body.appendChild(make("div", { class: "sparks" }, ...sparks));
  const { left, width } = /** @type {Element} */ (document.querySelector(".table")).getBoundingClientRect();
  burst.style.setProperty("--centre", `${left + width / 2}px`);
  sparks[sparks.length - 1].onanimationend = () => burst.remove();
}
