// A kind is a rule for any board: it makes a puzzle of the board, or says why it cannot.

import { isMeshed, meshed } from "../../../lib/board/gears.js";
import { isHexagon } from "../../../lib/board/hexagon.js";
import { mapDigits } from "../../editor/edits.js";
import { hexagonOf, squared } from "../../shared/hexagons.js";
import { phrase } from "../../shared/language.js";
import { PRESETS } from "../../shared/presets.js";

/** @import { ParsedPuzzle } from "../../../lib/types.js" */
/** @import { Phrase } from "../../shared/language.js" */
/** @typedef {"classic" | "wrapping" | "three" | "ring" | "lines" | "dials" | "levers" | "gears" | "hexagon" | "own"} KindId */
/** @typedef {Pick<ParsedPuzzle, "states" | "rule" | "wrap" | "countFrom"> & { goal?: "off" | "on" | "same" }} Rules Those that suit any board. */
/** @typedef {Pick<ParsedPuzzle, "board" | "wiring">} Wires With the board that they were drawn on. */
/** @typedef {Wires & { wrap?: boolean, misfit?: Phrase }} Fit The board, with the rules that follow from its shape. */

/**
 * @typedef {object} Kind
 * @property {import("../../../generated/texts.js").Key} name
 * @property {(puzzle: ParsedPuzzle) => boolean} has Whether a puzzle is of this kind.
 * @property {(board: string[], wires?: Wires) => Fit} [fit]
 * @property {(board: string[]) => string[]} [bare] The board without what `fit` adds.
 */

/** @param {string[]} board */
const blank = (board) => mapDigits(board, () => 0);

/** @type {(a: string[], b: string[]) => boolean} */
export const isSameSize = (a, b) => a.length === b.length && a[0].length === b[0].length;

/** @type {(a: string[], b: string[]) => boolean} */
const isSameShape = (a, b) => `${blank(a)}` === `${blank(b)}`;

/** A picture shows no holes, so an unlit cell may be one. A lit one would be hidden. @type {(board: string[], shape: string[]) => Fit} */
function carved(board, shape) {
  const isHidden = (/** @type {number} */ row, /** @type {number} */ col) =>
    shape[row][col] === "_" && /[1-9]/.test(board[row][col]);
  const [at] = board.flatMap((cells, row) => [...cells].flatMap((_, col) => (isHidden(row, col) ? [[row, col]] : [])));
  if (at) return { board, misfit: phrase("litInHole", { at }) };
  return {
    board: board.map((cells, row) => cells.replace(/\d/g, (state, col) => shape[row][col].replace(/\d/, state))),
  };
}

/** The edge of a rectangle, or one line of lights whose ends touch. @param {string[]} board @returns {Fit} */
function ring(board) {
  const [rows, cols] = [board.length, board[0].length];
  const isLine = Math.min(rows, cols) === 1;
  const inner = `0${"_".repeat(Math.max(0, cols - 2))}0`;
  const shape = board.map((_, row) => (isLine || row === 0 || row === rows - 1 ? "0".repeat(cols) : inner));
  if (Math.min(rows, cols) === 2) return { board, misfit: "notARing" };
  const fit = carved(board, shape);
  return fit.misfit || isSameShape(fit.board, shape) ? { ...fit, wrap: isLine } : { board, misfit: "notARing" };
}

/** @param {string[]} board @returns {Fit} */
function hexagon(board) {
  const shape = hexagonOf(board);
  const fit = isSameSize(board, shape) ? carved(board, shape) : undefined;
  return fit && !fit.misfit ? fit : { board, misfit: "notAHexagon" };
}

/** @param {string[]} board */
const lampRows = (board) => board.filter((cells) => /\d/.test(cells));

/** @param {Wires} [wires] */
const hasLevers = (wires) => !!wires?.wiring?.some(({ button: [row, col] }) => wires.board[row][col] === "_");

/** Wires belong to the shape that they were drawn on. Lamps may come without their rows of levers. @type {(board: string[], wires: Wires) => Fit} */
function wired(board, { board: shape, wiring }) {
  const lamps = [...board];
  const whole = isSameSize(board, lampRows(shape))
    ? shape.map((cells) => (/\d/.test(cells) && lamps.shift()) || cells)
    : board;
  const fit = isSameSize(whole, shape) ? carved(whole, shape) : undefined;
  if (fit?.misfit) return fit;
  if (fit && isSameShape(fit.board, shape)) return { ...fit, wiring };
  // A row of holes is where new levers can be wired.
  const needsRow = lampRows(shape).length < shape.length && !`${board}`.includes("_");
  const misfit = phrase("wiredOtherwise", { rows: shape.length, cols: shape[0].length });
  return { board: needsRow ? [...board, "_".repeat(board[0].length)] : board, misfit };
}

/** @type {(puzzle: ParsedPuzzle, rule?: string, wrap?: boolean) => boolean} */
const follows = (puzzle, rule = "plus", wrap = false) =>
  !puzzle.wiring && (puzzle.rule ?? "plus") === rule && !!puzzle.wrap === wrap;

/** A puzzle is taken to be of the first that has it. @type {Record<KindId, Kind>} */
export const KINDS = {
  ring: {
    name: "presetRing",
    has: (puzzle) => follows(puzzle) && `${blank(puzzle.board)}` === "000,0_0,000",
    fit: ring,
    bare: (board) => board.map((cells) => cells.replaceAll("_", "0")),
  },
  dials: { name: "presetDials", has: (puzzle) => follows(puzzle) && !!puzzle.states && puzzle.goal === "same" },
  three: { name: "presetThreeStates", has: (puzzle) => follows(puzzle) && puzzle.states === 3 },
  classic: { name: "presetClassic", has: follows },
  wrapping: { name: "presetWrapping", has: (puzzle) => follows(puzzle, "plus", true) },
  lines: { name: "presetLines", has: (puzzle) => follows(puzzle, "lines") },
  hexagon: {
    name: "presetHexagon",
    has: (puzzle) => follows(puzzle, "hex") && isHexagon(puzzle) && puzzle.board.length > 1,
    fit: hexagon,
    bare: squared,
  },
  gears: {
    name: "presetGears",
    has: isMeshed,
    fit: meshed,
  },
  levers: {
    name: "presetLevers",
    has: hasLevers,
    fit: (board, wires) => wired(board, wires && hasLevers(wires) ? wires : presetOf("levers")),
    bare: lampRows,
  },
  own: { name: "ownRules", has: () => true, fit: (board, wires) => (wires ? wired(board, wires) : { board }) },
};

export const KIND_IDS = /** @type {KindId[]} */ (Object.keys(KINDS));

/** @param {ParsedPuzzle} puzzle */
export const kindOf = (puzzle) => KIND_IDS.find((id) => KINDS[id].has(puzzle)) ?? "own";

/** @param {KindId} kind @returns {ParsedPuzzle} */
export const presetOf = (kind) => (PRESETS.find(({ name }) => name === KINDS[kind].name) ?? PRESETS[0]).puzzle;

/** @param {KindId} kind */
export function usualRules(kind) {
  const { states = 2, rule = "plus", wrap = false, goal = "off" } = presetOf(kind);
  return { states, rule, wrap, goal };
}

/** The board of a kind, until the user has said anything of theirs. @param {KindId} kind */
export const usualBoard = (kind) => blank(KINDS[kind].bare?.(presetOf(kind).board) ?? presetOf(kind).board);
