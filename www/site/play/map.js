// The level map, and its parts that also stand beside a level.

import { make } from "../../lib/dom.js";
import { onLanguage, pageWords } from "../shared/language.js";
import { addressOf } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { thumbnail } from "../shared/thumbnail.js";
import { CHAPTERS, CRIB, LEVELS } from "./content/chapters.js";
import { medal, trophy } from "./medals.js";
import { onRecords, scores } from "./records.js";
import { rankOf } from "./standing.js";
import { starCount, starRow } from "./stars.js";

/** @import { Chapter, Level } from "./content/chapters.js" */

/** @param {Level} level @param {import("./records.js").Score} [best] */
function tile({ id, number, par, puzzle }, best) {
  const words = pageWords();
  const facts = best ? [words("starsOf", { ...best, total: 3 }), words("bestOf", { ...best, par })] : [];
  return make(
    "a",
    { href: addressOf(`level=${id}`), class: best ? "tile cleared" : "tile" },
    make("span", { class: "unseen" }, [words("levelName", { number }), ...facts].join(", ")),
    make("b", { "aria-hidden": "true" }, `${number}`),
    thumbnail(puzzle),
    starRow(best?.stars ?? 0),
    make("small", { "aria-hidden": "true" }, `${best?.count ?? "–"} / ${par}`),
  );
}

/** @param {Chapter} chapter @param {Level} [current] */
export function chapterCard(chapter, current) {
  const best = scores("levels");
  const tiles = chapter.levels.map((level) => tile(level, best[level.id]));
  if (current) tiles[current.number - 1].ariaCurrent = "true";
  const name = pageWords()("chapter", { form: chapter.id });
  return make(
    "div",
    { class: "card chapter", "data-theme": chapter.theme },
    make("div", { class: "titled" }, medal(chapter), make("h2", {}, name), starCount(chapter.levels)),
    make("div", { class: "tiles" }, ...tiles),
  );
}

/** The second chapter's method, to look up. */
export function crib() {
  const words = pageWords();
  const only = (/** @type {number} */ place, /** @type {string} */ state) => state.padStart(place, "0").padEnd(5, "0");
  const pairs = CRIB.map(({ bottom, top }) => {
    const board = [only(top, "1"), "00000", "00000", "00000", only(bottom, "2")];
    return make(
      "figure",
      {},
      thumbnail({ board, states: 3 }),
      make("figcaption", {}, words("cribPair", { bottom, top })),
    );
  });
  return make(
    "div",
    { class: "card crib" },
    make("h2", {}, words("cribHeading")),
    make("ol", {}, make("li", {}, words("cribChase")), make("li", {}, words("cribLook"))),
    make("div", {}, ...pairs),
  );
}

export function showMap() {
  if (byId("section", "map").hidden) return;
  byId("span", "all-stars").replaceChildren(starCount(LEVELS));
  const rank = rankOf(LEVELS, scores("levels"));
  byId("div", "finale").hidden = rank === "none";
  byId("div", "last-trophy").replaceChildren(rank === "none" ? "" : trophy({ of: "game", rank }));
  byId("span", "carry-on").hidden = rank === "perfect";
  byId("div", "chapters").replaceChildren(...CHAPTERS.map((chapter) => chapterCard(chapter)), crib());
}

onLanguage(showMap);
onRecords(showMap);
