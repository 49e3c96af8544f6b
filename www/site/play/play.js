// The play half of index.html.

import { solve } from "../../lib/index.js";
import { forget, recall, store } from "../../lib/storage.js";
import { RulesForm } from "../editor/rules-form.js";
import { Dealer } from "../shared/dealer.js";
import { say } from "../shared/language.js";
import { hashFor, linkParameters, showInAddress } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { PRESETS, presetPicker } from "../shared/presets.js";

/** @import { ParsedPuzzle, Puzzle } from "../../lib/types.js" */

const RECENT_KEY = "lights-out:recent";
const MOST_RECENT = 20;

const game = byId("lights-out", "game");
const difficulty = byId("input", "difficulty");
const next = byId("button", "next");
const note = byId("p", "play-note");
const dealer = new Dealer();
const markPreset = presetPicker(byId("div", "presets"), ({ puzzle, minimum }) => deal(puzzle, minimum));
const rules = new RulesForm((puzzle) => deal(puzzle, difficulty.valueAsNumber));
const currentKind = () => (game.lights.length > 0 && game.puzzle) || PRESETS[0].puzzle;

/** Where a board's progress is kept. Only the latest boards keep theirs. @param {string} hash */
function progressKey(hash) {
  const key = `lights-out:play:${[...hash].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) >>> 0, 0)}`;
  const keys = [key, ...(recall(RECENT_KEY)?.split(" ") ?? []).filter((other) => other !== key)];
  for (const old of keys.splice(MOST_RECENT)) forget(old);
  store(RECENT_KEY, keys.join(" "));
  return key;
}

/**
 * @param {ParsedPuzzle} template
 * @param {number} wanted
 */
async function deal(template, wanted) {
  say(note, "dealing");
  const dealt = await dealer.deal(template, wanted);
  if (!dealt) return;
  say(note, dealt.note);
  if (!dealt.puzzle) return;
  play(dealt.puzzle);
  // A board may be dealt that has been played before.
  game.newGame();
  difficulty.value = `${dealt.minimum}`;
  next.hidden = true;
  // On a phone the presets are below the board.
  if (game.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
}

/** @param {Puzzle} puzzle */
function play(puzzle) {
  Object.assign(game, { storageKey: null, puzzle });
  if (game.lights.length > 0) game.storageKey = progressKey(hashFor(currentKind()));
}

function showKind() {
  const puzzle = currentKind();
  markPreset(puzzle);
  rules.show(puzzle);
}

function rememberInAddress() {
  const kept = [...linkParameters()].filter(([name]) => name === "theme" || name === "lang");
  const hash = hashFor(currentKind());
  if (!byId("section", "play").hidden)
    showInAddress("play", `${hash}${kept.length > 0 ? `&${new URLSearchParams(kept)}` : ""}`);
}

game.addEventListener("lights-out-ready", () => {
  showKind();
  next.hidden = true;
  game.storageKey = progressKey(hashFor(currentKind()));
  rememberInAddress();
});
game.addEventListener("lights-out-error", showKind);
game.addEventListener("lights-out-solved", () => {
  next.hidden = false;
});
next.onclick = () => {
  byId("button", "new-board").focus();
  deal(currentKind(), difficulty.valueAsNumber + 1);
};
byId("button", "new-board").onclick = difficulty.onchange = () => deal(currentKind(), difficulty.valueAsNumber);
byId("details", "options").append(rules.element);

/** Plays a linked puzzle; or else the one in play, or a first one. @param {Puzzle} [puzzle] */
export async function openPlay(puzzle) {
  game.theme = linkParameters().get("theme");
  if (!puzzle) return game.lights.length > 0 ? rememberInAddress() : deal(PRESETS[0].puzzle, PRESETS[0].minimum);
  dealer.cancel();
  say(note);
  play(puzzle);
  // The board already in play fires no event, but the address may only have said `mode=play`.
  if (game.lights.length > 0) rememberInAddress();
  const result = await solve(puzzle, { timeLimit: 1 }).catch(() => undefined);
  if (result?.status === "proven" && result.count > 0) difficulty.value = `${result.count}`;
}
