import { make } from "../lib/dom.js";
import { goalRows, withSymbol } from "./draft.js";
import { titleOf } from "./exports.js";
import { say } from "./language.js";

/** @import { Lock, ParsedPuzzle } from "../lib/types.js" */
/** @import { Words } from "./language.js" */

/**
 * @param {Words} caption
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
  /** @type {[Words, string | number | undefined][]} */
  const facts = [
    [status === "proven" ? ["Minimum presses", "最少次数"] : ["Presses (shortest found)", "次数（目前最短）"], count],
    [["Clue", "线索"], lock.clue],
    [["Code for the host page", "给宿主页面的代码"], lock.code],
    [["Link onward", "后续链接"], lock.next],
    [["Hints", "提示次数"], lock.hints],
    [["Press limit", "次数上限"], lock.pressLimit],
  ];
  return [
    say(make("p"), ["Answer sheet for the game master", "主持人答案单"]),
    make("h2", {}, titleOf(lock)),
    make(
      "div",
      { class: "grids" },
      table(states ? ["The start", "初始状态"] : ["The start (● is lit)", "初始状态（● 为亮）"], board, light),
      ...(goal === "same" ? [] : [table(["The goal", "目标"], goalRows(lock.puzzle), light)]),
      table(["Press these", "按这些位置"], presses, (times) => (times === "0" ? "" : states ? `×${times}` : "✕")),
    ),
    say(make("p"), ["Restart the board first. The presses work in any order.", "请先重置灯板。按的顺序不限。"]),
    make(
      "dl",
      {},
      ...facts
        .filter(([, value]) => value)
        .flatMap(([name, value]) => [say(make("dt"), name), make("dd", {}, `${value}`)]),
    ),
  ];
}
