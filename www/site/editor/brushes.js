// The editor's tools. Each takes the cell where a stroke began, and gives what the stroke does to every cell on it.

import { goalRows, isSameCell, withCell, withSwitch, withSymbol } from "./edits.js";

/** @import { Cell, ParsedPuzzle } from "../../lib/types.js" */
/** @import { Phrase } from "../shared/language.js" */
/** @typedef {(puzzle: ParsedPuzzle, cell: Cell) => ParsedPuzzle} Stroke */
/** @typedef {{ selected?: Cell, step: number, isAny: boolean }} Settings The switch and step being wired, and whether the goal takes `?`. */
/** @typedef {{ name: Phrase, help: Phrase, begin: (puzzle: ParsedPuzzle, cell: Cell, settings: Settings) => Stroke }} Brush */

/** @type {(rows: string[], cell: Cell) => string} */
const at = (rows, [row, col]) => rows[row][col];

/** @type {(rows: string[], cell: Cell, states?: number) => string} */
const nextState = (rows, cell, states = 2) => `${((Number(at(rows, cell)) || 0) + 1) % states}`;

/** @type {(rows: string[], cell: Cell, state: string) => string[]} */
const painted = (rows, cell, state) => (at(rows, cell) === "_" ? rows : withSymbol(rows, cell, state));

/** @satisfies {Record<string, Brush>} */
export const BRUSHES = {
  lights: {
    name: "toolLights",
    help: "toolLightsHelp",
    begin:
      ({ board, states }, first) =>
      (puzzle, cell) => ({ ...puzzle, board: painted(puzzle.board, cell, nextState(board, first, states)) }),
  },
  holes: {
    name: "toolHoles",
    help: "toolHolesHelp",
    begin:
      ({ board }, first) =>
      (puzzle, cell) => {
        const symbol = at(board, first) === "_" ? at(puzzle.board, cell).replace("_", "0") : "_";
        return { ...puzzle, board: withSymbol(puzzle.board, cell, symbol) };
      },
  },
  fixed: {
    name: "toolFixed",
    help: "toolFixedHelp",
    begin:
      ({ fixed }, first) =>
      (puzzle, cell) => ({
        ...puzzle,
        fixed: withCell(puzzle.fixed ?? [], cell, !fixed?.some((other) => isSameCell(other, first))),
      }),
  },
  goal: {
    name: "toolGoal",
    help: "toolGoalHelp",
    begin: (start, first, { isAny }) => {
      const rows = goalRows(start);
      const symbol = at(rows, first) === "?" ? "0" : isAny ? "?" : nextState(rows, first, start.states);
      return (puzzle, cell) => ({ ...puzzle, goal: painted(goalRows(puzzle), cell, symbol) });
    },
  },
  wiring: {
    name: "toolWiring",
    help: "toolWiringHelp",
    begin: ({ wiring, states = 2 }, first, { selected = first, step }) => {
      const wire = wiring?.find(({ button }) => isSameCell(button, selected));
      const connects = !wire?.lights.some(
        (light) => isSameCell(light, first) && ((light[2] ?? 1) - step) % states === 0,
      );
      return (puzzle, cell) => ({
        ...puzzle,
        wiring: withSwitch(puzzle, selected).wiring?.map(({ button, lights }) => ({
          button,
          lights: isSameCell(button, selected)
            ? withCell(lights, step === 1 ? cell : [...cell, step], connects)
            : lights,
        })),
      });
    },
  },
};
