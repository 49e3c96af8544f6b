// What the user has said on the Solve page, and each thing that they can say next, apart from the editor's.

import { KINDS, kindOf, usualRules } from "./kinds.js";
import { attempt, isPuzzle, orderOf } from "./reading.js";

/** @import { Engine } from "../../../lib/engine/load.js" */
/** @import { ParsedPuzzle } from "../../../lib/types.js" */
/** @import { Phrase } from "../../shared/language.js" */
/** @import { KindId, Rules, Wires } from "./kinds.js" */
/** @import { Posed } from "./posed.js" */
/** @import { Picture, Point, Text } from "./reading.js" */

/**
 * @typedef {object} Problem
 * @property {KindId} [kind] Until one is chosen, the rule is the classic one.
 * @property {Rules} rules The user's own, over the kind's.
 * @property {Pick<ParsedPuzzle, "board" | "fixed"> & { goal?: string[] }} [painting] With the board that it was painted on.
 * @property {Wires} [wires]
 * @property {string[]} [board] As painted, without what the kind adds. A text or a picture stands in its place, while that can be read.
 * @property {Text} [typed]
 * @property {Picture} [picture]
 * @property {number} [colours] Those of the picture that the board came from. They are its states, unless the user has said otherwise.
 * @property {Rules} [implied] Those that the digits of a typed hexagon showed, before it was painted on.
 * @property {boolean} [isUnconfirmed] Whether the board is a reading in doubt, whose picture has gone.
 * @property {Phrase} [fault] Why the last file brought no board.
 * @property {string} [unread] Text that was refused, and then painted over.
 */

/** @typedef {(problem: Problem, now: Posed) => Problem} Edit `now` is what the problem poses. */

/** @type {Problem} */
export const FIRST_PROBLEM = { rules: {} };

/** @param {ParsedPuzzle} puzzle */
export const paintingOf = ({ board, goal, fixed }) =>
  fixed || Array.isArray(goal) ? { board, fixed, goal: Array.isArray(goal) ? goal : undefined } : undefined;

/** @param {ParsedPuzzle} puzzle */
export const wiresOf = ({ board, wiring }) => wiring && { board, wiring };

/** All that a puzzle says, but for its lights. @param {ParsedPuzzle} puzzle @returns {Problem} */
export function rulesFrom(puzzle) {
  const { states = 2, rule = "plus", wrap = false, goal = "off", countFrom } = puzzle;
  const kind = kindOf(puzzle);
  const all = Object.entries({ states, rule, wrap, countFrom, goal: Array.isArray(goal) ? undefined : goal });
  const own = all.filter(([name, value]) => value !== undefined && value !== Reflect.get(usualRules(kind), name));
  return {
    kind,
    rules: Object.fromEntries(own),
    painting: paintingOf(puzzle),
    wires: kind === "gears" ? undefined : wiresOf(puzzle),
  };
}

/** A classic puzzle is no choice of kind, as it is the one that the page starts with. @param {ParsedPuzzle} puzzle @returns {Problem} */
export function problemOf(puzzle) {
  const { kind = "classic", ...said } = rulesFrom(puzzle);
  return {
    ...said,
    kind: kind === "classic" ? undefined : kind,
    board: KINDS[kind].bare?.(puzzle.board) ?? puzzle.board,
  };
}

/** The board as if it had been painted. @type {Edit} */
export const asPainted = ({ typed, picture, fault, unread, ...problem }, { reading: { board, doubt, implied } }) =>
  board && (typed || picture)
    ? { ...problem, board, implied, colours: picture?.colours, isUnconfirmed: !!doubt }
    : problem;

/** @param {Phrase} fault @returns {Edit} */
export const failing = (fault) => (problem, now) => ({ ...asPainted(problem, now), fault });

/** A whole puzzle brings its rules. @type {(typed: Text, engine: Engine) => Edit} */
export const typing = (typed, engine) => (problem, now) => {
  const { puzzle } = isPuzzle(typed.text) ? attempt(engine, typed.text) : {};
  return { ...(puzzle ? problemOf(puzzle) : asPainted(problem, now)), typed };
};

/** A puzzle's text says nothing more once its rules have been changed. @type {Edit} */
export const beforeNewRules = (problem, now) =>
  problem.typed && isPuzzle(problem.typed.text) && !now.reading.fault ? { ...problem, typed: undefined } : problem;

/** The user's own states and goal stay, where the kind is not about them. @param {KindId} kind @returns {Edit} */
export const choosing = (kind) => (problem, now) => {
  const [{ states, goal, countFrom }, usual] = [problem.rules, usualRules(kind)];
  const rules = {
    ...(states && usual.states === 2 && kind !== "classic" && { states }),
    ...(goal && usual.goal === "off" && { goal }),
    ...(countFrom && { countFrom }),
  };
  return { ...beforeNewRules(problem, now), kind, rules };
};

/** @type {(pixels: ImageData, guess: { corners: Point[], rows: number, cols: number, states: number, isDarkLit?: boolean }, id: number) => Edit} */
export const picturing =
  (pixels, { corners, rows, cols, states, isDarkLit }, id) =>
  (problem, now) => ({
    ...asPainted(problem, now),
    picture: {
      id,
      pixels,
      corners,
      colours: states,
      size: [rows, cols],
      orders: { 2: isDarkLit ? [1, 0] : [0, 1] },
      corrections: {},
    },
  });

/** @param {(picture: Picture, now: Posed) => Partial<Picture>} change @returns {Edit} */
export const withPicture = (change) => (problem, now) =>
  problem.picture ? { ...problem, picture: { ...problem.picture, ...change(problem.picture, now) } } : problem;

/** @type {(index: number, point: Point) => Edit} */
export const movingCorner = (index, point) =>
  withPicture(({ corners, size, isSizeGiven }) => ({
    corners: corners.with(index, point),
    size: isSizeGiven ? size : undefined,
  }));

/** @type {Edit} */
export const confirming = (problem, now) =>
  withPicture(() => ({ confirmed: now.reading.seen }))({ ...problem, isUnconfirmed: false }, now);

/** Gives a picture's colours other states. @param {(state: number) => number} change */
export const renumbering = (change) =>
  withPicture((picture, { states }) => ({
    orders: { ...picture.orders, [states]: orderOf(picture, states).map(change) },
  }));

/** @type {(a: number, b: number) => Edit} */
export const exchanging = (a, b) => renumbering((state) => (state === a ? b : state === b ? a : state));
