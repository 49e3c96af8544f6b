/** @import { Cell } from "../types.js" */

/**
 * @typedef {object} Brush
 * @property {(cell: Cell, isFirst: boolean) => void} onStroke A cell was clicked, keyed or dragged over.
 * @property {() => void} onStrokeEnd
 */

/** How far a finger goes sideways before it is surely not scrolling, in pixels. */
const SIDEWAYS = 12;

/**
 * Turns drags over a board into strokes. A finger paints by a tap or by setting off sideways, so that it can scroll.
 * @param {HTMLElement} board
 * @param {(point: number[]) => Cell | undefined} cellAt
 * @param {Brush} brush
 */
export function followStrokes(board, cellAt, { onStroke, onStrokeEnd }) {
  /** @type {number[] | undefined} */
  let last;
  /** Where a finger has landed and not yet painted. @type {Cell | undefined} */
  let touched;
  const begin = () => {
    if (touched) onStroke(touched, true);
    touched = undefined;
  };
  board.addEventListener("pointerdown", ({ button, clientX, clientY, pointerId, pointerType, isPrimary }) => {
    const cell = button === 0 && isPrimary && cellAt([clientX, clientY]);
    if (!cell) return;
    board.setPointerCapture(pointerId);
    [last, touched] = [[clientX, clientY], cell];
    if (pointerType === "mouse") begin();
  });
  board.addEventListener("pointermove", ({ clientX, clientY, isPrimary }) => {
    if (!last || !isPrimary) return;
    const [from, to] = [last, [clientX, clientY]];
    const [right, down] = [to[0] - from[0], to[1] - from[1]];
    if (touched && (Math.abs(right) < Math.max(SIDEWAYS, Math.abs(down)) || board.style.touchAction === "auto")) return;
    begin();
    last = to;
    // A quick drag reports few points, so the cells between them are visited too.
    const steps = Math.ceil(Math.hypot(right, down) / 2);
    const cells = Array.from({ length: steps }, (_, step) =>
      cellAt(from.map((start, axis) => start + ((to[axis] - start) * (step + 1)) / steps)),
    );
    for (const cell of cells) if (cell) onStroke(cell, false);
  });
  board.onpointerup = board.onpointercancel = ({ type }) => {
    if (type === "pointerup") begin();
    if (last && !touched) onStrokeEnd();
    last = touched = undefined;
  };
}
