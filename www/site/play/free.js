// Free play: any kind of board, at any difficulty.

import { clickOnEnter } from "../../lib/dom.js";
import { loadEngine, toJson } from "../../lib/engine/load.js";
import { solve } from "../../lib/index.js";
import { forget, recall, store } from "../../lib/storage.js";
import { RulesForm } from "../editor/rules-form.js";
import { Dealer } from "../shared/dealer.js";
import { pageWords, say, together } from "../shared/language.js";
import { keepAsLast, pushAddress } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { PRESETS, presetPicker } from "../shared/presets.js";
import { hashFor } from "../shared/puzzle-link.js";
import { scrollToBoard } from "./result.js";
import { rewired } from "./rewire.js";
import { game, refresh, rememberRound, seat } from "./table.js";

/** @import { ParsedPuzzle, Puzzle } from "../../lib/types.js" */

const RECENT_KEY = "lights-out:recent";
const MOST_RECENT = 20;
const MOST_REDEALS = 8;

const difficulty = byId("input", "difficulty");
const note = byId("p", "play-note");
const dealer = new Dealer();
const markPreset = presetPicker(byId("div", "presets"), ({ puzzle, minimum }) => deal(puzzle, minimum));
const rules = new RulesForm((puzzle) => deal(rewired(puzzle, currentKind()), difficulty.valueAsNumber));
const currentKind = () => (game.lights.length > 0 && game.puzzle) || PRESETS[0].puzzle;

/** `minimum` is 0 until it is known. `isDealt`: this visit added the board to the history. */
const NO_BOARD = { hash: "", minimum: 0, isHardest: false, isDealt: false };
let inPlay = { ...NO_BOARD };
/** The kind of the board that is being made. @type {ParsedPuzzle | undefined} */
let ordered;
/** Whether a difficulty has been typed that no board has been asked for yet. */
let isTyping = false;

/** @type {import("./table.js").Round} */
const round = {
  mode: "free",
  heading: "freeMode",
  show(win) {
    const words = pageWords();
    if (!win) return undefined;
    const again = { name: words("newBoard"), act: () => deal(currentKind(), inPlay.minimum) };
    if (inPlay.isHardest) return { details: [words("hardestBeaten")], again };
    return { next: { name: words("harder"), act: dealHarder } };
  },
};

/** Where a board's progress is kept. @param {string} hash */
const keyOf = (hash) => `lights-out:play:${[...hash].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) >>> 0, 0)}`;

/** Only the latest boards keep their progress. @param {string} key */
function keepRecent(key) {
  const keys = [key, ...(recall(RECENT_KEY)?.split(" ") ?? []).filter((other) => other !== key)];
  for (const old of keys.splice(MOST_RECENT)) forget(old);
  store(RECENT_KEY, keys.join(" "));
}

/** @type {(puzzle: ParsedPuzzle, engine: import("../../lib/engine/load.js").Engine) => boolean} */
function isHalfPlayed(puzzle, { Session }) {
  const saves = recall(keyOf(hashFor(puzzle)));
  if (!saves) return false;
  const session = Session.play(toJson(puzzle));
  const { count, solved } = session.load(saves);
  session.free();
  return count > 0 && !solved;
}

/** Small kinds have few boards, so one that is half played may turn up. @param {ParsedPuzzle} template @param {number} wanted */
async function freshBoard(template, wanted) {
  let dealt = await dealer.deal(template, wanted);
  for (
    let tries = 0;
    tries < MOST_REDEALS && dealt?.puzzle && isHalfPlayed(dealt.puzzle, await loadEngine());
    tries++
  ) {
    const { note, minimum = wanted } = dealt;
    dealt = await dealer.deal(template, minimum);
    if (dealt) dealt.note ??= note;
  }
  return dealt;
}

const dealHarder = () => deal(currentKind(), (inPlay.minimum || difficulty.valueAsNumber) + 1, inPlay.minimum);

/**
 * @param {ParsedPuzzle} template
 * @param {number} wanted
 * @param {number} [beaten] A board no harder than this is not wanted.
 */
async function deal(template, wanted, beaten = 0) {
  say(note, "dealing");
  [ordered, isTyping] = [template, false];
  const dealt = await freshBoard(template, wanted);
  if (!dealt) return;
  ordered = undefined;
  const { puzzle, minimum = 0 } = dealt;
  inPlay.isHardest ||= !!puzzle && minimum <= beaten;
  say(note, minimum <= beaten && puzzle ? undefined : dealt.note);
  if (!puzzle || minimum <= beaten) return refresh();
  // A board that was dealt and never touched gives its place in the history to the next.
  const givesWay = inPlay.isDealt && `${game.lights}` === `${game.puzzle?.board}`;
  const isPushed = !!inPlay.hash && !givesWay && hashFor(puzzle) !== inPlay.hash;
  if (isPushed) pushAddress(hashFor(puzzle));
  play(puzzle);
  inPlay.isDealt = isPushed || givesWay;
  if (game.solved) game.newGame();
  else if (`${game.lights}` !== `${puzzle.board}`) say(note, together([dealt.note, "dealtAgain"]));
  showMinimum(minimum);
  scrollToBoard();
}

/** @param {number} minimum */
function showMinimum(minimum) {
  inPlay.minimum = minimum;
  if (!isTyping) difficulty.value = `${minimum}`;
}

/** @param {Puzzle} puzzle */
function play(puzzle) {
  seat(round, puzzle, null);
  const kind = currentKind();
  markPreset(kind);
  rules.show(kind);
  inPlay = { ...NO_BOARD, hash: game.lights.length > 0 ? hashFor(kind) : "" };
  if (!inPlay.hash) return;
  game.storageKey = keyOf(inPlay.hash);
  keepRecent(game.storageKey);
  keepAsLast("play", inPlay.hash);
  rememberRound(inPlay.hash);
}

// A click ends the typing in a field, so the field's own board may still be in the making.
byId("button", "new-board").onclick = () => deal(ordered ?? currentKind(), difficulty.valueAsNumber);
clickOnEnter(difficulty, byId("button", "new-board"));
difficulty.oninput = () => {
  isTyping = true;
};
byId("details", "options").append(rules.element);

/** A board that is still being made must not land on another game. */
export function leaveFree() {
  dealer.cancel();
  say(note);
  [inPlay, ordered, isTyping] = [{ ...NO_BOARD }, undefined, false];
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
