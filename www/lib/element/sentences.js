// What the panel says of a game.

import { isMeshed, stepsForwards } from "../board/gears.js";
import { asDrawn } from "../board/hexagon.js";

/** @import { ParsedPuzzle } from "../types.js" */
/** @import { Words } from "../words.js" */
/** @import { Game } from "./game.js" */

/** Whether more than two states are drawn as dials. @param {{ theme?: string, art?: import("../types.js").Art }} look */
const hasDials = ({ theme, art }) => theme !== "candles" && theme !== "windows" && !art?.lights?.some(Boolean);

/** @typedef {(puzzle: ParsedPuzzle, look: Parameters<typeof hasDials>[0], words: Words) => string} Line */

/** @type {Line} */
export function goalLine({ goal = "off", states, countFrom = 0 }, look, words) {
  if (Array.isArray(goal)) return words("goal", { form: `${goal}`.includes("?") ? "pictureAny" : "picture" });
  const state = (goal === "on" ? (states ?? 2) - 1 : 0) + countFrom;
  if (states && hasDials(look)) return words("goal", { form: goal === "same" ? "dialsSame" : "dials", state });
  return words("goal", { form: states && goal === "on" ? "levels" : goal, state });
}

/** @type {Line} */
export function ruleLine(puzzle, look, words) {
  const { rule = "plus", states, wrap, wiring } = puzzle;
  if (wiring) {
    const isGeared = wiring.some(({ lights }) => lights.some((light) => stepsForwards(light, states) > 1));
    if (!isGeared) return words("rule", { form: "wired" });
    const hasTeeth = hasDials(look) && !look.art?.places?.length && rule !== "hex" && isMeshed(puzzle);
    return words("rule", { form: hasTeeth ? "gears" : "wiredSteps" });
  }
  const reach = words("reach", { form: !Array.isArray(rule) ? rule : /[2-9]/.test(`${rule}`) ? "steps" : "stencil" });
  const kind = !states ? "lights" : hasDials(look) ? "dials" : "levels";
  return words("rule", { form: wrap ? `${kind}Wrapped` : kind, reach });
}

/** What the player must not miss. @type {(game: Game, words: Words) => string} */
export function notice({ status: { news } }, words) {
  if (news?.kind === "noRoom") return words("noRoom");
  return news?.kind === "pressed" && news.hitLimit ? words("outOfPresses") : "";
}

/** The line under the board, where the solver's is not wanted. @type {(game: Game, words: Words) => string} */
export function remark({ puzzle, status: { hint, lights } }, words) {
  // Among many small cells a ring is hard to find.
  return hint && Math.max(lights.length, lights[0].length) > 12 ? words("hintAt", { cell: asDrawn(puzzle, hint) }) : "";
}

/** How free play was won: the count, and how good that is. @type {(game: Game, words: Words) => string[]} */
export function result({ lock, status: { won, count, par, hintsUsed, showsAnswer } }, words) {
  if (lock || !won) return ["", ""];
  const matched = words(hintsUsed || showsAnswer ? "withHelp" : "perfect");
  return [
    words("solvedIn", { count }),
    par === undefined ? "" : par === count ? matched : words("par", { count: par }),
  ];
}

/** What the last action did, for a screen reader. @type {(game: Game, words: Words) => string} */
export function news(game, words) {
  const { hint, news } = game.status;
  if (hint) return words("hintAt", { cell: asDrawn(game.puzzle, hint) });
  if (news?.kind === "undone" || news?.kind === "restarted") return words(news.kind);
  if (news?.kind !== "pressed" || news.hitLimit) return notice(game, words);
  const [row, col] = asDrawn(game.puzzle, news.cell);
  return words("pressed", { ...news, place: words("place", { row: row + 1, col: col + 1 }) });
}
