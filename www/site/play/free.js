// Free play: any kind of board, at any difficulty.

import { solve } from "../../lib/index.js";
import { forget, recall, store } from "../../lib/storage.js";
import { RulesForm } from "../editor/rules-form.js";
import { Dealer } from "../shared/dealer.js";
import { pageWords, say } from "../shared/language.js";
import { keepAsLast, pushAddress } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { PRESETS, presetPicker } from "../shared/presets.js";
import { hashFor } from "../shared/puzzle-link.js";
import { rewired } from "./rewire.js";
import { game, refresh, rememberRound, seat } from "./table.js";

/** @import { ParsedPuzzle, Puzzle } from "../../lib/types.js" */

const RECENT_KEY = "lights-out:recent";
const MOST_RECENT = 20;

const difficulty = byId("input", "difficulty");
const note = byId("p", "play-note");
const dealer = new Dealer();
const markPreset = presetPicker(byId("div", "presets"), ({ puzzle, minimum }) => deal(puzzle, minimum));
const rules = new RulesForm((puzzle) => deal(rewired(puzzle, currentKind()), difficulty.valueAsNumber));
const currentKind = () => (game.lights.length > 0 && game.puzzle) || PRESETS[0].puzzle;

/** The board in play. `minimum` is 0 until it is known. */
let inPlay = { hash: "", minimum: 0, isHardest: false };

/** @type {import("./table.js").Round} */
const round = {
  mode: "free",
  heading: "freeMode",
  show(win) {
    const words = pageWords();
    if (!win) return undefined;
    const again = { name: words("newBoard"), act: () => deal(currentKind(), inPlay.minimum) };
    if (inPlay.isHardest) return { detail: words("hardestBeaten"), again };
    return { next: { name: words("harder"), act: dealHarder } };
  },
};

/** Where a board's progress is kept. Only the latest boards keep theirs. @param {string} hash */
function progressKey(hash) {
  const key = `lights-out:play:${[...hash].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) >>> 0, 0)}`;
  const keys = [key, ...(recall(RECENT_KEY)?.split(" ") ?? []).filter((other) => other !== key)];
  for (const old of keys.splice(MOST_RECENT)) forget(old);
  store(RECENT_KEY, keys.join(" "));
  return key;
}

const dealHarder = () => deal(currentKind(), (inPlay.minimum || difficulty.valueAsNumber) + 1, inPlay.minimum);

/**
 * @param {ParsedPuzzle} template
 * @param {number} wanted
 * @param {number} [beaten] A board no harder than this is not wanted.
 */
async function deal(template, wanted, beaten = 0) {
  say(note, "dealing");
  const dealt = await dealer.deal(template, wanted);
  if (!dealt) return;
  const { puzzle, minimum = 0 } = dealt;
  inPlay.isHardest ||= !!puzzle && minimum <= beaten;
  say(note, minimum <= beaten && puzzle ? undefined : dealt.note);
  if (!puzzle || minimum <= beaten) return refresh();
  if (inPlay.hash) pushAddress(hashFor(puzzle));
  play(puzzle);
  // A board may be dealt that has been played before.
  game.newGame();
  showMinimum(minimum);
  // On a phone the presets are below the board.
  if (game.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
}

/** @param {number} minimum */
function showMinimum(minimum) {
  inPlay.minimum = minimum;
  difficulty.value = `${minimum}`;
}

/** @param {Puzzle} puzzle */
function play(puzzle) {
  seat(round, puzzle, null);
  const kind = currentKind();
  markPreset(kind);
  rules.show(kind);
  inPlay = { hash: game.lights.length > 0 ? hashFor(kind) : "", minimum: 0, isHardest: false };
  if (!inPlay.hash) return;
  game.storageKey = progressKey(inPlay.hash);
  keepAsLast("play", inPlay.hash);
  rememberRound(inPlay.hash);
}

byId("button", "new-board").onclick = difficulty.onchange = () => deal(currentKind(), difficulty.valueAsNumber);
byId("details", "options").append(rules.element);

/** A board that is still being made must not land on another game. */
export function leaveFree() {
  dealer.cancel();
  say(note);
  inPlay = { hash: "", minimum: 0, isHardest: false };
}

/** Plays a linked puzzle, or else a first one. @param {Puzzle} [puzzle] */
export async function openFree(puzzle) {
  if (!puzzle) return deal(PRESETS[0].puzzle, PRESETS[0].minimum);
  play(puzzle);
  const opened = inPlay;
  solve(puzzle, { timeLimit: 1 }).then(
    (result) => opened === inPlay && result.status === "proven" && result.count > 0 && showMinimum(result.count),
    // The element says what is wrong with it.
    () => {},
  );
}
