import { make } from "../dom.js";
import { CellGrid } from "./cell-grid.js";
import { Palette } from "./palette.js";

/** @import { Cell } from "../types.js" */
/** @import { Scene } from "./panel.js" */

// In milliseconds.
const CHANGE_TIME = 180;
const WAVE_TIME = 900;

/** The board on screen: its canvas, its animations, and the pointer and keys over it. It draws only on a change. */
export class BoardView {
  goalCanvas = make("canvas", { class: "goal-picture", "aria-hidden": "true" });
  #canvas = make("canvas", { part: "canvas", "aria-hidden": "true" });
  #palette = new Palette();
  #grid;
  #resizes = new ResizeObserver(() => this.#redraw());
  #watching = new AbortController();
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Cell | undefined} */
  #hovered;
  /** The last point of a drag in the editor. @type {number[] | undefined} */
  #dragged;
  #changedAt = -Infinity;
  #wonAt = -Infinity;
  #frame = 0;

  /** @param {(cell: Cell) => void} onPress */
  constructor(onPress) {
    /** @param {Cell} cell */
    const activate = (cell) => {
      const editing = this.#scene?.editing;
      if (!editing) return onPress(cell);
      editing.onStroke(cell, true);
      editing.onStrokeEnd();
    };
    this.#grid = new CellGrid(activate);
    const board = make("div", { class: "board" }, this.#canvas, this.#grid.element);
    this.element = make("div", { class: "stage" }, board, this.#palette.probes);

    let wasDrag = false;
    board.onclick = (event) => {
      const cell = this.#grid.cellOf(event.target) ?? this.#cellAt([event.clientX, event.clientY]);
      // A click from assistive software has no pointer events before it, and a `detail` of 0.
      if (!cell || (wasDrag && event.detail)) return;
      this.#grid.moveTo(cell);
      activate(cell);
    };
    board.onpointerdown = (event) => {
      wasDrag = !!this.#scene?.editing && event.button === 0;
      const cell = wasDrag && this.#cellAt([event.clientX, event.clientY]);
      if (!cell) return;
      board.setPointerCapture(event.pointerId);
      this.#dragged = [event.clientX, event.clientY];
      this.#scene?.editing?.onStroke(cell, true);
    };
    board.onpointermove = ({ target, clientX, clientY, pointerType }) => {
      if (this.#dragged) this.#dragTo([clientX, clientY], this.#dragged);
      else if (pointerType !== "touch") this.#hover(this.#grid.cellOf(target) ?? this.#cellAt([clientX, clientY]));
    };
    board.onpointerup = board.onpointercancel = () => {
      if (this.#dragged) this.#scene?.editing?.onStrokeEnd();
      this.#dragged = undefined;
    };
    board.onpointerleave = () => this.#hover(undefined);
    board.onkeydown = () => this.#hover(undefined);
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

  /** @param {Scene | undefined} scene */
  show(scene) {
    this.#scene = scene;
    if (!scene) return;
    const { engine, session, text } = scene;
    const { lights } = session.status;
    const layout = { rows: lights.length, cols: lights[0].length, margin: engine.Board.margin() };
    for (const [name, value] of Object.entries(layout)) this.element.style.setProperty(`--${name}`, `${value}`);
    this.#grid.element.setAttribute("aria-label", text.board);
    this.#grid.show(lights, (cell) => describeCell(scene, cell));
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

  /** @param {number[]} point @returns {Cell | undefined} */
  #cellAt([x, y]) {
    const box = this.#canvas.getBoundingClientRect();
    return this.#scene?.session.board.cellAt((x - box.left) / box.width, (y - box.top) / box.height);
  }

  /**
   * A quick drag reports few points, so the cells between them are visited too.
   * @param {number[]} to
   * @param {number[]} from
   */
  #dragTo(to, from) {
    this.#dragged = to;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 2);
    const cells = Array.from({ length: steps }, (_, step) =>
      this.#cellAt(from.map((start, axis) => start + ((to[axis] - start) * (step + 1)) / steps)),
    );
    for (const cell of cells) if (cell) this.#scene?.editing?.onStroke(cell, false);
  }

  /** @param {Cell | undefined} cell */
  #hover(cell) {
    if (`${cell}` !== `${this.#hovered}`) this.#redraw();
    this.#hovered = cell;
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#scene) this.#draw(this.#scene);
    });
  }

  /** @param {Scene} scene */
  #draw({ engine, session: { board, status }, theme, editing }) {
    const change = Math.min(1, (performance.now() - this.#changedAt) / CHANGE_TIME);
    const wave = Math.min(1, (performance.now() - this.#wonAt) / WAVE_TIME);
    const focused = this.element.querySelector(":focus-visible") ? this.#grid.current : undefined;
    const preview = Uint16Array.from((editing ? editing.selected : (this.#hovered ?? focused)) ?? []);
    this.#palette.paint(engine, this.#canvas, status.lights, theme, (painter) =>
      board.paint(painter, preview, change, wave, !!editing),
    );
    this.#palette.paint(engine, this.goalCanvas, status.lights, theme, (painter) => board.paintGoal(painter));
    if (Math.min(change, wave) < 1) this.#redraw();
  }
}

/**
 * What a screen reader says of a cell: all that the canvas shows.
 * @param {Scene} scene
 * @param {Cell} cell
 * @returns {[label: string, isButton: boolean]}
 */
function describeCell({ session: { board, puzzle, status }, text, editing }, [row, col]) {
  const { lights, outcome, hint, showsAnswer } = status;
  const state = lights[row][col];
  const isButton = board.isButton(row, col);
  /** @param {string} digit */
  const name = (digit) => (puzzle.states ? digit : text.states[+digit]);
  const times = showsAnswer && "presses" in outcome ? +outcome.presses[row][col] : +(`${hint}` === `${row},${col}`);
  const facts = [
    state === "_" ? (isButton ? text.lever : text.hole) : name(state),
    state !== "_" && !isButton && text.lamp,
    state !== "_" && Array.isArray(puzzle.goal) && `${text.target} ${name(puzzle.goal[row][col])}`,
    times && text.mark(times),
    "nearest" in outcome && outcome.nearest[row][col] !== state && text.flagged,
  ];
  return [`${text.place(row + 1, col + 1)}: ${facts.filter(Boolean).join(", ")}`, isButton || !!editing];
}
