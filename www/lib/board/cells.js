/** @import { Cell } from "../types.js" */

/** The cells whose symbol matches, in reading order. @type {(board: string[], symbol: RegExp) => Cell[]} */
export const cellsOf = (board, symbol) =>
  board.flatMap((cells, row) => [...cells.matchAll(symbol)].map(({ index }) => /** @type {Cell} */ ([row, index])));
