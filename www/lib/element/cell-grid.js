import { make } from "../dom.js";

/** @import { Cell } from "../types.js" */

/** Past this many a side, only the cells near the focus are in the DOM. */
const MOST_LISTED = 32;
const NEAR = 4;

/** The cells that lie over the canvas, for the keyboard, screen readers and the browser's own hit testing. */
export class CellGrid {
  element = make("div", { role: "grid" });
  /** The cell that takes the focus. @type {Cell} */
  current = [0, 0];
  #size = [0, 0];
  /** The rows and columns that are in the DOM. */
  #window = "";
  /** @type {Map<EventTarget | null, Cell>} */
  #cells = new Map();
  /** @type {(cell: Cell) => [label: string, isButton: boolean]} */
  #describe = () => ["", false];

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
   * @param {string[]} rows
   * @param {(cell: Cell) => [label: string, isButton: boolean]} describe
   */
  show(rows, describe) {
    this.#size = [rows.length, rows[0].length];
    this.#describe = describe;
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
    const [rows, cols] = this.#size;
    const [row, col] = wanted.map((at, axis) => Math.max(0, Math.min(at, this.#size[axis] - 1)));
    this.current = [row, col];
    const reach = Math.max(rows, cols) > MOST_LISTED ? NEAR : MOST_LISTED;
    const [top, left] = [Math.max(0, row - reach), Math.max(0, col - reach)];
    const [bottom, right] = [Math.min(rows, row + reach + 1), Math.min(cols, col + reach + 1)];
    const window = `${[rows, cols, top, left, bottom, right]}`;
    if (window !== this.#window) {
      this.#window = window;
      this.#cells.clear();
      this.element.replaceChildren();
      this.element.setAttribute("aria-rowcount", `${rows}`);
      this.element.setAttribute("aria-colcount", `${cols}`);
      for (let y = top; y < bottom; y++) {
        const line = this.element.appendChild(make("div", { role: "row", "aria-rowindex": y + 1 }));
        line.style.setProperty("--row", `${y}`);
        for (let x = left; x < right; x++) {
          const element = line.appendChild(make("div", { role: "gridcell", "aria-colindex": x + 1 }));
          element.style.setProperty("--col", `${x}`);
          this.#cells.set(element, [y, x]);
        }
      }
    }
    for (const [element, cell] of /** @type {Map<HTMLElement, Cell>} */ (this.#cells)) {
      const [label, isButton] = this.#describe(cell);
      const isCurrent = cell[0] === row && cell[1] === col;
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
      element.classList.toggle("button", isButton);
      element.tabIndex = isCurrent ? 0 : -1;
      if (isCurrent && focuses) element.focus();
    }
  }
}
