/** In pixels. */
const [USUAL_FONT, PHONE_WIDTH] = [16, 410];
/** The least width and height of a plate, in ems, with its words above the board and beside it. */
const [UPRIGHT, WIDE] = [
  [27, 38],
  [46, 28],
];

/**
 * Suits a plate to the room that its element has. A container query cannot, as it needs a height, and most elements
 * take theirs from the plate.
 */
export class Fit {
  #host;
  #plate;
  #boardRatio;
  #onResize;
  /** Changing the plate within the observer's call would be reported to the page as an error. */
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#followResize()));
  #size = "";

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} plate
   * @param {() => number} boardRatio The board's width over its height.
   * @param {() => void} onResize
   */
  constructor(host, plate, boardRatio, onResize) {
    this.#host = host;
    this.#plate = plate;
    this.#boardRatio = boardRatio;
    this.#onResize = onResize;
  }

  connect() {
    this.#resizes.observe(this.#host);
  }

  disconnect() {
    this.#resizes.disconnect();
  }

  update() {
    const { style, classList } = this.#plate;
    const { offsetWidth: width, offsetHeight: height } = this.#host;
    // Where the plate sets the height, larger words would only make a larger element.
    style.minHeight = `${2 * height}px`;
    const isGiven = this.#host.offsetHeight === height;
    style.minHeight = "";
    const isWide = isGiven && width >= PHONE_WIDTH && width / height >= Math.max(1.3, 1.1 * this.#boardRatio());
    const [across, down] = isWide ? WIDE : UPRIGHT;
    style.fontSize = isGiven ? `${Math.max(USUAL_FONT, Math.min(width / across, height / down))}px` : "";
    classList.toggle("wide", isWide);
    classList.toggle("narrow", isWide || width < PHONE_WIDTH);
    this.#size = this.#measure();
  }

  #measure() {
    return `${this.#host.offsetWidth} ${this.#host.offsetHeight}`;
  }

  #followResize() {
    if (this.#measure() === this.#size) return;
    this.#onResize();
    this.update();
  }
}
