// Boards into hexagons, and back.

import { isBeyond, isHexagon, spanOf } from "../../lib/board/hexagon.js";

/** The core's 4,096 cells hold no more. */
const MOST_ROWS = 63;

/** @type {(board: string[], symbol: string) => string[]} */
const withCorners = (board, symbol) =>
  board.map((cells, row) => cells.replace(/./g, (cell, col) => (isBeyond(board.length, [row, col]) ? symbol : cell)));

/** The whole square round a hexagon. @param {string[]} board */
export const squared = (board) => withCorners(board, "0");

/**
 * The hexagon nearest in size, with those of the board's lights that fall within it.
 * @param {string[]} board
 * @param {number} [wanted] Its rows. An even number is passed, away from the board's own.
 */
export function hexagonOf(board, wanted = Math.max(board.length, board[0].length)) {
  const odd = wanted % 2 ? wanted : wanted + (wanted < board.length ? -1 : 1);
  const rows = Math.max(3, Math.min(odd, MOST_ROWS));
  const old = isHexagon({ board, rule: "hex" }) ? squared(board) : board;
  return withCorners(
    Array.from({ length: rows }, (_, row) => (old[row] ?? "").padEnd(rows, "0").slice(0, rows)),
    "_",
  );
}

/**
 * Rows of a puzzle's shape as people write them: a hexagon's have only their own cells.
 * @type {(puzzle: import("../../lib/types.js").ParsedPuzzle, rows: string[]) => string[]}
 */
export const asWritten = (puzzle, rows) =>
  isHexagon(puzzle)
    ? rows.map((cells, row) => {
        const [first, last] = spanOf(rows.length, row);
        return cells.slice(first, last + 1);
      })
    : rows;
