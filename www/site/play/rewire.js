// Free play has no wiring tool, so a wired board that changes size is wired up for the player.

import { cellsOf } from "../../lib/board/cells.js";
import { meshed } from "../../lib/board/gears.js";
import { isHexagon } from "../../lib/board/hexagon.js";
import { isSameCell, settled } from "../editor/edits.js";

/** @import { ParsedPuzzle } from "../../lib/types.js" */

/** Who reaches whom, whatever the steps and the order. @param {ParsedPuzzle["wiring"]} wiring */
const outline = (wiring = []) =>
  `${wiring.flatMap(({ button, lights }) => lights.map(([row, col]) => `${button} ${row} ${col}`)).sort()}`;

/**
 * Gears mesh anew. A row of levers grows by levers, each for the lamps above it and the column before. Any lamp that is
 * then left out joins the nearest switch.
 * @param {ParsedPuzzle} resized
 * @param {ParsedPuzzle} before
 * @returns {ParsedPuzzle}
 */
export function rewired(resized, before) {
  const [rows, cols] = [before.board.length, before.board[0].length];
  if (!resized.wiring || (resized.board.length === rows && resized.board[0].length === cols)) return resized;
  if (outline(before.wiring) === outline(meshed(before.board).wiring)) return { ...resized, ...meshed(resized.board) };

  const { board } = resized;
  const lamps = cellsOf(board, /\d/g);
  const newLevers = cellsOf(board, /_/g).filter(([, col]) => col >= cols && !isHexagon(resized));
  const wiring = [
    ...resized.wiring.map(({ button, lights }) => ({ button, lights: [...lights] })),
    ...newLevers.map((button) => ({ button, lights: lamps.filter(([, col]) => [0, 1].includes(button[1] - col)) })),
  ];
  const unreached = lamps.filter((lamp) => !wiring.some(({ lights }) => lights.some((at) => isSameCell(at, lamp))));
  for (const [row, col] of unreached) {
    const gaps = wiring.map(({ button }) => Math.hypot(button[0] - row, button[1] - col));
    wiring[gaps.indexOf(Math.min(...gaps))].lights.push([row, col]);
  }
  return settled({ ...resized, wiring });
}
