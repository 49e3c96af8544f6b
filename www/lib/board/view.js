import { make } from "../dom.js";
import { CellGrid } from "./cell-grid.js";
import { Palette } from "./palette.js";

/** @import { Stage } from "../../generated/wasm.js" */
/** @import { Cell } from "../types.js" */
/** @import { Words } from "../words.js" */

/**
 * @typedef {object} Showing
 * @property {import("../engine/load.js").Engine} engine
 * @property {(stage: Stage) => void} fill Puts the board on the stage.
 * @property {Words} words
 * @property {string} theme
 * @property {boolean} [isFinished] No press is previewed.
 * @property {{ selected?: Cell }} [editing] Shows holes, and the wires of the selected switch.
 */

/** @typedef {{ rows: number, cols: number, width: number, height: number, hasDials: boolean, hasGoal: boolean }} Outline */

// In milliseconds.
const CHANGE_TIME = 180;
const WAVE_TIME = 900;

/** Any board on screen: its canvas, its animations, and the pointer and keys over it. It draws only on a change. */
export class BoardView {
  #canvas = make("canvas", { part: "canvas", "aria-hidden": "true" });
  #goal = make("canvas", { class: "goal-picture", "aria-hidden": "true" });
  #palette = new Palette();
  #grid;
  #resizes = new ResizeObserver(() => this.#redraw());
  #watching = new AbortController();
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Showing & { outline: Outline } | undefined} */
  #shown;
  /** @type {Cell | undefined} */
  #hovered;
  #changedAt = -Infinity;
  #wonAt = -Infinity;
  #frame = 0;

  /** @param {(cell: Cell, isByPointer: boolean) => void} onActivate */
  constructor(onActivate) {
    this.#grid = new CellGrid((cell) => onActivate(cell, false));
    this.board = make("div", { class: "board" }, this.#canvas, this.#grid.element);
    this.element = make(
      "div",
      { class: "stage" },
      make("div", { class: "pair" }, this.#goal, this.board),
      this.#palette.probes,
    );

    /** @param {MouseEvent} event */
    const cellOf = ({ target, clientX, clientY }) => this.#grid.cellOf(target) ?? this.cellAt([clientX, clientY]);
    this.board.onclick = (event) => {
      const cell = cellOf(event);
      if (!cell) return;
      this.#grid.moveTo(cell);
      // A click from assistive software has no pointer events before it, and a `detail` of 0.
      onActivate(cell, event.detail > 0);
    };
    this.board.onpointermove = (event) => event.pointerType === "touch" || this.#hover(cellOf(event));
    this.board.onpointerleave = this.board.onkeydown = () => this.#hover(undefined);
    for (const type of ["focusin", "focusout", "keydown", "transitionend"]) {
      this.element.addEventListener(type, () => this.#redraw());
    }
  }

  connect() {
    this.#resizes.observe(this.#canvas);
    this.#watching.abort();
    this.#watching = new AbortController();
    // This fires when the window moves to a screen of another pixel ratio, which changes no CSS size.
    const ratio = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.connect(), { signal: this.#watching.signal });
    this.#redraw();
  }

  disconnect() {
    this.#resizes.disconnect();
    this.#watching.abort();
  }

  /** @param {Showing} showing */
  show(showing) {
    const { engine, fill, words, theme } = showing;
    this.#stage ??= new engine.Stage();
    this.#stage.setTheme(theme);
    fill(this.#stage);
    /** @type {Outline} */
    const outline = this.#stage.outline();
    this.#shown = { ...showing, outline };
    const ratio = outline.width / outline.height;
    // A long, thin board has room for its goal at full size, cell beside cell.
    const goal = !outline.hasGoal ? 0 : ratio > 1.8 || ratio < 0.4 ? 1 : 0.5;
    for (const [name, value] of Object.entries({ ratio, goal, down: outline.height }))
      this.element.style.setProperty(`--${name}`, `${value}`);
    this.#goal.hidden = !goal;
    this.#grid.element.setAttribute("aria-label", words("board"));
    this.#grid.show(this.#stage, outline, (cell, facts) => describe(cell, facts, outline, words));
    this.#redraw();
  }

  focus() {
    this.#grid.moveTo(this.#grid.current);
  }

  /** @param {boolean} isWin */
  animate(isWin) {
    if (matchMedia("(prefers-reduced-motion:reduce)").matches) return;
    this.#changedAt = performance.now();
    this.#wonAt = isWin ? this.#changedAt : -Infinity;
  }

  /** @param {number[]} point In the viewport. @returns {Cell | undefined} */
  cellAt([x, y]) {
    const box = this.#canvas.getBoundingClientRect();
    return this.#stage?.cellAt((x - box.left) / box.width, (y - box.top) / box.height);
  }

  /** @param {Cell | undefined} cell */
  #hover(cell) {
    if (`${cell}` !== `${this.#hovered}`) this.#redraw();
    this.#hovered = cell;
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const stage = this.#stage;
    if (!stage || !this.#shown) return;
    const { engine, outline, isFinished, editing } = this.#shown;
    const change = Math.min(1, (performance.now() - this.#changedAt) / CHANGE_TIME);
    const wave = Math.min(1, (performance.now() - this.#wonAt) / WAVE_TIME);
    const focused = this.element.querySelector(":focus-visible") ? this.#grid.current : undefined;
    const preview = editing ? editing.selected : !isFinished && (this.#hovered ?? focused);
    this.#palette.paint(engine, this.#canvas, outline, (painter) =>
      stage.paint(painter, Uint16Array.from(preview || []), change, wave, !!editing),
    );
    this.#palette.paint(engine, this.#goal, outline, (painter) => stage.paintGoal(painter));
    if (Math.min(change, wave) < 1) this.#redraw();
  }
}

/**
 * What a screen reader says of a cell: all that the canvas shows.
 * @param {Cell} cell
 * @param {import("./cell-grid.js").Facts} facts
 * @param {Outline} outline
 * @param {Words} words
 */
function describe([row, col], { state, goal, isButton, mark, isFlagged }, { hasDials }, words) {
  /** @param {number} state */
  const name = (state) => (hasDials ? words("state", { state }) : words(state ? "on" : "off"));
  const facts = [
    state === undefined ? words(isButton ? "lever" : "hole") : name(state),
    state !== undefined && !isButton && words("fixed"),
    goal !== undefined && words("target", { state: name(goal) }),
    mark && words("mark", { count: mark, form: mark > 1 ? "other" : "once" }),
    isFlagged && words("flagged"),
  ];
  return `${words("place", { row: row + 1, col: col + 1 })}: ${facts.filter(Boolean).join(", ")}`;
}
