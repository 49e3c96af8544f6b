import { make } from "../../lib/dom.js";
import { button, say } from "../shared/language.js";
import { AnswerBoard } from "./answer-board.js";
import { BRUSHES } from "./brushes.js";
import { goalRows, isSameCell, mapDigits, settled } from "./edits.js";
import { RulesForm } from "./rules-form.js";

/** @import { Cell, ParsedPuzzle, Result } from "../../lib/types.js" */
/** @import { Brush, Stroke } from "./brushes.js" */

/** The core's limit for any puzzle but the plain one. */
const MOST_VARIANT_CELLS = 4096;

/** The board editor that the solve page and the designer share. It shows the answer as the board is drawn. */
export class Editor {
  #board;
  #help = make("p", { class: "help", role: "status" });
  #fault = make("p", { class: "fault", role: "alert" });
  #switchActions = make(
    "div",
    { class: "actions" },
    button("switchDone", () => this.#leaveSwitch()),
    button("switchRemove", () => this.#removeSwitch()),
  );
  #rules = new RulesForm((puzzle) => this.#onChange(puzzle));
  /** @type {ParsedPuzzle} */
  #puzzle = { board: ["0"] };
  /** @type {Brush} */
  #brush = BRUSHES.lights;
  /** @type {Stroke | undefined} */
  #stroke;
  /** The switch being wired. @type {Cell | undefined} */
  #selected;
  #onChange;

  /**
   * @param {(puzzle: ParsedPuzzle) => void} onChange Should call `show`, with this puzzle or another.
   * @param {(result: Result) => void} onResult What is known so far of the puzzle last shown.
   */
  constructor(onChange, onResult) {
    this.#onChange = onChange;
    const onStrokeEnd = () => {
      this.#stroke = undefined;
      onChange(this.#puzzle);
    };
    this.#board = new AnswerBoard(
      { onStroke: (cell, isFirst) => this.#paint(cell, isFirst), onStrokeEnd },
      (result) => this.#stroke || onResult(result),
    );
    const tools = Object.values(BRUSHES).map((brush) => {
      const radio = make("input", { type: "radio", name: "brush" });
      radio.checked = brush === this.#brush;
      radio.onchange = () => {
        this.#brush = brush;
        say(this.#fault);
        this.#select(undefined);
      };
      return make("label", {}, radio, say(make("span"), brush.name));
    });
    /** @param {(digit: number) => number} change */
    const setLights = (change) => onChange({ ...this.#puzzle, board: mapDigits(this.#puzzle.board, change) });
    this.actions = make(
      "div",
      { class: "actions" },
      button("clear", () => setLights(() => 0)),
      button("invert", () => setLights((digit) => (this.#puzzle.states ?? 2) - 1 - digit)),
      button("resetAll", () => onChange({ board: this.#puzzle.board.map((row) => "0".repeat(row.length)) })),
    );
    this.rules = this.#rules.element;
    this.element = make(
      "div",
      { class: "editor" },
      make("fieldset", { class: "tools" }, say(make("legend", { class: "unseen" }), "tool"), ...tools),
      this.#board.element,
      this.#help,
      this.#fault,
      this.#switchActions,
      this.actions,
    );
    this.element.onkeydown = ({ key }) => {
      if (key === "Escape" && this.#selected) this.#leaveSwitch();
    };
  }

  /** For a button that hides itself, and would take the focus with it. */
  focus() {
    this.#board.focus();
  }

  get #cellCount() {
    return this.#puzzle.board.length * this.#puzzle.board[0].length;
  }

  /** @param {ParsedPuzzle} puzzle */
  show(puzzle) {
    this.#puzzle = puzzle;
    const selected = this.#selected;
    if (selected && !puzzle.wiring?.some(({ button }) => isSameCell(button, selected))) this.#selected = undefined;
    const goal = this.#brush === BRUSHES.goal && goalRows(puzzle);
    // A half-taught switch nearly always makes the board impossible, which is not yet worth saying.
    const cover = goal ? { ...puzzle, board: goal, goal: undefined } : this.#selected && puzzle;
    this.#board.show({ puzzle, cover, selected: this.#selected, searchesLong: !this.#stroke });
    this.element.classList.toggle("is-wiring", !!this.#selected);
    this.#rules.show(puzzle);
    this.#switchActions.hidden = !this.#selected;
    say(this.#help, this.#selected ? "markWires" : this.#brush.help);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isFirst
   */
  #paint(cell, isFirst) {
    const selected = this.#selected;
    const isHole = this.#puzzle.board[cell[0]][cell[1]] === "_";
    if (
      isFirst &&
      this.#cellCount > MOST_VARIANT_CELLS &&
      this.#brush !== BRUSHES.lights &&
      this.#brush !== BRUSHES.goal
    ) {
      say(this.#fault, "toolNeedsSmaller");
      return;
    }
    if (isFirst && this.#brush === BRUSHES.wiring && (!selected || isHole)) return this.#select(cell);
    if (isFirst) this.#stroke = this.#brush.begin(this.#puzzle, cell, selected);
    if (!this.#stroke) return;
    // A drag brings many cells at once, so they are tidied and shown together.
    const painted = this.#stroke(this.#puzzle, cell);
    this.#puzzle = painted;
    if (isFirst) this.show(settled(painted));
    else queueMicrotask(() => this.#puzzle === painted && this.show(settled(painted)));
  }

  /** @param {Cell | undefined} cell The switch to wire, which is added if it is new. */
  #select(cell) {
    const wiring = this.#puzzle.wiring ?? [];
    const isNew = cell && !wiring.some(({ button }) => isSameCell(button, cell));
    this.#selected = cell;
    this.show(isNew ? { ...this.#puzzle, wiring: [...wiring, { button: cell, lights: [] }] } : this.#puzzle);
  }

  #leaveSwitch() {
    this.#select(undefined);
    this.focus();
  }

  #removeSwitch() {
    const wiring = this.#puzzle.wiring?.filter(({ button }) => `${button}` !== `${this.#selected}`);
    this.#onChange(settled({ ...this.#puzzle, wiring }));
    this.focus();
  }
}
