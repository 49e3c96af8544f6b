// How far a player has come through the levels, given the best result of each.

import { CHAPTERS, LEVELS } from "./content/chapters.js";

/** @import { Level } from "./content/chapters.js" */
/** @typedef {import("./records.js").Records["levels"]} Best */
/** @typedef {"none" | "cleared" | "perfect"} Rank */
/** @typedef {{ of: "chapter" | "game", rank: Rank }} Milestone */

/** @type {(levels: Level[], best: Best) => Rank} */
export function rankOf(levels, best) {
  const least = Math.min(...levels.map(({ id }) => best[id]?.stars ?? 0));
  return least === 3 ? "perfect" : least > 0 ? "cleared" : "none";
}

/** The greatest thing that a result has completed. @type {(level: Level, before: Best, after: Best) => Milestone | undefined} */
export function milestoneOf({ chapter }, before, after) {
  for (const [of, levels] of /** @type {const} */ ([
    ["game", LEVELS],
    ["chapter", chapter.levels],
  ])) {
    const rank = rankOf(levels, after);
    if (rank !== rankOf(levels, before)) return { of, rank };
  }
  return undefined;
}

/**
 * The first level after `from`, going round, that is not cleared; or else that has stars left to win.
 * @type {(best: Best, from?: string) => Level | undefined}
 */
export function nextToWin(best, from) {
  const ahead = [...LEVELS.slice(LEVELS.findIndex(({ id }) => id === from) + 1), ...LEVELS];
  return ahead.find(({ id }) => !best[id]) ?? ahead.find(({ id }) => best[id].stars < 3);
}

/** @param {Best} best */
export const chaptersCleared = (best) => CHAPTERS.filter(({ levels }) => rankOf(levels, best) !== "none").length;
