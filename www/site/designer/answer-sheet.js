import { make } from "../../lib/dom.js";
import { goalRows, withSymbol } from "../editor/edits.js";
import { say } from "../shared/language.js";
import { titleOf } from "./exports.js";

/** @import { Lock, ParsedPuzzle } from "../../lib/types.js" */
/** @import { Phrase } from "../shared/language.js" */

/**
 * @param {Phrase} caption
 * @param {string[]} rows
 * @param {(digit: string) => string} show
 */
function table(caption, rows, show) {
  const heading = (/** @type {number} */ index, /** @type {string} */ scope) => make("th", { scope }, `${index + 1}`);
  const cell = (/** @type {string} */ digit) =>
    digit === "_" ? make("td", { class: "hole" }) : make("td", {}, show(digit));
  return make(
    "table",
    {},
    say(make("caption"), caption),
    make("tr", {}, make("td", { class: "hole" }), ...[...rows[0]].map((_, col) => heading(col, "col"))),
    ...rows.map((digits, row) => make("tr", {}, heading(row, "row"), ...[...digits].map(cell))),
  );
}

/**
 * The game master's page: the start, the answer, and all that the lock hides.
 * @param {Lock & { puzzle: ParsedPuzzle }} lock
 * @param {{ status: string, count: number, presses: string[] }} result
 */
export function answerSheet(lock, { status, count, presses }) {
  const { states, goal = "off", wiring } = lock.puzzle;
  const levers = (wiring ?? []).map(({ button }) => button).filter(([row, col]) => lock.puzzle.board[row][col] === "_");
  const board = levers.reduce((rows, cell) => withSymbol(rows, cell, "⇅"), lock.puzzle.board);
  const light = (/** @type {string} */ digit) => (states ? digit : ("○●"[Number(digit)] ?? digit));
  /** @type {[Phrase, string | number | undefined][]} */
  const facts = [
    [status === "proven" ? "sheetMinimum" : "sheetShortest", count],
    ["sheetClue", lock.clue],
    ["sheetCode", lock.code],
    ["sheetNext", lock.next],
    ["sheetHints", lock.hints],
    ["sheetLimit", lock.pressLimit],
  ];
  return [
    say(make("p"), "sheetHeading"),
    make("h2", {}, titleOf(lock)),
    make(
      "div",
      { class: "grids" },
      table(states ? "sheetStart" : "sheetStartLit", board, light),
      ...(goal === "same" ? [] : [table("sheetGoal", goalRows(lock.puzzle), light)]),
      table("sheetPresses", presses, (times) => (times === "0" ? "" : states ? `×${times}` : "✕")),
    ),
    say(make("p"), "sheetAdvice"),
    make(
      "dl",
      {},
      ...facts
        .filter(([, value]) => value)
        .flatMap(([name, value]) => [say(make("dt"), name), make("dd", {}, `${value}`)]),
    ),
  ];
}
