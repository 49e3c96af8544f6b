import { make } from "../../lib/dom.js";
import { makeHandle } from "../shared/handle.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { marks, spotsOf } from "./picture-marks.js";

/** @import { Cell, ParsedPuzzle, Result } from "../../lib/types.js" */
/** @typedef {[x: number, y: number]} Point In the picture's pixels. */

const CORNERS = /** @type {const} */ (["topLeft", "topRight", "bottomRight", "bottomLeft"]);
/** Room around what is in view, for a handle at its edge. A share of the longer side. */
const MARGIN = 0.07;

/** The user's picture, with a handle on each corner of the board and the reading drawn over it. */
export class PictureView {
  #window = byId("div", "picture-window");
  #sheet = byId("div", "picture-sheet");
  #zoom = byId("button", "zoom");
  #layer = make("div", { class: "marks" });
  #handles;
  #size = [1, 1];
  #isZoomed = false;
  /** @type {Point[]} */
  #corners = [];
  /** @type {Point[][] | undefined} */
  #mesh;

  /**
   * @param {(index: number, point: Point) => void} onMove
   * @param {(cell: Cell) => void} onTap
   */
  constructor(onMove, onTap) {
    this.#handles = CORNERS.map((form, index) =>
      makeHandle(
        say(make("span", { class: "unseen" }), (words) => words("corner", { form })),
        "corner-help",
        {
          place: () => this.#corners[index],
          onShift: (start, { x = 0, y = 0 }) => {
            const moved = [x, y].map((by, axis) => start[axis] + by * this.#size[axis]);
            onMove(index, /** @type {Point} */ (moved.map((at, axis) => Math.max(0, Math.min(at, this.#size[axis])))));
          },
          onEnd: () => this.#frame(),
        },
      ),
    );
    this.#layer.onclick = ({ target, clientX, clientY }) => {
      if (!this.#mesh || !(target instanceof SVGPolygonElement)) return;
      const { left, top, width } = this.#sheet.getBoundingClientRect();
      const [x, y] = [clientX - left, clientY - top].map((at) => (at * this.#size[0]) / width);
      const distance = (/** @type {{ centre: Point }} */ { centre }) => Math.hypot(centre[0] - x, centre[1] - y);
      onTap(spotsOf(this.#mesh).reduce((best, spot) => (distance(spot) < distance(best) ? spot : best)).cell);
    };
    this.#zoom.onclick = () => {
      this.#isZoomed = !this.#isZoomed;
      this.#frame();
    };
  }

  /** @param {HTMLCanvasElement} canvas */
  open(canvas) {
    [this.#size, this.#isZoomed] = [[canvas.width, canvas.height], false];
    canvas.ariaHidden = "true";
    this.#sheet.replaceChildren(canvas, this.#layer, ...this.#handles);
    this.#frame();
  }

  /**
   * @param {Point[]} corners
   * @param {Point[][] | undefined} mesh
   * @param {ParsedPuzzle} puzzle
   * @param {Result | undefined} result
   */
  show(corners, mesh, puzzle, result) {
    [this.#corners, this.#mesh] = [corners, mesh];
    for (const [index, { style }] of this.#handles.entries())
      [style.left, style.top] = corners[index].map((at, axis) => `${(at / this.#size[axis]) * 100}%`);
    this.#layer.replaceChildren(marks(this.#size, corners, mesh, puzzle, result));
  }

  /** Fits the window to the whole picture, or to the board. */
  #frame() {
    const points = this.#isZoomed ? this.#corners : [[0, 0], this.#size];
    const [least, most] = [Math.min, Math.max].map((pick) =>
      [0, 1].map((axis) => pick(...points.map((at) => at[axis]))),
    );
    const margin = MARGIN * Math.max(most[0] - least[0], most[1] - least[1], 1);
    const [width, height] = most.map((at, axis) => at - least[axis] + 2 * margin);
    this.#window.style.setProperty("--ratio", `${width / height}`);
    Object.assign(this.#sheet.style, {
      left: `${((margin - least[0]) / width) * 100}%`,
      top: `${((margin - least[1]) / height) * 100}%`,
      width: `${(this.#size[0] / width) * 100}%`,
      height: `${(this.#size[1] / height) * 100}%`,
    });
    say(this.#zoom, this.#isZoomed ? "wholePicture" : "zoomToBoard");
  }
}
