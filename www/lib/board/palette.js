import { make } from "../dom.js";

/** @import { Painter } from "../../generated/wasm.js" */
/** @import { Engine } from "../engine/load.js" */

/** In the order of `Ink` in src/scene/shape.rs. */
export const INKS = "on off mid rim symbol mark preview warning success label label-background wall".split(" ");
const MOST_PIXELS = 4096;

/** Turns the CSS colour properties into colours for the painter. */
export class Palette {
  /** The browser resolves each colour on a probe, and a transition there reports any change to it. */
  probes = make("div", { class: "probes" });

  constructor() {
    for (const ink of INKS) this.probes.appendChild(make("i")).style.color = `var(--${ink})`;
  }

  /**
   * Fits a canvas to its size on screen, measured now, and lends a painter for it.
   * @param {Engine} engine
   * @param {HTMLCanvasElement} canvas
   * @param {{ width: number, height: number }} shape In cells.
   * @param {(painter: Painter) => void} paint
   */
  paint(engine, canvas, { width: across, height: down }, paint) {
    // The bounding box includes any CSS transform, so an enlarged element stays sharp.
    const width = Math.max(canvas.clientWidth, canvas.getBoundingClientRect().width);
    const context = canvas.getContext("2d");
    if (!width || !context) return;
    const scale = Math.min((width * devicePixelRatio) / across, MOST_PIXELS / Math.max(across, down));
    const size = [Math.round(scale * across), Math.round(scale * down)];
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    const colours = [...this.probes.children].map((probe) => getComputedStyle(probe).color);
    const { fontFamily } = getComputedStyle(canvas);
    const painter = new engine.Painter(context, colours.join("\n"), fontFamily, scale, width / across);
    paint(painter);
    painter.free();
  }
}
