// In pixels.
const USUAL_FONT = 16;
const PHONE_WIDTH = 410;
const SMALL_PHONE_WIDTH = 330;
// The least width and height of a plate, in ems, with its words above the board and beside it.
const UPRIGHT = [27, 38];
const WIDE = [46, 28];

/**
 * Suits a plate to the room that its element has. A container query cannot, as it needs a height, and most elements
 * take theirs from the plate.
 * @param {HTMLElement} plate
 * @param {HTMLElement} host
 * @param {number} boardRatio The board's width over its height.
 */
export function fit({ style, classList }, host, boardRatio) {
  const { offsetWidth: width, offsetHeight: height } = host;
  // Where the plate sets the height, larger words would only make a larger element.
  style.minHeight = `${2 * height}px`;
  const isGiven = host.offsetHeight === height;
  style.minHeight = "";
  const isWide = isGiven && width >= PHONE_WIDTH && width / height >= Math.max(1.3, 1.1 * boardRatio);
  const [across, down] = isWide ? WIDE : UPRIGHT;
  style.fontSize = isGiven ? `${Math.max(USUAL_FONT, Math.min(width / across, height / down))}px` : "";
  classList.toggle("given", isGiven);
  classList.toggle("wide", isWide);
  classList.toggle("narrow", isWide || width < PHONE_WIDTH);
  classList.toggle("cramped", isWide || width < SMALL_PHONE_WIDTH);
}
