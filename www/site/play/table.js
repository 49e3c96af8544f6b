// The board that the levels, the daily puzzle and free play take turns to use, with the heading and the result.

import { store } from "../../lib/storage.js";
import { onLanguage, pageWords, phrase, say } from "../shared/language.js";
import { linkParameters, replaceAddress } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { onRecords } from "./records.js";
import { showResult } from "./result.js";

/** @import { Phrase } from "../shared/language.js" */

/** @typedef {{ count: number, wasHelped: boolean }} Win */

/**
 * A way to play, with its board.
 * @typedef {object} Round
 * @property {"level" | "daily" | "free"} mode
 * @property {Phrase} heading
 * @property {number} [par] The minimum, where there are stars to win.
 * @property {boolean} [wasHelped] Whether help has been used that this board has no memory of.
 * @property {string} [theme]
 * @property {string} [lesson] The form of the text `lesson` that stands in place of the rule.
 * @property {(win: Win) => void} [onWin]
 * @property {(win?: Win) => import("./result.js").Result | undefined} show Fills its own panel, and gives the result.
 */

export const RESUME_KEY = "lights-out:last:game";
export const game = byId("lights-out", "game");

/** @type {Round | undefined} */
let round;
/** @type {Win | undefined} */
let win;

/** @param {Round["mode"]} [mode] */
export function markMode(mode) {
  for (const link of byId("nav", "modes").querySelectorAll("a"))
    link.ariaCurrent = link.dataset.mode === mode ? "true" : null;
}

/** The small print about stars, once a game has come to where it applies. @param {Win} [game] One still in play. */
function showStakes(game) {
  const { par, mode } = round ?? {};
  const isPast = par && game && game.count >= par;
  const text = par && game?.wasHelped ? phrase("helpUsed", { form: mode }) : isPast ? "pastMinimum" : undefined;
  say(byId("p", "stakes"), text);
}

export function refresh() {
  if (!round) return;
  const lesson = round.lesson && pageWords()("lesson", { form: round.lesson });
  // A level's or a day's result stands under the board, and is not said twice.
  game.words =
    round.mode === "free"
      ? null
      : { solvedIn: "", perfect: "", withHelp: "", par: "", ...(lesson && { rule: lesson }) };
  game.classList.toggle("teaches", !!lesson);
  showResult(round.show(win));
}

/**
 * @param {Round} next
 * @param {import("../../lib/types.js").Puzzle} puzzle
 * @param {string | null} storageKey
 */
export function seat(next, puzzle, storageKey) {
  round = next;
  const { mode, heading, theme } = next;
  markMode(mode);
  for (const panel of document.querySelectorAll("[data-panel]"))
    panel.toggleAttribute("hidden", panel.getAttribute("data-panel") !== mode);
  say(byId("h1", "round"), heading);
  Object.assign(game, {
    storageKey,
    puzzle,
    challenge: mode !== "free",
    theme: linkParameters().get("theme") ?? theme,
  });
  // Asking starts the game now, so that an old win is not taken for this board's.
  if (!game.solved) win = undefined;
  refresh();
}

/** @param {string} hash @param {string} [toResume] What the bare address, or a reload, is to open from now on. */
export function rememberRound(hash, toResume = hash) {
  replaceAddress(hash, toResume);
  store(RESUME_KEY, toResume);
}

game.addEventListener("lights-out-ready", () => {
  win = undefined;
  showStakes();
});
game.addEventListener("lights-out-change", (event) => {
  const { solved, count, hints } = /** @type {CustomEvent} */ (event).detail;
  const wasWon = !!win;
  const sofar = { count, wasHelped: hints > 0 || !!round?.wasHelped };
  win = solved && count > 0 ? sofar : undefined;
  showStakes(win ? undefined : sofar);
  if (win) round?.onWin?.(win);
  if (win || wasWon) refresh();
});
onLanguage(refresh);
onRecords(refresh);
