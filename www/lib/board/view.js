import { make } from "../dom.js";
import { CellGrid } from "./cell-grid.js";
import { Gallery } from "./gallery.js";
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
 * @property {import("../types.js").Art} [art]
 * @property {boolean} [isFinished] No press is previewed.
 * @property {{ selected?: Cell }} [editing] Shows holes, and the wires of the selected switch.
 */

/** @typedef {{ rows: number, cols: number, width: number, height: number, hasDials: boolean, countFrom: number, hasGoal: boolean, isPlaced: boolean, isHex: boolean, isHexagon: boolean }} Outline */

/** What `Stage.paint` says of the next frame. */
const [FLICKERING, CHANGING] = [1, 2];
/** A flame needs fewer frames than a press does. In milliseconds. */
const FLICKER_EVERY = 50;

const isMotionWanted = () => !matchMedia("(prefers-reduced-motion:reduce)").matches;

/** Any board on screen: its canvas, its animations, and the pointer and keys over it. It draws only what moves. */
export class BoardView {
  #canvas = make("canvas", { part: "canvas", "aria-hidden": "true" });
  #goal = make("canvas", { class: "goal-picture", "aria-hidden": "true" });
  #palette = new Palette();
  #grid;
  #resizes = new ResizeObserver(() => this.#redraw());
  #isInSight = false;
  #sightings = new IntersectionObserver((entries) => {
    this.#isInSight = entries[entries.length - 1].isIntersecting;
    if (this.#isInSight && this.#flicker) this.#redraw();
  });
  #gallery;
  #watching = new AbortController();
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Showing & { outline: Outline } | undefined} */
  #shown;
  /** @type {Cell | undefined} */
  #hovered;
  #changedAt = -Infinity;
  #isWin = false;
  /** The timer of the next frame of flames; 0 where there are none. */
  #flicker = 0;
  #frame = 0;
  /** Whether the backdrop is still to load, or has failed. */
  lacksBackdrop = false;

  /**
   * @param {(cell: Cell, isByPointer: boolean) => void} onActivate
   * @param {(error: Error) => void} [onPictureError]
   * @param {() => void} [onPictureNews] Called when a picture has loaded or failed, which may move the cells.
   */
  constructor(onActivate, onPictureError = () => {}, onPictureNews = () => {}) {
    this.#gallery = new Gallery(() => {
      if (this.#shown) this.show(this.#shown);
      onPictureNews();
    }, onPictureError);
    this.#grid = new CellGrid((cell) => onActivate(cell, false));
    this.board = make("div", { class: "board" }, this.#canvas, this.#grid.element);
    this.element = make(
      "div",
      { class: "stage" },
      make("div", { class: "pair" }, this.#goal, this.board),
      this.#palette.probes,
    );

    this.board.onclick = (event) => {
      const cell = this.#cellOf(event);
      if (!cell) return;
      this.#grid.moveTo(cell);
      // A click from assistive software has no pointer events before it, and a `detail` of 0.
      onActivate(cell, event.detail > 0);
    };
    this.board.onpointermove = (event) => event.pointerType === "touch" || this.#hover(this.#cellOf(event));
    this.board.onpointerleave = this.board.onkeydown = () => this.#hover(undefined);
    for (const type of ["focusin", "focusout", "keydown", "transitionend"]) {
      this.element.addEventListener(type, () => this.#redraw());
    }
  }

  connect() {
    this.#resizes.observe(this.#canvas);
    this.#sightings.observe(this.#canvas);
    this.#watching.abort();
    this.#watching = new AbortController();
    // This fires when the window moves to a screen of another pixel ratio, which changes no CSS size.
    const ratio = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.connect(), { signal: this.#watching.signal });
    this.#redraw();
  }

  disconnect() {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#isInSight = false;
    this.#watching.abort();
  }

  /** @param {Showing} showing */
  show(showing) {
    const { engine, fill, words, theme, art, editing } = showing;
    // A later script on the page may have brought another engine.
    if (!(this.#stage instanceof engine.Stage)) this.#stage = new engine.Stage();
    this.#dress(this.#stage, theme, art ?? {});
    fill(this.#stage);
    if (editing?.selected) this.#stage.select(...editing.selected);
    /** @type {Outline} */
    const outline = this.#stage.outline();
    this.#shown = { ...showing, outline };
    const ratio = outline.width / outline.height;
    // A long, thin board has room for its goal at full size, cell beside cell.
    const goal = !outline.hasGoal ? 0 : ratio > 1.8 || ratio < 0.4 ? 1 : art?.backdrop ? 0.7 : 0.5;
    for (const [name, value] of Object.entries({ ratio, goal, down: outline.height }))
      this.element.style.setProperty(`--${name}`, `${value}`);
    this.#goal.hidden = !goal;
    this.#grid.element.setAttribute("aria-label", words("board"));
    this.#grid.show(this.#stage, outline, (cell, facts, column) => {
      const place = words("place", { row: cell[0] + 1, col: column });
      return `${place}: ${describe(cell, facts, outline, words, editing?.selected)}`;
    });
    this.#redraw();
  }

  /** Lets go of the board, whose source may be gone. */
  clear() {
    this.#shown = undefined;
  }

  /**
   * @param {Stage} stage
   * @param {string} theme
   * @param {import("../types.js").Art} art
   */
  #dress(stage, theme, art) {
    const [backdrop, ...lights] = this.#gallery.want([art.backdrop, ...(art.lights ?? [])]);
    this.lacksBackdrop = !!art.backdrop && !backdrop;
    // Places on a backdrop of unknown shape might hide one another, so the grid stands in.
    const places = this.lacksBackdrop ? [] : (art.places ?? []);
    stage.dress(theme, backdrop, Float32Array.from(places.flatMap(({ cell, x, y, size }) => [...cell, x, y, size])));
    for (const [state, picture] of lights.entries()) if (picture) stage.dressState(state, picture);
    this.board.style.visibility = this.#gallery.isWaiting ? "hidden" : "";
  }

  /** Every cell that is drawn, with its left, top, width and height as fractions. @returns {import("./cell-grid.js").Listed[]} */
  get cells() {
    return this.#stage?.cells(0, 0, 0xffff) ?? [];
  }

  focus() {
    this.#grid.moveTo(this.#grid.current);
  }

  /** @param {boolean} isWin */
  animate(isWin) {
    if (isMotionWanted()) [this.#changedAt, this.#isWin] = [performance.now(), isWin];
  }

  /** @param {MouseEvent} event @returns {Cell | undefined} */
  #cellOf({ type, detail, target, clientX, clientY, offsetX, offsetY }) {
    const cell = this.#grid.cellOf(target);
    if (!this.#shown?.outline.isPlaced || (type === "click" && !detail)) return cell ?? this.cellAt([clientX, clientY]);
    // Placed lights may overlap, so the scene decides. Offsets hold under any CSS transform.
    const { offsetLeft, offsetTop } = /** @type {HTMLElement} */ (target);
    return (
      this.#stage?.cellAt(
        (offsetLeft + offsetX) / this.board.offsetWidth,
        (offsetTop + offsetY) / this.board.offsetHeight,
      ) ?? cell
    );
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
    const now = performance.now();
    const [age, time] = [now - this.#changedAt, isMotionWanted() ? now % 3_600_000 : 0].map((span) => span / 1000);
    let motion = 0;
    const focused = this.element.querySelector(":focus-visible") ? this.#grid.current : undefined;
    const preview = editing ? editing.selected : !isFinished && (this.#hovered ?? focused);
    this.#palette.paint(engine, this.#canvas, outline, (painter) => {
      motion = stage.paint(painter, Uint16Array.from(preview || []), age, this.#isWin, time, !!editing);
    });
    this.#palette.paint(engine, this.#goal, outline, (painter) => stage.paintGoal(painter));
    clearTimeout(this.#flicker);
    this.#flicker =
      motion === FLICKERING ? window.setTimeout(() => this.#isInSight && this.#redraw(), FLICKER_EVERY) : 0;
    if (motion === CHANGING) this.#redraw();
  }
}

/**
 * What a screen reader says of a cell: all that the canvas shows.
 * @param {Cell} cell
 * @param {import("./cell-grid.js").Facts} facts
 * @param {Outline} outline
 * @param {Words} words
 * @param {Cell} [selected] The switch being wired.
 */
function describe([row, col], { state, goal, isAny, step, isButton, mark, isFlagged }, outline, words, selected) {
  /** @param {number} state */
  const name = (state) =>
    outline.hasDials ? words("state", { state: state + outline.countFrom }) : words(state ? "on" : "off");
  const wire = step === undefined ? "unwired" : step === 1 ? "wired" : "wiredStep";
  const facts = [
    // With no goal picture beside it, a board that has such a cell is itself the goal.
    state === undefined ? words(isButton ? "lever" : "hole") : isAny && !outline.hasGoal ? words("any") : name(state),
    state !== undefined && !isButton && words("fixed"),
    outline.hasGoal &&
      state !== undefined &&
      words("target", { state: goal === undefined ? words("any") : name(goal) }),
    `${selected}` === `${row},${col}` && words("mark", { form: "selected" }),
    selected &&
      state !== undefined &&
      words("mark", { form: wire, step: Number(step) > 0 ? `+${step}` : `${step}`.replace("-", "−") }),
    mark && words("mark", { count: mark, form: mark > 1 ? "other" : "once" }),
    isFlagged && words("flagged"),
  ];
  return facts.filter(Boolean).join(", ");
}
