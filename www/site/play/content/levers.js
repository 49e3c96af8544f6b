// Two short ways to write a board with levers.

import { cellsOf } from "../../../lib/board/cells.js";

/** @import { Cell, ParsedPuzzle } from "../../../lib/types.js" */

/** @type {(rows: string[], lightsOf: (lever: Cell, index: number) => Cell[]) => ParsedPuzzle} */
const wired = (rows, lightsOf) => ({
  board: rows.map((cells) => cells.replace(/\D/g, "_")),
  wiring: cellsOf(rows, /[^\d_]/g).map((button, index) => ({ button, lights: lightsOf(button, index) })),
});

/** A row of lamps over a row of levers. Each mask has a 1 for the lamps of one lever. @param {string} lamps @param {string} masks */
export const masked = (lamps, masks) =>
  wired([lamps, "L".repeat(lamps.length)], (_, index) => cellsOf([masks.split(" ")[index]], /1/g));

/** @type {Record<string, Cell>} */
const ARROWS = { "→": [0, 1], "↑": [-1, 0], "↗": [-1, 1], "↖": [-1, -1] };

/** Each arrow is a lever, wired to the lamps that it points at. @param {string} board */
export function aimed(board) {
  const rows = board.split("/");
  return wired(rows, ([row, col]) => {
    const [down, right] = ARROWS[rows[row][col]];
    const isAhead = (/** @type {Cell} */ [y, x]) => (y - row) * right === (x - col) * down;
    return cellsOf(rows, /\d/g).filter(isAhead);
  });
}
