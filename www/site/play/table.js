// The board that the levels, the daily puzzle and free play take turns to use, with the heading and the result.

import { store } from "../../lib/storage.js";
import { onLanguage, pageWords, phrase, say } from "../shared/language.js";
import { linkParameters, replaceAddress } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { onRecords, scoreOf } from "./records.js";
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
/** The game while it is not won. @type {Win | undefined} */
let sofar;

/** @param {Round["mode"]} [mode] */
export function markMode(mode) {
  for (const link of byId("nav", "modes").querySelectorAll("a"))
    link.ariaCurrent = link.dataset.mode === mode ? "true" : null;
}

/** The small print about stars, when it applies. @param {boolean} [isNearHelp] */
function showStakes(isNearHelp = false) {
  const { par = 0, mode: form } = round ?? {};
  const { count = 0, wasHelped = round?.wasHelped } = sofar ?? {};
  const key = wasHelped ? "helpUsed" : isNearHelp ? "helpCosts" : count >= par && "pastMinimum";
  say(byId("p", "stakes"), par && !win && key ? phrase(key, { form }) : undefined);
}

/** What the box holds once it has opened, in place of free play's sentences. @type {(win: Win, par: number) => Record<string, string>} */
function verdict({ count, wasHelped }, par) {
  const words = pageWords();
  const tally = words("tally", { count, par });
  const solvedIn = words("verdictOf", { form: scoreOf(count, par, wasHelped).stars });
  return { solvedIn, perfect: tally, withHelp: tally, par: tally };
}

export function refresh() {
  if (!round) return;
  const lesson = round.lesson && pageWords()("lesson", { form: round.lesson });
  game.words = round.par ? { ...(win && verdict(win, round.par)), ...(lesson && { rule: lesson }) } : null;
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
  win = sofar = undefined;
  showStakes();
});
game.addEventListener("lights-out-change", (event) => {
  const { solved, count, hints } = /** @type {CustomEvent} */ (event).detail;
  const wasWon = !!win;
  sofar = { count, wasHelped: hints > 0 || !!round?.wasHelped };
  win = solved && count > 0 ? sofar : undefined;
  showStakes();
  if (win) round?.onWin?.(win);
  if (win || wasWon) refresh();
});
// The price of help is told before it is paid: at a pointer or the focus on its buttons, or a tap on their menu.
for (const type of ["pointerover", "focusin"]) {
  game.shadowRoot?.addEventListener(type, ({ target }) => {
    if (/** @type {Element} */ (target).closest(".help")) showStakes(true);
  });
}
onLanguage(refresh);
onRecords(refresh);
