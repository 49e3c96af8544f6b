// The puzzle of a date. It must be the same in every release, so it rests only on the dice below and on proven
// minima, and not on the generator, which may change.

import { meshed } from "../../../lib/board/gears.js";
import { dayNumber } from "../calendar.js";

/** @import { Engine } from "../../../lib/engine/load.js" */
/** @import { ParsedPuzzle } from "../../../lib/types.js" */

/** @type {(rows: number, cols: number) => string[]} */
const dark = (rows, cols) => Array(rows).fill("0".repeat(cols));

/** From Monday. @type {{ par: number, theme: string, lesson?: string, kind: ParsedPuzzle }[]} */
const WEEK = [
  { par: 4, theme: "lockbox", kind: { board: dark(5, 5) } },
  { par: 5, theme: "candles", kind: { board: ["_000_", "00000", "00_00", "00000", "_000_"] } },
  { par: 5, theme: "neon", kind: { board: dark(5, 5), wrap: true } },
  { par: 6, theme: "windows", kind: { board: dark(4, 4), states: 3 } },
  { par: 7, theme: "neon", lesson: "gears", kind: { ...meshed(dark(3, 3)), states: 4 } },
  { par: 8, theme: "windows", kind: { board: dark(6, 6) } },
  { par: 11, theme: "lockbox", kind: { board: dark(5, 5) } },
];

/** Park and Miller's generator, whose products stay exact in a double. @param {number} seed */
function dice(seed) {
  let state = ((seed * seed + 1) % 0x7ffffffe) + 1;
  return (/** @type {number} */ sides) => {
    state = (state * 48271) % 0x7fffffff;
    return state % sides;
  };
}

/**
 * @param {string} date
 * @param {Engine} engine
 */
export function dailyPuzzle(date, { Session }) {
  const day = dayNumber(date);
  // Day 0 was a Thursday.
  const { par, theme, lesson, kind } = WEEK[(day + 3) % 7];
  const roll = dice(day);
  for (;;) {
    const scrambling = Session.play(JSON.stringify(kind));
    // A press is taken back by going the rest of the way round.
    for (let press = 0; press < par; press++) {
      const [row, col] = [roll(kind.board.length), roll(kind.board[0].length)];
      for (let times = 1; times < (kind.states ?? 2); times++) scrambling.press(row, col);
    }
    const { lights, outcome } = scrambling.status();
    scrambling.free();
    if (outcome.status === "proven" && outcome.count === par)
      return { par, theme, lesson, puzzle: { ...kind, board: lights } };
  }
}
