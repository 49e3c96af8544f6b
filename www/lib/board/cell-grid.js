import { make } from "../dom.js";

/** @import { Stage } from "../../generated/wasm.js" */
/** @import { Cell } from "../types.js" */

/**
 * @typedef {object} Facts
 * @property {number} [state]
 * @property {number} [goal]
 * @property {boolean} isAny It may end in any state.
 * @property {number} [step] Of its wire from the selected switch.
 * @property {boolean} isButton
 * @property {number} mark
 * @property {boolean} isFlagged
 */
/** @typedef {{ cell: Cell, bounds: number[], facts: Facts }} Listed */
/** @typedef {(cell: Cell, facts: Facts) => string} Describe */

/** Past this many a side, only the cells near the focus are in the DOM. */
const MOST_LISTED = 32;
const NEAR = 4;
/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cells that lie over the canvas, for the keyboard, screen readers and the browser's own hit testing. */
export class CellGrid {
  element = make("div", { role: "grid" });
  /** The cell that takes the focus. @type {Cell} */
  current = [0, 0];
  #size = [0, 0];
  #isPlaced = false;
  /** Which cells are in the DOM, and where. */
  #arrangement = "";
  /** @type {Map<EventTarget | null, Cell>} */
  #cells = new Map();
  /** @type {{ stage: Stage, describe: Describe } | undefined} */
  #shown;

  /** @param {(cell: Cell) => void} onActivate */
  constructor(onActivate) {
    this.element.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOf(target);
      // A screen reader can move the focus by itself. Rebuilding in the midst of a click would lose the click.
      if (cell && this.#listsAll) this.moveTo(cell);
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey) return;
      const target = this.#isPlaced ? this.#placedMove(event) : this.#gridMove(event);
      if (target) this.moveTo(target);
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) onActivate(this.current);
      event.preventDefault();
    });
  }

  get #listsAll() {
    return this.#isPlaced || Math.max(...this.#size) <= MOST_LISTED;
  }

  /** @param {KeyboardEvent} event @returns {Cell | undefined} */
  #gridMove({ key, ctrlKey }) {
    const [[row, col], arrow] = [this.current, ARROWS[key]];
    /** @type {Record<string, Cell>} */
    const moves = {
      PageUp: [row - 10, col],
      PageDown: [row + 10, col],
      Home: [ctrlKey ? 0 : row, 0],
      End: [ctrlKey ? Infinity : row, Infinity],
    };
    return arrow ? [row + arrow[0], col + arrow[1]] : moves[key];
  }

  /** Arrows go by the eye. The other keys go in reading order, which reaches every light. @param {KeyboardEvent} event @returns {Cell | undefined} */
  #placedMove({ key }) {
    if (ARROWS[key]) return this.#shown?.stage.neighbour(...this.current, ...ARROWS[key]) ?? this.current;
    const cells = [...this.#cells.values()];
    const index = cells.findIndex((cell) => `${cell}` === `${this.current}`);
    const wanted = { PageUp: index - 1, PageDown: index + 1, Home: 0, End: cells.length - 1 }[key];
    return wanted === undefined ? undefined : (cells[wanted] ?? this.current);
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return this.#cells.get(target);
  }

  /**
   * @param {Stage} stage
   * @param {{ rows: number, cols: number, isPlaced: boolean }} outline
   * @param {Describe} describe
   */
  show(stage, { rows, cols, isPlaced }, describe) {
    this.#isPlaced = isPlaced;
    this.#shown = { stage, describe };
    this.#size = [rows, cols];
    this.element.setAttribute("aria-rowcount", `${rows}`);
    this.element.setAttribute("aria-colcount", `${cols}`);
    this.#render(this.current, this.element.matches(":focus-within"));
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    this.#render(cell, true);
  }

  /**
   * @param {Cell} wanted
   * @param {boolean} focuses
   */
  #render(wanted, focuses) {
    if (!this.#shown) return;
    const { stage, describe } = this.#shown;
    const [row, col] = wanted.map((at, axis) => Math.max(0, Math.min(at, this.#size[axis] - 1)));
    /** @type {Listed[]} */
    const listed = stage.cells(row, col, this.#listsAll ? 0xffff : NEAR);
    // Among placed lights, a hole is nowhere.
    this.current = (listed.find(({ cell }) => cell[0] === row && cell[1] === col) ?? listed[0]).cell;
    this.#arrange(listed);
    for (const [index, element] of /** @type {HTMLElement[]} */ ([...this.#cells.keys()]).entries()) {
      const { cell, facts } = listed[index];
      const [label, isCurrent] = [describe(cell, facts), cell === this.current];
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
      element.classList.toggle("button", facts.isButton);
      element.tabIndex = isCurrent ? 0 : -1;
      if (isCurrent && focuses) element.focus();
    }
  }

  /** @param {{ cell: Cell, bounds: number[] }[]} listed */
  #arrange(listed) {
    const arrangement = `${listed.map(({ cell, bounds }) => [cell, bounds])}`;
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    this.#cells.clear();
    /** @type {HTMLElement[]} */
    const rows = [];
    for (const { cell, bounds } of listed) {
      rows[cell[0]] ??= make("div", { role: "row", "aria-rowindex": cell[0] + 1 });
      const element = rows[cell[0]].appendChild(make("div", { role: "gridcell", "aria-colindex": cell[1] + 1 }));
      const [left, top, width, height] = bounds.map((fraction) => `${fraction * 100}%`);
      Object.assign(element.style, { left, top, width, height });
      this.#cells.set(element, cell);
    }
    this.element.replaceChildren(...rows.flat());
  }
}
