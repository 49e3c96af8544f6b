// The proof that a board is impossible, on a copy that the reader may press to try it.

import { computed, effect, signal } from "@preact/signals-core";
import { toJson } from "../../../lib/engine/load.js";
import { say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { proofOf } from "./reasons.js";
import { SmallBoard } from "./small-board.js";

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Cell, ParsedPuzzle } from "../../../lib/types.js" */

/**
 * @param {import("../../../lib/engine/load.js").Engine} engine
 * @param {ReadonlySignal<ParsedPuzzle | undefined>} puzzle
 * @param {ReadonlySignal<string[] | undefined>} weights
 */
export function proof(engine, puzzle, weights) {
  const tried = signal(/** @type {{ of?: ParsedPuzzle, board: string[] }} */ ({ board: [] }));
  const copy = computed(() => {
    const [original, { of, board }] = [puzzle.value, tried.value];
    return original && of === original ? { ...original, board } : original;
  });
  /** @param {Cell} cell */
  function onActivate(cell) {
    const board = engine.afterPress(toJson(copy.peek()), ...cell);
    tried.value = { of: puzzle.peek(), board };
  }

  /** @type {SmallBoard | undefined} */
  let view;
  effect(() => {
    byId("div", "proof").hidden = !weights.value;
    if (!weights.value || !copy.value) return;
    const { argument, sum } = proofOf(copy.value, weights.value);
    say(byId("p", "proof-argument"), argument);
    say(byId("p", "proof-sum"), sum);
    const texts = /** @type {const} */ ({ board: "proofBoard", mark: "proofMark" });
    view ??= new SmallBoard(engine, byId("div", "proof-board"), { texts, previews: true, onActivate });
    view.show(copy.value, weights.value);
  });
}
