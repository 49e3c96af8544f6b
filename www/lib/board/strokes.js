/** @import { Cell } from "../types.js" */

/**
 * @typedef {object} Brush
 * @property {(cell: Cell, isFirst: boolean) => void} onStroke A cell was clicked, keyed or dragged over.
 * @property {() => void} onStrokeEnd
 */

/**
 * Turns drags over a board into strokes.
 * @param {HTMLElement} board
 * @param {(point: number[]) => Cell | undefined} cellAt
 * @param {Brush} brush
 */
export function followStrokes(board, cellAt, { onStroke, onStrokeEnd }) {
  /** @type {number[] | undefined} */
  let last;
  board.addEventListener("pointerdown", ({ button, clientX, clientY, pointerId }) => {
    const cell = button === 0 && cellAt([clientX, clientY]);
    if (!cell) return;
    board.setPointerCapture(pointerId);
    last = [clientX, clientY];
    onStroke(cell, true);
  });
  board.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!last) return;
    const [from, to] = [last, [clientX, clientY]];
    last = to;
    // A quick drag reports few points, so the cells between them are visited too.
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 2);
    const cells = Array.from({ length: steps }, (_, step) =>
      cellAt(from.map((start, axis) => start + ((to[axis] - start) * (step + 1)) / steps)),
    );
    for (const cell of cells) if (cell) onStroke(cell, false);
  });
  board.onpointerup = board.onpointercancel = () => {
    if (last) onStrokeEnd();
    last = undefined;
  };
}
