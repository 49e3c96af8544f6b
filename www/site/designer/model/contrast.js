// Which of a lock's colours cannot be read on one another.

/** @typedef {number[]} Colour Red, green, blue and opacity, each to 255. */

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. @type {(ink: Colour, ground: Colour) => number} */
export function contrast(ink, ground) {
  const seen = ground.map((byte, at) => byte + ((ink[at] - byte) * ink[3]) / 255);
  const levels = [seen, ground].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** WCAG's least for text. A lit light differs by its shape too, and needs less. */
const [FOR_WORDS, FOR_LIGHTS] = [4.5, 1.5];

/**
 * @param {(name: string) => Colour} shown By the names in the element's colours.css.
 * @param {string} theme
 * @param {import("../../../lib/types.js").Art} art
 * @returns {("words" | "clue" | "lights")[]}
 */
export function unreadable(shown, theme, { lights, backdrop }) {
  /** What shows through a ground is not known here. @type {(ink: string, ground: string, least: number) => boolean} */
  const isFaint = (ink, ground, least) => shown(ground)[3] === 255 && contrast(shown(ink), shown(ground)) < least;
  // A flame stands on the plate, and not where an unlit light would be.
  const areAlike =
    theme === "candles" ? !backdrop && isFaint("on", "plate", FOR_LIGHTS) : isFaint("on", "off", FOR_LIGHTS);
  const faults = {
    words: isFaint("text", "plate", FOR_WORDS),
    clue: isFaint("script", "sheet", FOR_WORDS),
    lights: areAlike && !lights?.some(Boolean),
  };
  return /** @type {(keyof typeof faults)[]} */ (Object.keys(faults)).filter((pair) => faults[pair]);
}
