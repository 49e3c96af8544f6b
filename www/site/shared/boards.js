// What several pages ask of a board.

import { toJson } from "../../lib/engine/load.js";

/** @import { Cell, ParsedPuzzle } from "../../lib/types.js" */

/** The cells whose symbol matches, in reading order. @type {(board: string[], symbol: RegExp) => Cell[]} */
export const cellsOf = (board, symbol) =>
  board.flatMap((cells, row) => [...cells.matchAll(symbol)].map(({ index }) => /** @type {Cell} */ ([row, index])));

/**
 * `parse` for a board that is to be drawn, with the numbers of the lines skipped as titles, and the reader's notes.
 * @param {import("../../lib/engine/load.js").Engine} engine
 * @param {unknown} source Text, or a puzzle.
 * @param {unknown[]} [options] The lit symbol, the states, the lowest digit, and the rule.
 * @returns {[ParsedPuzzle, number[], { kind: import("../../generated/texts.js").Key }[]]}
 */
export const readDrawable = (engine, source, options = []) =>
  engine.read(typeof source === "string" ? source : toJson(source), toJson(options), true);
