import { isHexagon } from "../../lib/board/hexagon.js";
import { make } from "../../lib/dom.js";
import { loadEngine } from "../../lib/engine/load.js";
import { readDrawable } from "../shared/boards.js";
import { because, labelled, say } from "../shared/language.js";
import { goalRows, resized, settled, withRule } from "./edits.js";

/** @import { ParsedPuzzle } from "../../lib/types.js" */
/** @import { Phrase } from "../shared/language.js" */

/** @param {Record<string, Phrase>} options */
const select = (options) =>
  make("select", {}, ...Object.entries(options).map(([value, words]) => say(make("option", { value }), words)));

/** @type {(min: number, max: number) => HTMLInputElement} */
const number = (min, max) => make("input", { type: "number", min, max, inputmode: "numeric" });

/** @param {HTMLInputElement} input */
const clamped = (input) => Math.max(Number(input.min), Math.min(Number(input.max), Math.round(Number(input.value))));

/** The fields for a puzzle's size and rules. It reports only puzzles that the core accepts. */
export class RulesForm {
  #rows = number(1, 128);
  #cols = number(1, 128);
  #states = number(2, 10);
  #rule = select({
    plus: "rulePlus",
    diagonal: "ruleDiagonal",
    square: "ruleSquare",
    lines: "ruleLines",
    knight: "ruleKnight",
    hex: "ruleHex",
    stencil: "ruleStencil",
  });
  #stencil = make("input", { type: "text", spellcheck: "false" });
  #stencilField = labelled("stencilRows", this.#stencil);
  #goal = select({
    off: "goalOff",
    on: "goalOn",
    same: "goalSame",
    pattern: "goalPicture",
  });
  #wrap = make("input", { type: "checkbox" });
  #fromOne = make("input", { type: "checkbox" });
  #fromOneField = make("label", { class: "check" }, this.#fromOne, say(make("span"), "countFromOne"));
  #fault = make("p", { class: "fault", role: "alert" });
  /** @type {ParsedPuzzle} */
  #puzzle = { board: ["0"] };

  /**
   * @param {(puzzle: ParsedPuzzle, action: import("./editor.js").Action) => void} onChange
   * @param {HTMLElement[]} fields A page's own, to stand after the size.
   */
  constructor(onChange, ...fields) {
    this.element = make(
      "div",
      { class: "fields" },
      labelled("rows", this.#rows),
      labelled("columns", this.#cols),
      labelled("states", this.#states),
      ...fields,
      labelled("goalChoice", this.#goal),
      labelled("pressReaches", this.#rule),
      make("label", { class: "check wraps" }, this.#wrap, say(make("span"), "wraps")),
      this.#stencilField,
      this.#fromOneField,
      this.#fault,
    );
    for (const control of [this.#rule, this.#goal]) control.parentElement?.classList.add("half");
    this.#stencilField.classList.add("whole");
    this.element.onchange = async ({ target }) => {
      if (fields.some((field) => field.contains(/** @type {Node} */ (target)))) return;
      const named = {
        size: [this.#rows, this.#cols],
        states: [this.#states],
        goal: [this.#goal],
        countFrom: [this.#fromOne],
      };
      const [action = "rule"] =
        Object.entries(named).find(([, controls]) => controls.some((control) => control === target)) ?? [];
      try {
        const wanted = this.#read();
        onChange(readDrawable(await loadEngine(), wanted)[0], /** @type {import("./editor.js").Action} */ (action));
      } catch (error) {
        say(this.#fault, because("notChanged", error));
      }
    };
  }

  /** @param {ParsedPuzzle} puzzle */
  show(puzzle) {
    const { board, states = 2, rule = "plus", goal = "off", wrap = false, wiring, countFrom } = puzzle;
    this.#puzzle = puzzle;
    [this.#rows.value, this.#cols.value, this.#states.value] = [board.length, board[0].length, states].map(String);
    this.#rule.value = Array.isArray(rule) ? "stencil" : rule;
    this.#stencil.value = Array.isArray(rule) ? rule.join("/") : "010/101/010";
    this.#stencilField.hidden = !Array.isArray(rule);
    this.#goal.value = Array.isArray(goal) ? "pattern" : goal;
    this.#wrap.checked = wrap;
    this.#fromOne.checked = !!countFrom;
    this.#fromOneField.hidden = states === 2;
    // Wiring replaces the rule.
    this.#rule.disabled = !!wiring;
    // A hexagon's edges are not those of the square that wraps, so only its corners would touch.
    this.#wrap.disabled = !!wiring || (isHexagon(puzzle) && !wrap);
    say(this.#fault);
  }

  #read() {
    const sized = resized({ ...this.#puzzle, wrap: this.#wrap.checked }, clamped(this.#rows), clamped(this.#cols));
    const rule = this.#rule.value === "stencil" ? this.#stencil.value : this.#rule.value;
    const puzzle = withRule(sized, /** @type {ParsedPuzzle["rule"]} */ (rule));
    const pattern = Array.isArray(puzzle.goal) ? puzzle.goal : chequered(goalRows(puzzle));
    const goal = this.#goal.value === "pattern" ? pattern : this.#goal.value;
    return settled({
      ...puzzle,
      states: clamped(this.#states),
      countFrom: this.#fromOne.checked ? 1 : 0,
      .../** @type {object} */ ({ goal }),
    });
  }
}

/** A first picture to aim for. @param {string[]} rows */
const chequered = (rows) => rows.map((cells, row) => cells.replace(/\d/g, (_, col) => `${(row + col + 1) % 2}`));
