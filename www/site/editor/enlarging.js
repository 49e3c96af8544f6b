// A large board may scroll within a window, so that its cells can be hit and read.

/** @import { ParsedPuzzle } from "../../lib/types.js" */

/** Past this many cells a side, a finger covers several of them. */
const MOST_AT_A_GLANCE = 12;
/** The width of a cell of an enlarged board, which a finger can hit. In pixels. */
const ENLARGED_CELL = 28;

/** @param {ParsedPuzzle} puzzle */
export const isLarge = ({ board }) => Math.max(board.length, board[0].length) > MOST_AT_A_GLANCE;

/**
 * @param {HTMLElement} frame Holds only the view.
 * @param {import("../../lib/board/view.js").BoardView} view
 * @param {ParsedPuzzle} puzzle
 * @param {boolean} isEnlarged
 */
export function enlarge(frame, view, puzzle, isEnlarged) {
  const width = `max(100%, ${puzzle.board[0].length * ENLARGED_CELL}px)`;
  frame.style.cssText = isEnlarged ? "overflow: auto; max-height: 65vh" : "";
  Object.assign(view.element.style, isEnlarged ? { width, maxHeight: "none" } : { width: "", maxHeight: "" });
}
