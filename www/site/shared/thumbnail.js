import { isMeshed } from "../../lib/board/gears.js";
import { make } from "../../lib/dom.js";

/** A small picture of a board, in dots. @param {import("../../lib/types.js").ParsedPuzzle} puzzle */
export function thumbnail(puzzle) {
  const { board, states = 2, rule, wrap, wiring } = puzzle;
  const dots = board.flatMap((cells, row) =>
    [...cells].map((cell, col) => {
      const isLever = wiring?.some(({ button }) => `${button}` === `${row},${col}`);
      const light = cell === "0" ? "off" : Number(cell) === states - 1 ? "on" : "mid";
      const dot = make("i", { class: cell === "_" ? (isLever ? "lever" : "hole") : light });
      if (rule === "hex" && dot.className !== "hole") dot.style.setProperty("--up", `${(board.length - 1) / 2 - row}`);
      return dot;
    }),
  );
  const element = make("span", { class: wrap ? "picture wraps" : "picture" }, ...dots);
  element.classList.toggle("staggered", rule === "hex");
  element.classList.toggle("meshed", !!wiring && isMeshed(puzzle));
  element.style.setProperty("--cols", `${board[0].length}`);
  element.style.setProperty("--rows", `${board.length}`);
  return element;
}
