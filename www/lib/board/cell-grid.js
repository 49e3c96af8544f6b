import { make } from "../dom.js";
import { spanOf } from "./hexagon.js";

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
/** @typedef {(cell: Cell, facts: Facts, column: number) => string} Describe */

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
  #outline = { rows: 0, cols: 0, isPlaced: false, isHex: false, isHexagon: false };
  /** Where the last arrow up or down led, and how far across the board that run of arrows began. */
  #plumbLine = { at: "", x: 0 };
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
      const target = this.#outline.isPlaced ? this.#placedMove(event) : this.#gridMove(event);
      if (target) this.moveTo(target);
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) onActivate(this.current);
      event.preventDefault();
    });
  }

  get #listsAll() {
    const { rows, cols, isPlaced } = this.#outline;
    return isPlaced || Math.max(rows, cols) <= MOST_LISTED;
  }

  /** The first and last column of a row. @param {number} row */
  #span(row) {
    const { rows, cols, isHexagon } = this.#outline;
    return isHexagon ? spanOf(rows, row) : [0, cols - 1];
  }

  /** A cell's column as the eye counts it, from 1. @param {Cell} cell */
  #column([row, col]) {
    return col - this.#span(row)[0] + 1;
  }

  /** The nearest cell that is on the board. @param {Cell} cell @returns {Cell} */
  #within(cell) {
    const row = Math.max(0, Math.min(cell[0], this.#outline.rows - 1));
    const [first, last] = this.#span(row);
    return [row, Math.max(first, Math.min(cell[1], last))];
  }

  /** Staggered rows have no cell straight above, so a run of moves keeps near the line that it began on. @param {number} down */
  #plumbMove(down) {
    const [[row, col], lean] = [this.current, this.#outline.isHex ? 0.5 : 0];
    const x = this.#plumbLine.at === `${this.current}` ? this.#plumbLine.x : col - lean * row;
    const [to] = this.#within([row + down, col]);
    const cell = this.#within([to, Math.floor(x + lean * to)]);
    this.#plumbLine = { at: `${cell}`, x };
    return cell;
  }

  /** @param {KeyboardEvent} event @returns {Cell | undefined} */
  #gridMove({ key, ctrlKey }) {
    const [[row, col], arrow] = [this.current, ARROWS[key]];
    const down = arrow?.[0] ?? { PageUp: -10, PageDown: 10 }[key];
    if (down) return this.#plumbMove(down);
    /** @type {Record<string, Cell>} */
    const moves = {
      Home: [ctrlKey ? 0 : row, 0],
      End: [ctrlKey ? Infinity : row, Infinity],
    };
    return arrow ? [row, col + arrow[1]] : moves[key];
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
   * @param {import("./view.js").Outline} outline
   * @param {Describe} describe
   */
  show(stage, outline, describe) {
    this.#outline = outline;
    this.#shown = { stage, describe };
    this.element.setAttribute("aria-rowcount", `${outline.rows}`);
    this.element.setAttribute("aria-colcount", `${outline.cols}`);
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
    const [row, col] = this.#within(wanted);
    /** @type {Listed[]} */
    const listed = stage.cells(row, col, this.#listsAll ? 0xffff : NEAR);
    // Among placed lights, a hole is nowhere.
    this.current = (listed.find(({ cell }) => cell[0] === row && cell[1] === col) ?? listed[0]).cell;
    if (this.#plumbLine.at !== `${this.current}`) this.#plumbLine.at = "";
    this.#arrange(listed);
    for (const [index, element] of /** @type {HTMLElement[]} */ ([...this.#cells.keys()]).entries()) {
      const { cell, facts } = listed[index];
      const [label, isCurrent] = [describe(cell, facts, this.#column(cell)), cell === this.current];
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
      const element = rows[cell[0]].appendChild(make("div", { role: "gridcell", "aria-colindex": this.#column(cell) }));
      const [left, top, width, height] = bounds.map((fraction) => `${fraction * 100}%`);
      Object.assign(element.style, { left, top, width, height });
      this.#cells.set(element, cell);
    }
    this.element.replaceChildren(...rows.flat());
  }
}
