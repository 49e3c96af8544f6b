import { make } from "../dom.js";

/** @import { Stage } from "../../generated/wasm.js" */
/** @import { Cell } from "../types.js" */

/** @typedef {{ state?: number, goal?: number, isButton: boolean, mark: number, isFlagged: boolean }} Facts */
/** @typedef {(cell: Cell, facts: Facts) => string} Describe */

/** Past this many a side, only the cells near the focus are in the DOM. */
const MOST_LISTED = 32;
const NEAR = 4;

/** The cells that lie over the canvas, for the keyboard, screen readers and the browser's own hit testing. */
export class CellGrid {
  element = make("div", { role: "grid" });
  /** The cell that takes the focus. @type {Cell} */
  current = [0, 0];
  #size = [0, 0];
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
      if (cell && Math.max(...this.#size) <= MOST_LISTED) this.moveTo(cell);
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey) return;
      const [row, col] = this.current;
      /** @type {Record<string, Cell>} */
      const moves = {
        ArrowUp: [row - 1, col],
        ArrowDown: [row + 1, col],
        ArrowLeft: [row, col - 1],
        ArrowRight: [row, col + 1],
        PageUp: [row - 10, col],
        PageDown: [row + 10, col],
        Home: [event.ctrlKey ? 0 : row, 0],
        End: [event.ctrlKey ? Infinity : row, Infinity],
      };
      if (moves[event.key]) this.moveTo(moves[event.key]);
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) onActivate(this.current);
      event.preventDefault();
    });
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return this.#cells.get(target);
  }

  /**
   * @param {Stage} stage
   * @param {{ rows: number, cols: number }} size
   * @param {Describe} describe
   */
  show(stage, { rows, cols }, describe) {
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
    this.current = [row, col];
    /** @type {{ cell: Cell, bounds: number[], facts: Facts }[]} */
    const listed = stage.cells(row, col, Math.max(...this.#size) > MOST_LISTED ? NEAR : MOST_LISTED);
    this.#arrange(listed);
    for (const [index, element] of /** @type {HTMLElement[]} */ ([...this.#cells.keys()]).entries()) {
      const { cell, facts } = listed[index];
      const [label, isCurrent] = [describe(cell, facts), cell[0] === row && cell[1] === col];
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
