import { make } from "../lib/dom.js";
import { BRUSHES } from "./brushes.js";
import { goalRows, isSameCell, mapDigits, settled } from "./draft.js";
import { button, say } from "./language.js";
import { internalsOf, solve } from "./library.js";
import { RulesForm } from "./rules-form.js";

/** @import { Cell, ParsedPuzzle, Result } from "../lib/types.js" */
/** @import { Brush, Stroke } from "./brushes.js" */
/** @import { LightsOutElement } from "./library.js" */

/** Past this many cells, the search waits for the end of a stroke, so that painting stays smooth. */
const MOST_SOLVED_WHILE_PAINTING = 1024;
/** The core's limit for any puzzle but the plain one. */
const MOST_VARIANT_CELLS = 4096;

/** The board editor that the solve page and the designer share. It shows the answer as the board is drawn. */
export class Editor {
  #board = /** @type {LightsOutElement} */ (document.createElement("lights-out"));
  #help = make("p", { class: "help", role: "status" });
  #fault = make("p", { class: "fault", role: "alert" });
  #switchActions = make(
    "div",
    { class: "actions" },
    button(["Done with this switch", "这个开关已完成"], () => this.#leaveSwitch()),
    button(["Remove this switch", "删除这个开关"], () => this.#removeSwitch()),
  );
  #rules = new RulesForm((puzzle) => this.#onChange(puzzle));
  /** @type {ParsedPuzzle} */
  #puzzle = { board: ["0"] };
  /** @type {Brush} */
  #brush = BRUSHES.lights;
  /** @type {Stroke | undefined} */
  #stroke;
  /** @type {import("../lib/element/internals.js").Editing} */
  #editing;
  #internals;
  #onChange;
  #ownSearch = new AbortController();
  /** The last estimate, since typing a clue asks again at every key. */
  #luck = { of: "", chance: 0 };

  /**
   * @param {(puzzle: ParsedPuzzle) => void} onChange Should call `show`, with this puzzle or another.
   * @param {(result: Result) => void} onResult What is known so far of the puzzle last shown.
   */
  constructor(onChange, onResult) {
    this.#onChange = onChange;
    this.#editing = {
      solves: true,
      onResult: (result) => this.#stroke || onResult(result),
      onStroke: (cell, isFirst) => this.#paint(cell, isFirst),
      onStrokeEnd: () => {
        this.#stroke = undefined;
        onChange(this.#puzzle);
      },
    };
    this.#internals = internalsOf(this.#board, this.#editing);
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
      button(["Clear", "清空"], () => setLights(() => 0)),
      button(["Invert", "反转"], () => setLights((digit) => (this.#puzzle.states ?? 2) - 1 - digit)),
      button(["Reset all", "全部重置"], () =>
        onChange({ board: this.#puzzle.board.map((row) => "0".repeat(row.length)) }),
      ),
    );
    this.rules = this.#rules.element;
    this.element = make(
      "div",
      { class: "editor" },
      make("fieldset", { class: "tools" }, say(make("legend", { class: "unseen" }), ["Tool", "工具"]), ...tools),
      this.#board,
      this.#help,
      this.#fault,
      this.#switchActions,
      this.actions,
    );
    this.element.onkeydown = ({ key }) => {
      if (key === "Escape" && this.#editing.selected) this.#leaveSwitch();
    };
  }

  /** For a button that hides itself, and would take the focus with it. */
  focus() {
    /** @type {HTMLElement | null | undefined} */ (
      this.#board.shadowRoot?.querySelector('[role=gridcell][tabindex="0"]')
    )?.focus();
  }

  get #cellCount() {
    return this.#puzzle.board.length * this.#puzzle.board[0].length;
  }

  /** @param {ParsedPuzzle} puzzle */
  show(puzzle) {
    this.#puzzle = puzzle;
    const { selected } = this.#editing;
    if (selected && !puzzle.wiring?.some(({ button }) => isSameCell(button, selected)))
      this.#editing.selected = undefined;
    const showsGoal = this.#brush === BRUSHES.goal;
    const isBusy = !!this.#stroke && this.#cellCount > MOST_SOLVED_WHILE_PAINTING;
    // A half-taught switch nearly always makes the board impossible, which is not yet worth saying.
    const hidesAnswer = showsGoal || !!this.#editing.selected;
    this.#editing.solves = !hidesAnswer && !isBusy;
    this.element.classList.toggle("is-wiring", !!this.#editing.selected);
    this.#board.puzzle = showsGoal ? { ...puzzle, board: goalRows(puzzle), goal: goalRows(puzzle) } : puzzle;
    this.#rules.show(puzzle);
    this.#switchActions.hidden = !this.#editing.selected;
    say(
      this.#help,
      this.#editing.selected
        ? ["Now mark each light that this switch changes.", "现在标出这个开关会改变的每一盏灯。"]
        : this.#brush.help,
    );

    // While the board hides the answer it does not search, but the page still needs the result.
    this.#ownSearch.abort();
    if (hidesAnswer && !this.#stroke) {
      this.#ownSearch = new AbortController();
      solve(puzzle, { signal: this.#ownSearch.signal }).then(this.#editing.onResult, () => {});
    }
  }

  /**
   * `parse` for a board that is to be drawn, with the numbers of the lines skipped as titles.
   * @param {string} text
   * @param {{ on?: string, states?: number }} [options]
   * @returns {Promise<[ParsedPuzzle, number[]]>}
   */
  async read(text, options = {}) {
    const { read, Board } = await this.#internals.loadEngine();
    const reading = read(text, options);
    Board.play(reading[0]).free();
    return reading;
  }

  /**
   * The share of players who would open the puzzle within 100 random presses.
   * @param {number} [pressLimit]
   */
  async chanceOfLuck(pressLimit) {
    const { Board } = await this.#internals.loadEngine();
    const of = JSON.stringify([this.#puzzle, pressLimit]);
    if (of !== this.#luck.of) {
      const board = Board.play(this.#puzzle);
      this.#luck = { of, chance: board.chanceOfLuck(pressLimit) };
      board.free();
    }
    return this.#luck.chance;
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isFirst
   */
  #paint(cell, isFirst) {
    const { selected } = this.#editing;
    const isHole = this.#puzzle.board[cell[0]][cell[1]] === "_";
    if (
      isFirst &&
      this.#cellCount > MOST_VARIANT_CELLS &&
      this.#brush !== BRUSHES.lights &&
      this.#brush !== BRUSHES.goal
    ) {
      say(this.#fault, ["This tool needs a board of at most 4,096 cells.", "这个工具只能用于不超过 4,096 格的灯板。"]);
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
    this.#editing.selected = cell;
    this.show(isNew ? { ...this.#puzzle, wiring: [...wiring, { button: cell, lights: [] }] } : this.#puzzle);
  }

  #leaveSwitch() {
    this.#select(undefined);
    this.focus();
  }

  #removeSwitch() {
    const wiring = this.#puzzle.wiring?.filter(({ button }) => `${button}` !== `${this.#editing.selected}`);
    this.#onChange(settled({ ...this.#puzzle, wiring }));
    this.focus();
  }
}
