import { make } from "../../lib/dom.js";
import { button, say } from "../shared/language.js";
import { AnswerBoard } from "./answer-board.js";
import { BRUSHES } from "./brushes.js";
import { isSameCell, mapDigits, settled, withSwitch } from "./edits.js";
import { isLarge } from "./enlarging.js";
import { RulesForm } from "./rules-form.js";
import { Toolbox } from "./toolbox.js";

/** @import { Cell, ParsedPuzzle, Result } from "../../lib/types.js" */
/** @import { Stroke } from "./brushes.js" */

/** @typedef {keyof typeof BRUSHES | "clear" | "invert" | "reset" | "size" | "states" | "rule" | "countFrom"} Action What the user did. */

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
  #tools = new Toolbox(() => {
    say(this.#fault);
    this.#select(undefined);
  });
  #enlarge = button("enlargeBoard", () => {
    this.#isEnlarged = !this.#isEnlarged;
    this.show(this.#puzzle);
  });
  #isEnlarged = false;
  /** While it is set, the board is shown with no answer. */
  withholdsAnswer = false;
  #rules;
  /** @type {ParsedPuzzle} */
  #puzzle = { board: ["0"] };
  /** @type {Stroke | undefined} */
  #stroke;
  /** The switch being wired. @type {Cell | undefined} */
  #selected;
  #onChange;

  /**
   * @param {(puzzle: ParsedPuzzle, action: Action) => void} onChange Should call `show`, with this puzzle or another.
   * @param {(result: Result) => void} onResult What is known so far of the puzzle last shown.
   * @param {HTMLElement[]} fields The page's own, to stand after the size.
   */
  constructor(onChange, onResult, ...fields) {
    this.#rules = new RulesForm(onChange, ...fields);
    this.#onChange = onChange;
    const onStrokeEnd = () => {
      this.#stroke = undefined;
      onChange(this.#puzzle, this.#tools.tool);
    };
    this.#board = new AnswerBoard(
      { onStroke: (cell, isFirst) => this.#paint(cell, isFirst), onStrokeEnd },
      (result) => this.#stroke || (this.#selected && !this.#puzzle.wiring) || onResult(result),
    );
    this.actions = make(
      "div",
      { class: "actions" },
      button("clear", () => this.#clear()),
      button("invert", () => this.#invert()),
      button("resetAll", () => onChange({ board: this.#puzzle.board.map((row) => "0".repeat(row.length)) }, "reset")),
    );
    this.rules = this.#rules.element;
    this.element = make(
      "div",
      { class: "editor" },
      this.#tools.element,
      this.#enlarge,
      this.#board.element,
      this.#help,
      this.#fault,
      ...this.#tools.settings,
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

  /** Takes up the first tool, with which the lights and their answer are in view. The next `show` has it. */
  useLights() {
    [this.#tools.tool, this.#selected] = ["lights", undefined];
  }

  /** @param {ParsedPuzzle} puzzle @param {string[]} [presses] Shown for that puzzle in place of the solver's own. */
  showPresses(puzzle, presses) {
    this.#board.usePresses(puzzle, presses);
    if (presses) this.useLights();
    this.show(puzzle);
  }

  #clear() {
    const puzzle = this.#puzzle;
    if (this.#tools.brush === BRUSHES.goal) this.#onChange(settled({ ...puzzle, goal: "off" }), "goal");
    else this.#onChange({ ...puzzle, board: mapDigits(puzzle.board, () => 0) }, "clear");
  }

  #invert() {
    const puzzle = this.#puzzle;
    const inverse = (/** @type {string[]} */ rows) => mapDigits(rows, (digit) => (puzzle.states ?? 2) - 1 - digit);
    if (this.#tools.brush !== BRUSHES.goal)
      return this.#onChange({ ...puzzle, board: inverse(puzzle.board) }, "invert");
    const goal = Array.isArray(puzzle.goal) ? inverse(puzzle.goal) : puzzle.goal === "on" ? "off" : "on";
    this.#onChange(settled({ ...puzzle, goal }), "goal");
  }

  get #cellCount() {
    return this.#puzzle.board.length * this.#puzzle.board[0].length;
  }

  /** @param {ParsedPuzzle} puzzle */
  show(puzzle) {
    const isKept = puzzle.wiring
      ? puzzle.wiring.some(({ button }) => this.#selected && isSameCell(button, this.#selected))
      : `${puzzle.board}` === `${this.#puzzle.board}`;
    const selected = isKept ? this.#selected : undefined;
    [this.#puzzle, this.#selected] = [puzzle, selected];
    const { brush } = this.#tools;
    this.#enlarge.hidden = !isLarge(puzzle);
    this.#isEnlarged &&= !this.#enlarge.hidden;
    say(this.#enlarge, this.#isEnlarged ? "showWhole" : "enlargeBoard");
    this.#board.show({
      // A first switch joins the puzzle only with its first light.
      puzzle: selected ? withSwitch(puzzle, selected) : puzzle,
      // A half-taught switch nearly always makes the board impossible, which is not yet worth saying.
      only: brush === BRUSHES.goal ? "goal" : selected || this.withholdsAnswer ? "lights" : undefined,
      selected,
      isEnlarged: this.#isEnlarged,
      searchesLong: !this.#stroke && !this.withholdsAnswer,
    });
    this.element.classList.toggle("is-wiring", !!selected);
    this.#tools.show(puzzle.states ?? 2, !!selected);
    this.#rules.show(puzzle);
    this.#switchActions.hidden = !selected;
    say(this.#help, selected ? "markWires" : brush.help);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isFirst
   */
  #paint(cell, isFirst) {
    const [selected, { brush, step, isAny }] = [this.#selected, this.#tools];
    const isHole = this.#puzzle.board[cell[0]][cell[1]] === "_";
    if (
      isFirst &&
      this.#cellCount > MOST_VARIANT_CELLS &&
      brush !== BRUSHES.lights &&
      (brush !== BRUSHES.goal || isAny)
    ) {
      say(this.#fault, "toolNeedsSmaller");
      return;
    }
    if (isFirst && brush === BRUSHES.wiring && (!selected || isHole)) return this.#select(cell);
    if (isFirst) this.#stroke = brush.begin(this.#puzzle, cell, { selected, step, isAny });
    if (!this.#stroke) return;
    // A drag brings many cells at once, so they are tidied and shown together.
    const painted = this.#stroke(this.#puzzle, cell);
    this.#puzzle = painted;
    if (isFirst) this.show(settled(painted));
    else queueMicrotask(() => this.#puzzle === painted && this.show(settled(painted)));
  }

  /** @param {Cell | undefined} cell The switch to wire, which is added if it is new. */
  #select(cell) {
    this.#selected = cell;
    this.show(cell && this.#puzzle.wiring ? withSwitch(this.#puzzle, cell) : this.#puzzle);
  }

  #leaveSwitch() {
    this.#select(undefined);
    this.focus();
  }

  #removeSwitch() {
    const wiring = this.#puzzle.wiring?.filter(({ button }) => `${button}` !== `${this.#selected}`);
    this.#leaveSwitch();
    this.#onChange(settled({ ...this.#puzzle, wiring }), "wiring");
  }
}
