import { meshed } from "../../lib/board/gears.js";
import { make } from "../../lib/dom.js";
import { say } from "./language.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Cell, ParsedPuzzle } from "../../lib/types.js" */
/** @typedef {{ name: import("./language.js").Phrase, minimum: number, puzzle: ParsedPuzzle }} Preset */

/** @type {(lever: number, lamps: number[]) => { button: Cell, lights: Cell[] }} */
const wire = (lever, lamps) => ({ button: [1, lever], lights: lamps.map((lamp) => [0, lamp]) });

/** Each board gives the shape, and is also the picture: it shows what a press reaches. @type {Preset[]} */
export const PRESETS = [
  { name: "presetClassic", minimum: 5, puzzle: { board: ["00000", "00100", "01110", "00100", "00000"] } },
  { name: "presetWrapping", minimum: 4, puzzle: { board: ["0100", "0000", "0100", "1110"], wrap: true } },
  {
    name: "presetThreeStates",
    minimum: 5,
    puzzle: { board: ["01000", "11200", "02110", "00100", "00000"], states: 3 },
  },
  { name: "presetRing", minimum: 4, puzzle: { board: ["111", "0_0", "000"] } },
  {
    name: "presetLines",
    minimum: 4,
    puzzle: { board: ["0100", "1111", "0100", "0100"], rule: "lines" },
  },
  { name: "presetDials", minimum: 4, puzzle: { board: ["0312"], states: 4, goal: "same" } },
  {
    name: "presetLevers",
    minimum: 3,
    puzzle: {
      board: ["10110", "_____"],
      goal: "on",
      wiring: [wire(0, [0, 1, 3]), wire(1, [1, 2]), wire(3, [0, 2, 4]), wire(4, [2, 3, 4])],
    },
  },
  { name: "presetGears", minimum: 4, puzzle: { ...meshed(["3130"]), states: 4 } },
  {
    name: "presetHexagon",
    minimum: 5,
    puzzle: { board: ["0000___", "00000__", "001100_", "0011100", "_001100", "__00000", "___0000"], rule: "hex" },
  },
];

/** A puzzle's shape and rules, without its lights. @param {ParsedPuzzle} puzzle */
const outlineOf = ({ board, states, rule, wrap, goal, fixed, wiring }) =>
  JSON.stringify([board.join().replace(/\d/g, "0"), states, rule, wrap, goal, fixed, wiring]);

/**
 * Fills `container` with a button for each preset, and returns a function that marks the one in use.
 * @param {HTMLElement} container
 * @param {(preset: Preset) => void} onPick
 */
export function presetPicker(container, onPick) {
  const buttons = PRESETS.map((preset) => {
    const element = make("button", { type: "button" }, thumbnail(preset.puzzle), say(make("span"), preset.name));
    element.onclick = () => onPick(preset);
    return container.appendChild(element);
  });
  return (/** @type {ParsedPuzzle} */ puzzle) => {
    for (const [index, element] of buttons.entries())
      element.ariaPressed = `${outlineOf(PRESETS[index].puzzle) === outlineOf(puzzle)}`;
  };
}
