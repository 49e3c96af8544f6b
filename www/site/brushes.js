// The editor's tools. Each takes the cell where a stroke began, and gives what the stroke does to every cell on it.

import { goalRows, isSameCell, withCell, withSymbol } from "./draft.js";

/** @import { Cell, ParsedPuzzle } from "../lib/types.js" */
/** @import { Words } from "./language.js" */
/** @typedef {(puzzle: ParsedPuzzle, cell: Cell) => ParsedPuzzle} Stroke */
/** @typedef {{ name: Words, help: Words, begin: (puzzle: ParsedPuzzle, cell: Cell, selected?: Cell) => Stroke }} Brush */

/** @type {(rows: string[], cell: Cell) => string} */
const at = (rows, [row, col]) => rows[row][col];

/** @type {(rows: string[], cell: Cell, states?: number) => string} */
const nextState = (rows, cell, states = 2) => `${((Number(at(rows, cell)) || 0) + 1) % states}`;

/** @type {(rows: string[], cell: Cell, state: string) => string[]} */
const painted = (rows, cell, state) => (at(rows, cell) === "_" ? rows : withSymbol(rows, cell, state));

/** @satisfies {Record<string, Brush>} */
export const BRUSHES = {
  lights: {
    name: ["Lights", "灯"],
    help: ["Click or drag to set the lights.", "点击或拖动来设置灯的状态。"],
    begin:
      ({ board, states }, first) =>
      (puzzle, cell) => ({ ...puzzle, board: painted(puzzle.board, cell, nextState(board, first, states)) }),
  },
  holes: {
    name: ["Holes", "空位"],
    help: ["Click a light to remove it, or a hole to fill it.", "点击灯将其移除，点击空位将其补上。"],
    begin:
      ({ board }, first) =>
      (puzzle, cell) => {
        const symbol = at(board, first) === "_" ? at(puzzle.board, cell).replace("_", "0") : "_";
        return { ...puzzle, board: withSymbol(puzzle.board, cell, symbol) };
      },
  },
  fixed: {
    name: ["Fixed", "固定"],
    help: ["A fixed light still changes, but cannot be pressed.", "固定的灯仍会变化，但不能按。"],
    begin:
      ({ fixed }, first) =>
      (puzzle, cell) => ({
        ...puzzle,
        fixed: withCell(puzzle.fixed ?? [], cell, !fixed?.some((other) => isSameCell(other, first))),
      }),
  },
  goal: {
    name: ["Goal", "目标"],
    help: ["Paint the picture that the player must make.", "画出玩家要拼成的图案。"],
    begin: (start, first) => (puzzle, cell) => ({
      ...puzzle,
      goal: painted(goalRows(puzzle), cell, nextState(goalRows(start), first, start.states)),
    }),
  },
  wiring: {
    name: ["Wiring", "接线"],
    help: [
      "Choose a switch: a light, or a hole for a lever. Once there is one, only switches can be pressed.",
      "先选一个开关：可以是灯，也可以是空位（成为拉杆）。接线之后，只有开关可以按。",
    ],
    begin: ({ wiring }, first, selected = first) => {
      const wire = wiring?.find(({ button }) => isSameCell(button, selected));
      const connects = !wire?.lights.some((light) => isSameCell(light, first));
      return (puzzle, cell) => ({
        ...puzzle,
        wiring: puzzle.wiring?.map(({ button, lights }) => ({
          button,
          lights: isSameCell(button, selected) ? withCell(lights, cell, connects) : lights,
        })),
      });
    },
  },
};
