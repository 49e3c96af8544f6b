// The reader sets a first row, and the lights are chased down from it.

import { computed, effect, signal } from "@preact/signals-core";
import { toJson } from "../../../lib/engine/load.js";
import { say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { followsFirstRow, presses } from "./reasons.js";
import { SmallBoard } from "./small-board.js";

/** @import { Cell, ParsedPuzzle } from "../../../lib/types.js" */
/** @typedef {{ lights: string[], next: string[], count: number, wrong: number }} Chase */

/**
 * @typedef {object} Attempt
 * @property {ParsedPuzzle} [of]
 * @property {number} firstRow A bit for each column, from the left up.
 * @property {number} done The rows that have been pressed.
 * @property {boolean} [isRunning]
 */

const MOST_SIDE = 16;
/** In milliseconds. */
const ROW_TIME = 400;

/** @type {(puzzle: ParsedPuzzle) => boolean} */
const canBeChased = (puzzle) =>
  followsFirstRow(puzzle) && Math.max(puzzle.board.length, puzzle.board[0].length) <= MOST_SIDE;

/**
 * @param {import("../store.js").Store} store
 * @param {import("@preact/signals-core").ReadonlySignal<ParsedPuzzle | undefined>} puzzle
 */
export function chase(store, puzzle) {
  const latest = signal(/** @type {Attempt} */ ({ firstRow: 0, done: 0 }));
  /** @type {import("@preact/signals-core").ReadonlySignal<Attempt>} */
  const attempt = computed(() => (latest.value.of === puzzle.value ? latest.value : { firstRow: 0, done: 0 }));
  /** @param {number} firstRow */
  const begin = (firstRow) => {
    latest.value = { of: puzzle.peek(), firstRow, done: 0 };
  };
  /** @param {boolean} isRunning */
  function advance(isRunning) {
    const [of, { firstRow, done }] = [puzzle.peek(), attempt.peek()];
    if (of && done < of.board.length)
      latest.value = { of, firstRow, done: done + 1, isRunning: isRunning && done + 1 < of.board.length };
  }
  /** @param {Cell} cell */
  function onActivate([row, col]) {
    if (row === 0) begin(attempt.peek().firstRow ^ (1 << col));
    else if (row === attempt.peek().done) advance(false);
  }
  const [step, run, again, best] = ["step", "run", "again", "best"].map((name) => byId("button", `chase-${name}`));
  step.onclick = () => advance(false);
  run.onclick = () => advance(true);
  again.onclick = () => begin(attempt.peek().firstRow);
  best.onclick = () => {
    const answer = store.answer.peek();
    if (answer && "presses" in answer) begin(Number.parseInt([...answer.presses[0]].reverse().join(""), 2));
  };
  effect(() => {
    best.hidden = store.answer.value?.status !== "proven";
  });

  /** @type {SmallBoard | undefined} */
  let view;
  effect(() => {
    const [shown, { firstRow, done, isRunning }] = [puzzle.value, attempt.value];
    const isOffered = !!shown && canBeChased(shown);
    byId("section", "chase").hidden = !isOffered;
    if (!isOffered) return;
    /** @type {Chase} */
    const { lights, next, count, wrong } = store.engine.chase(toJson(shown), firstRow, done);
    const texts = /** @type {const} */ ({ board: "chaseBoard" });
    view ??= new SmallBoard(store.engine, byId("div", "chase-board"), { texts, previews: false, onActivate });
    view.show({ ...shown, board: lights }, next);

    const isOver = done === lights.length;
    step.ariaDisabled = run.ariaDisabled = `${isOver}`;
    again.ariaDisabled = `${done === 0}`;
    const status = byId("p", "chase-status");
    // A screen reader could not keep up with a running chase.
    status.ariaLive = isRunning ? "off" : "polite";
    const bits = [...lights[0]].map((_, col) => (firstRow >> col) & 1).join("");
    say(byId("p", "chase-first"), (words) => words("chaseFirst", { bits }));
    say(status, (words) =>
      isOver
        ? words(wrong ? "chaseFailed" : "chaseSolved", { count: wrong, presses: presses(count, words) })
        : words("chaseNext", { row: done + 1, presses: presses(next[done].replaceAll("0", "").length, words) }),
    );
    if (!isRunning) return;
    const timer = setTimeout(() => advance(true), matchMedia("(prefers-reduced-motion)").matches ? 0 : ROW_TIME);
    return () => clearTimeout(timer);
  });
}
