// What the panel says of a game.

/** @import { Words } from "../words.js" */
/** @import { Game } from "./game.js" */

/** @type {(game: Game, words: Words) => string} */
export function goalLine({ puzzle: { goal = "off", states } }, words) {
  if (Array.isArray(goal)) return words("goal", { form: "picture" });
  if (!states) return words("goal", { form: goal });
  return words("goal", { form: goal === "same" ? "dialsSame" : "dials", state: goal === "on" ? states - 1 : 0 });
}

/** @type {(game: Game, words: Words) => string} */
export function ruleLine({ puzzle: { rule = "plus", states, wrap, wiring } }, words) {
  if (wiring) return words("rule", { form: "wired" });
  const reach = words("reach", { form: Array.isArray(rule) ? "stencil" : rule });
  return words("rule", { form: `${states ? "dials" : "lights"}${wrap ? "Wrapped" : ""}`, reach });
}

/** What the player must not miss. @type {(game: Game, words: Words) => string} */
export function notice({ status: { news } }, words) {
  if (news?.kind === "noRoom") return words("noRoom");
  return news?.kind === "pressed" && news.hitLimit ? words("outOfPresses") : "";
}

/** The line under the board, where the solver's is not wanted. @type {(game: Game, words: Words) => string} */
export function remark({ lock, status: { won, count, par, hint, lights } }, words) {
  // Among many small cells a ring is hard to find.
  if (hint && Math.max(lights.length, lights[0].length) > 12) return words("hintAt", { cell: hint });
  if (lock || !won) return "";
  const praise = par === undefined ? "" : par === count ? words("perfect") : words("par", { count: par });
  return `${words("solvedIn", { count })} ${praise}`;
}

/** What the last action did, for a screen reader. @type {(game: Game, words: Words) => string} */
export function news(game, words) {
  const { hint, news } = game.status;
  if (hint) return words("hintAt", { cell: hint });
  if (news?.kind === "undone" || news?.kind === "restarted") return words(news.kind);
  if (news?.kind !== "pressed" || news.hitLimit) return notice(game, words);
  return words("pressed", { ...news, place: words("place", { row: news.cell[0] + 1, col: news.cell[1] + 1 }) });
}
