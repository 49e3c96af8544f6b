// What each action in the editor says of the problem. The editor knows only the puzzle, with all that the kind has added.

import { resized } from "../../editor/edits.js";
import { hexagonOf, squared } from "../../shared/hexagons.js";
import { isSameSize, KINDS } from "./kinds.js";
import { asPainted, beforeNewRules, paintingOf, renumbering, rulesFrom, wiresOf, withPicture } from "./problem.js";
import { cellKey, orderOf } from "./reading.js";

/** @import { ParsedPuzzle } from "../../../lib/types.js" */
/** @import { Posed } from "./posed.js" */
/** @import { Problem } from "./problem.js" */
/** @typedef {(problem: Problem, now: Posed, next: ParsedPuzzle) => Problem} Action */

/** @type {(problem: Problem, now: Posed, board: string[]) => Problem} */
function painted(problem, now, board) {
  const unread = now.reading.fault ? problem.typed?.text : problem.unread;
  return { ...asPainted(problem, now), board, unread };
}

/** A picture keeps the cells that differ as corrections. @type {typeof painted} */
function corrected(problem, now, board) {
  const { brought, reading, states } = now;
  if (!problem.picture || reading.fault || !isSameSize(board, brought)) return painted(problem, now, board);
  const [order, corrections] = [orderOf(problem.picture, states), { ...problem.picture.corrections }];
  for (const [row, cells] of board.entries()) {
    for (const [col, cell] of [...cells].entries())
      if (cell !== brought[row][col])
        corrections[cellKey(board, states, row, col)] = cell === "_" ? cell : `${order.indexOf(Number(cell))}`;
  }
  return withPicture(() => ({ corrections, correctedOn: reading.seen }))(problem, now);
}

/** Wires and a painting that were in use follow a new shape. @type {Action} */
const reshaped = (problem, now, next) => ({
  ...problem,
  painting: now.leavesPainting ? problem.painting : paintingOf(next),
  wires: now.usesWires ? wiresOf(next) : problem.wires,
});

/** @type {Action} */
function lights(problem, now, { board }) {
  const shown = now.puzzle.board;
  if (`${board}` === `${shown}`) return problem;
  const changed = now.brought.map((cells, row) => {
    const at = now.rows[row];
    return cells.replace(/\d/g, (state, col) => (board[at][col] === shown[at][col] ? state : board[at][col]));
  });
  return corrected(problem, now, changed);
}

/** The kind follows its rule. @type {Action} */
function rule(problem, now, next) {
  const ruled = {
    ...problem,
    ...rulesFrom(next),
    ...(now.leavesPainting && { painting: problem.painting }),
  };
  // A board becomes a hexagon with the rule, and a square without it. Text that was refused may now be read instead.
  const crossesHex = (now.puzzle.rule === "hex") !== (next.rule === "hex");
  if (crossesHex) return now.reading.fault || problem.picture ? ruled : painted(ruled, now, next.board);
  // Corners that were the kind's are now the user's.
  if (problem.kind === "hexagon" && !now.fault) return painted(ruled, now, next.board);
  // Holes that were the ring's are now the user's.
  return problem.kind === "ring" && !now.fault ? corrected(ruled, now, next.board) : ruled;
}

/** The kind asks for a hexagon even of a board that is none yet. @type {(now: Posed, size: number[]) => string[]} */
function resizedBoard({ kind, puzzle, brought }, [rows, cols]) {
  if (kind === "hexagon") return squared(hexagonOf(puzzle.board, rows === brought.length ? cols : rows));
  return resized({ board: brought, states: 10, rule: puzzle.rule }, rows, cols).board;
}

/** @type {Record<import("../../editor/editor.js").Action, Action>} */
const ACTIONS = {
  lights,
  rule,
  wiring: (problem, now, next) => (next.wiring || now.puzzle.wiring ? rule(problem, now, next) : problem),
  clear: (problem, now, next) => lights({ ...asPainted(problem, now), isUnconfirmed: false }, now, next),
  invert: (problem, now, next) =>
    problem.picture ? renumbering((state) => now.states - 1 - state)(problem, now) : lights(problem, now, next),
  reset: (_, now) => ({ rules: {}, board: now.brought.map((cells) => "0".repeat(cells.length)) }),
  states: (problem, _, { states = 2 }) => ({ ...problem, rules: { ...problem.rules, states } }),
  countFrom: (problem, _, { countFrom = 0 }) => ({ ...problem, rules: { ...problem.rules, countFrom } }),
  fixed: (problem, _, next) => ({ ...problem, painting: paintingOf(next) }),
  goal(problem, _, next) {
    const { goal = "off" } = next;
    return {
      ...problem,
      rules: Array.isArray(goal) ? problem.rules : { ...problem.rules, goal },
      painting: paintingOf(next),
    };
  },
  holes(problem, now, next) {
    const ring = KINDS.ring.fit?.(next.board);
    const leavesRing = problem.kind === "ring" && !now.fault && (ring?.misfit || `${ring?.board}` !== `${next.board}`);
    return corrected(leavesRing ? { ...problem, ...rulesFrom(next) } : reshaped(problem, now, next), now, next.board);
  },
  size(problem, now, next) {
    const added = now.puzzle.board.length - now.brought.length;
    const size = [Math.max(1, next.board.length - added), next.board[0].length];
    const sized = reshaped(problem, now, next);
    if (problem.picture) return withPicture(() => ({ size, isSizeGiven: true }))(sized, now);
    const board = resizedBoard(now, size);
    // Refused text may yet be read, under other rules.
    return now.reading.fault ? { ...sized, board } : painted(sized, now, board);
  },
};

/** @type {(next: ParsedPuzzle, action: keyof typeof ACTIONS) => import("./problem.js").Edit} */
export const editing = (next, action) => (problem, now) => ACTIONS[action](beforeNewRules(problem, now), now, next);
