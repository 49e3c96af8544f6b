// What "Why?" says of a puzzle. Nothing here touches the page.

import { phrase } from "../../shared/language.js";

/** @import { ParsedPuzzle, Result } from "../../../lib/types.js" */
/** @import { Words } from "../../../lib/words.js" */
/** @import { Phrase } from "../../shared/language.js" */

/**
 * @typedef {object} Survey Its lists are empty where there are too many solutions to visit.
 * @property {string} solutions
 * @property {[presses: number, solutions: number][]} spread Fewest presses first.
 * @property {string[][]} shortest
 */

/** A longer number would not fit a phone's line, and is rounded. */
const MOST_DIGITS = 21;
/** A longer sum is not written out. */
const MOST_TERMS = 16;

/** @type {(value: number | bigint | string, words: Words) => string} */
export function numeral(value, { lang }) {
  const digits = `${value}`;
  if (digits.length <= MOST_DIGITS) return BigInt(value).toLocaleString(lang);
  const exponent = `${digits.length - 1}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `≈\u00a0${(Number(digits.slice(0, 5)) / 1e4).toLocaleString(lang)}\u00a0×\u00a010${exponent}`;
}

/** @type {(count: number, words: Words) => string} */
export const presses = (count, words) => words("pressCount", { count, number: numeral(count, words) });

/** Whether this is a plain board with one goal, so that each first row leads to one solution at most. @param {ParsedPuzzle} puzzle */
export const followsFirstRow = ({ board, states = 2, rule = "plus", wrap, goal, fixed, wiring }) =>
  states === 2 && rule === "plus" && !wrap && !fixed?.length && !wiring && !/[_?]|same/.test(`${board}${goal}`);

/** @type {(puzzle: ParsedPuzzle, survey: Survey, answer: Result & { count: number }) => Phrase} */
export const summary =
  (puzzle, { solutions, spread }, answer) =>
  (words) => {
    const total = { count: solutions, number: numeral(solutions, words) };
    const [least, ties] = spread[0] ?? [answer.count];
    const facts = { count: ties, number: ties && numeral(ties, words), presses: presses(least, words) };
    const ofMany = answer.status === "proven" ? "tooManyProven" : "tooManyUnproven";
    const howMany = followsFirstRow(puzzle)
      ? words("firstRows", { ...total, rows: numeral(2n ** BigInt(puzzle.board[0].length), words) })
      : words("ways", total);
    const howShort = least === 0 ? "needsNoPress" : !ties ? ofMany : solutions === "1" ? "onlyWay" : "shortestWays";
    return `${howMany} ${words(howShort, facts)}`;
  };

/**
 * The argument that a puzzle is impossible, and the sum that it rests on.
 * @param {ParsedPuzzle} puzzle
 * @param {string[]} weights No press changes the sum of the lights, each times its weight, modulo the states.
 * @returns {{ argument: Phrase, sum: Phrase }}
 */
export function proofOf({ board, states = 2, goal = "off", countFrom = 0 }, weights) {
  // The reader adds up the numbers that the dials show.
  const first = states > 2 ? countFrom : 0;
  const goals = Array.isArray(goal) ? goal.join("") : undefined;
  const lights = board.join("");
  const ringed = [...weights.join("").matchAll(/[1-9]/g)].map(({ 0: weight, index }) => ({
    weight: Number(weight),
    state: Number(lights[index]) + first,
    // Under the goal `same`, every common state gives the same remainder.
    aim: Number(goals?.[index] ?? (goal === "on" ? states - 1 : 0)) + first,
  }));
  if (states === 2) {
    const count = ringed.filter(({ state, aim }) => state !== aim).length;
    return {
      argument: phrase(goal === "same" ? "proofSame" : "proofOdd", { count: ringed.length }),
      sum: phrase(goal === "same" ? "ringedLit" : "ringedWrong", { count }),
    };
  }
  const sumOf = (/** @type {"state" | "aim"} */ part) =>
    ringed.reduce((sum, light) => sum + light.weight * light[part], 0);
  const [sum, remainder] = [sumOf("state"), sumOf("state") % states];
  const terms = ringed.map(({ weight, state }) => `${weight}×${state}`).join(" + ");
  return {
    argument: phrase("proofSum", { count: ringed.length, states, remainder, goal: sumOf("aim") % states }),
    sum: phrase("ringedSum", { sum: ringed.length > MOST_TERMS ? sum : `${terms} = ${sum}`, remainder }),
  };
}
