import { cellsOf } from "./cells.js";

/** @import { Light, ParsedPuzzle } from "../types.js" */

/** The wiring of gears that mesh: each turns forwards, and those at its sides backwards. @param {string[]} board */
export function meshed(board) {
  /** @type {ParsedPuzzle["wiring"]} */
  const wiring = cellsOf(board, /\d/g).map(([row, col]) => {
    /** @type {Light[]} */
    const near = [
      [row - 1, col, -1],
      [row, col - 1, -1],
      [row, col],
      [row, col + 1, -1],
      [row + 1, col, -1],
    ];
    return { button: [row, col], lights: near.filter(([y, x]) => /\d/.test(board[y]?.[x] ?? "")) };
  });
  return { board, wiring };
}

/** How far a light is turned, counted forwards. @type {(light: Light, states?: number) => number} */
export const stepsForwards = ([, , step = 1], states = 2) => (step + 9 * states) % states;

/** What each button does, however that is written. @type {(puzzle: Pick<ParsedPuzzle, "wiring">, states?: number) => string} */
function effects({ wiring = [] }, states) {
  /** @param {Light} light */
  const named = (light) => `${light[0]} ${light[1]} ${stepsForwards(light, states)}`;
  return `${wiring.map(({ button, lights }) => `${button}: ${lights.map(named).sort()}`).sort()}`;
}

/** @param {ParsedPuzzle} puzzle */
export const isMeshed = (puzzle) => effects(puzzle, puzzle.states) === effects(meshed(puzzle.board), puzzle.states);
