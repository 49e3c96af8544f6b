// Edits to a puzzle's description. Each returns a new one in which the fields still agree with each other.

import { isBeyond, isHexagon } from "../../lib/board/hexagon.js";
import { hexagonOf, squared } from "../shared/hexagons.js";

/** @import { Cell, Light, ParsedPuzzle } from "../../lib/types.js" */

/** @type {(a: Light, b: Light) => boolean} */
export const isSameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(rows: string[], cell: Cell, symbol: string) => string[]} */
export const withSymbol = (rows, [row, col], symbol) =>
  rows.with(row, rows[row].slice(0, col) + symbol + rows[row].slice(col + 1));

/** @type {<Item extends Light>(cells: Item[], cell: Item, isIncluded: boolean) => Item[]} */
export const withCell = (cells, cell, isIncluded) => [
  ...cells.filter((other) => !isSameCell(other, cell)),
  ...(isIncluded ? [cell] : []),
];

/** @type {(rows: string[], change: (digit: number) => number) => string[]} */
export const mapDigits = (rows, change) => rows.map((row) => row.replace(/\d/g, (digit) => `${change(Number(digit))}`));

/** The goal as a picture, whether or not it is given as one. @param {ParsedPuzzle} puzzle */
export const goalRows = ({ board, goal, states = 2 }) =>
  Array.isArray(goal) ? goal : mapDigits(board, () => (goal === "on" ? states - 1 : 0));

/**
 * Fits the other fields to the board and the states, and leaves out those at their defaults.
 * @param {ParsedPuzzle} puzzle
 * @returns {ParsedPuzzle}
 */
export function settled(puzzle) {
  const { states = 2, rule = "plus", wrap, goal = "off", fixed = [], wiring, countFrom } = puzzle;
  // With every light gone there would be no puzzle to show, and no way to paint one back.
  const board = /\d/.test(puzzle.board.join()) ? puzzle.board : withSymbol(puzzle.board, [0, 0], "0");
  /** @param {string[]} rows */
  const clamp = (rows) => mapDigits(rows, (digit) => Math.min(digit, states - 1));
  /** @param {Cell} cell */
  const isOnBoard = ([row, col]) => board[row]?.[col] !== undefined;
  /** @param {Light} cell */
  const isLight = ([row, col]) => /\d/.test(board[row]?.[col] ?? "");
  /** @param {string[]} rows */
  const fit = (rows) =>
    board.map((cells, row) => cells.replace(/\d/g, (_, col) => rows[row]?.[col]?.replace("_", "0") ?? "0"));
  const wires = wiring
    ?.filter(({ button }) => isOnBoard(button))
    .map(({ button, lights }) => ({ button, lights: lights.filter(isLight) }));
  // Switches that change nothing would only take the rule away.
  const isWired = wires?.some(({ lights }) => lights.length > 0);
  const kept = fixed.filter(
    (cell) => isLight(cell) || (isWired && wires?.some(({ button }) => isSameCell(button, cell))),
  );
  return {
    board: clamp(board),
    ...(states !== 2 && { states }),
    ...(rule !== "plus" && { rule }),
    ...(wrap && { wrap }),
    ...(goal !== "off" && { goal: Array.isArray(goal) ? clamp(fit(goal)) : goal }),
    ...(kept.length > 0 && { fixed: kept }),
    ...(isWired && { wiring: wires }),
    ...(states > 2 && countFrom && { countFrom }),
  };
}

/** The puzzle with this cell as a switch, which at first changes nothing. @type {(puzzle: ParsedPuzzle, cell: Cell) => ParsedPuzzle} */
export const withSwitch = (puzzle, cell) =>
  puzzle.wiring?.some(({ button }) => isSameCell(button, cell))
    ? puzzle
    : { ...puzzle, wiring: [...(puzzle.wiring ?? []), { button: cell, lights: [] }] };

/** A hexagon stays one, and follows whichever number has changed. @type {(puzzle: ParsedPuzzle, rows: number, cols: number) => ParsedPuzzle} */
export function resized(puzzle, rows, cols) {
  const { board, wiring } = puzzle;
  if (isHexagon(puzzle)) {
    const hexagon = hexagonOf(board, rows === board.length ? cols : rows);
    const within = wiring?.filter(({ button }) => !isBeyond(hexagon.length, button));
    return settled({ ...puzzle, board: hexagon, wiring: within });
  }
  const resizedRow = (/** @type {unknown} */ _, /** @type {number} */ row) => {
    const cells = board[row] ?? "";
    // A row of levers grows by holes.
    return cells.padEnd(cols, /^_+$/.test(cells) ? "_" : "0").slice(0, cols);
  };
  return settled({ ...puzzle, board: Array.from({ length: rows }, resizedRow) });
}

/**
 * The hex rule makes a hexagon of the board, and any other gives that its corners back.
 * @type {(puzzle: ParsedPuzzle, rule: ParsedPuzzle["rule"]) => ParsedPuzzle}
 */
export function withRule(puzzle, rule) {
  if (rule === "hex" && puzzle.rule !== "hex") return { ...puzzle, rule, wrap: false, board: hexagonOf(puzzle.board) };
  return { ...puzzle, rule, board: rule !== "hex" && isHexagon(puzzle) ? squared(puzzle.board) : puzzle.board };
}
