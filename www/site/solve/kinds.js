import { make } from "../../lib/dom.js";
import { mapDigits, settled } from "../editor/edits.js";
import { labelled, say } from "../shared/language.js";
import { PRESETS } from "../shared/presets.js";

/** @import { ParsedPuzzle } from "../../lib/types.js" */

/** Whether a puzzle's rules hold only for a board of its own shape. @param {ParsedPuzzle} puzzle */
const isShaped = ({ board, wiring }) => !!wiring || `${board}`.includes("_");

/** @param {ParsedPuzzle} puzzle */
function rulesOf(puzzle) {
  const { board, states, rule, wrap, goal, fixed, wiring } = puzzle;
  return JSON.stringify([isShaped(puzzle) && mapDigits(board, () => 0), states, rule, wrap, goal, fixed, wiring]);
}

/** A preset's rules, on the lights already entered where those fit. @type {(preset: ParsedPuzzle, own: ParsedPuzzle) => ParsedPuzzle} */
function applied(preset, own) {
  const keepsLights = !isShaped(preset) && !isShaped(own) && /[1-9]/.test(`${own.board}`);
  return settled({
    ...preset,
    board: keepsLights ? own.board : mapDigits(preset.board, () => 0),
    countFrom: own.countFrom,
  });
}

/** The presets as a menu, which also says when the rules are none of theirs. */
export class KindMenu {
  #menu = make(
    "select",
    {},
    ...PRESETS.map(({ name }) => say(make("option"), name)),
    say(make("option", { disabled: "" }), "ownRules"),
  );
  element = labelled("kindChoice", this.#menu);
  #puzzle;

  /**
   * @param {() => ParsedPuzzle} puzzle
   * @param {(puzzle: ParsedPuzzle) => void} onChange
   */
  constructor(puzzle, onChange) {
    this.#puzzle = puzzle;
    this.element.classList.add("half");
    this.#menu.onchange = () => onChange(applied(PRESETS[this.#menu.selectedIndex].puzzle, puzzle()));
  }

  show() {
    const own = rulesOf(this.#puzzle());
    const index = PRESETS.findIndex(({ puzzle }) => rulesOf(puzzle) === own);
    this.#menu.selectedIndex = index < 0 ? PRESETS.length : index;
  }
}
