// A hexagon is kept in a square of odd side, whose top right and bottom left corners are holes.

/** @import { Cell, ParsedPuzzle } from "../types.js" */

/** The first and last column of a row, in a hexagon of so many rows. @type {(rows: number, row: number) => number[]} */
export const spanOf = (rows, row) => [Math.max(0, row - (rows >> 1)), Math.min(rows - 1, row + (rows >> 1))];

/** @type {(rows: number, cell: Cell) => boolean} */
export const isBeyond = (rows, [row, col]) => Math.abs(row - col) > rows >> 1;

/** Whether it has the hex rule, and neither a light nor a button outside a hexagon. @param {ParsedPuzzle} puzzle */
export const isHexagon = ({ board, rule, wiring = [] }) =>
  rule === "hex" &&
  board.length % 2 === 1 &&
  board.length === board[0].length &&
  board.every((cells, row) => [...cells].every((cell, col) => cell === "_" || !isBeyond(board.length, [row, col]))) &&
  !wiring.some(({ button }) => isBeyond(board.length, button));

/** A cell's row and column as the eye counts them, from 0. @type {(puzzle: ParsedPuzzle, cell: Cell) => Cell} */
export const asDrawn = (puzzle, [row, col]) => [
  row,
  isHexagon(puzzle) ? col - spanOf(puzzle.board.length, row)[0] : col,
];
