import { asDrawn, isBeyond, isHexagon } from "../../../lib/board/hexagon.js";
import { make } from "../../../lib/dom.js";
import { goalRows, withSymbol } from "../../editor/edits.js";
import { say } from "../../shared/language.js";

/** @import { Lock, ParsedPuzzle } from "../../../lib/types.js" */
/** @import { Phrase } from "../../shared/language.js" */

/** The most rows and columns of one table. It then fits a page, and a larger grid is printed in numbered parts. */
const PART = [20, 16];

/** @type {(length: number, most: number) => number[][]} */
const runs = (length, most) =>
  Array.from({ length: Math.ceil(length / most) }, (_, run) =>
    Array.from({ length: Math.min(most, length - run * most) }, (_, at) => run * most + at),
  );

/**
 * @param {Phrase} caption
 * @param {string[]} rows
 * @param {(digit: string) => string} show
 */
function tables(caption, rows, show) {
  const heading = (/** @type {number} */ index, /** @type {string} */ scope) => make("th", { scope }, `${index + 1}`);
  const cell = (/** @type {string} */ digit) =>
    digit === "_" ? make("td", { class: "hole" }) : make("td", {}, show(digit));
  return runs(rows.length, PART[0]).flatMap((down) =>
    runs(rows[0].length, PART[1]).map((across) =>
      make(
        "table",
        {},
        say(make("caption"), caption),
        make("tr", {}, make("td", { class: "hole" }), ...across.map((col) => heading(col, "col"))),
        ...down.map((row) => make("tr", {}, heading(row, "row"), ...across.map((col) => cell(rows[row][col])))),
      ),
    ),
  );
}

/**
 * Under the hex rule the cells stand in no columns, so they are printed where the board has them, as large as fits a page.
 * @param {ParsedPuzzle} puzzle
 * @returns {(...grid: Parameters<typeof tables>) => HTMLElement[]}
 */
const honeycomb = (puzzle) => (caption, rows, show) => {
  const isWhole = isHexagon(puzzle);
  const lines = rows.map((cells, row) => {
    const own = [...cells].filter((_, col) => !(isWhole && isBeyond(rows.length, [row, col])));
    const line = make("div", {}, ...own.map((digit) => (digit === "_" ? make("i") : make("span", {}, show(digit)))));
    line.style.setProperty("--indent", `${(isWhole ? rows.length - own.length : rows.length - 1 - row) / 2}`);
    return line;
  });
  const figure = make("figure", { class: "honeycomb" }, say(make("figcaption"), caption), ...lines);
  figure.style.setProperty("--across", `${rows[0].length + (isWhole ? 0 : rows.length / 2)}`);
  return [figure];
};

/**
 * Placed lights stand in no rows, so the presses are marked on the backdrop.
 * @param {Lock & { puzzle: ParsedPuzzle }} lock
 * @param {(cell: import("../../../lib/types.js").Cell) => string} markOf
 */
function map({ puzzle, art: { backdrop, places = [] } = {} }, markOf) {
  if (!backdrop || places.length === 0) return [];
  const marks = places.map(({ cell, x, y }) => {
    const mark = make(
      "span",
      { class: markOf(cell) && "press" },
      make("b", {}, markOf(cell)),
      ` ${asDrawn(puzzle, cell)
        .map((at) => at + 1)
        .join("·")}`,
    );
    Object.assign(mark.style, { left: `${x * 100}%`, top: `${y * 100}%` });
    return mark;
  });
  return [
    make(
      "figure",
      {},
      say(make("figcaption"), "sheetMap"),
      make("div", { class: "map" }, make("img", { src: backdrop, alt: "" }), ...marks),
    ),
  ];
}

/** @param {[Phrase, string | number | undefined][]} facts */
export const factList = (facts) =>
  make(
    "dl",
    {},
    ...facts
      .filter(([, value]) => value)
      .flatMap(([name, value]) => [say(make("dt"), name), make("dd", {}, `${value}`)]),
  );

/** @param {import("../../../lib/types.js").Picture | undefined} picture */
export const pictureFigure = (picture) =>
  picture
    ? [
        make(
          "figure",
          {},
          say(make("figcaption"), "sealedPicture"),
          make("img", { src: picture.src, alt: picture.alt ?? "" }),
        ),
      ]
    : [];

/**
 * A lock's part of the game master's sheet: the start, the answer, and all that the lock hides.
 * @param {Lock & { puzzle: ParsedPuzzle }} lock
 * @param {{ status: string, count: number, presses: string[] }} result
 */
export function answerSheet(lock, { status, count, presses }) {
  const { states, goal = "off", wiring, countFrom = 0 } = lock.puzzle;
  const levers = (wiring ?? []).map(({ button }) => button).filter(([row, col]) => lock.puzzle.board[row][col] === "_");
  const board = levers.reduce((rows, cell) => withSymbol(rows, cell, "⇅"), lock.puzzle.board);
  /** @param {string} symbol */
  const light = (symbol) =>
    /\D/.test(symbol) ? symbol : states ? `${Number(symbol) + countFrom}` : "○●"[Number(symbol)];
  const mark = (/** @type {string} */ times) => (times === "0" ? "" : states ? `×${times}` : "✕");
  const isHex = lock.puzzle.rule === "hex";
  const grids = isHex ? honeycomb(lock.puzzle) : tables;
  // With no numbers to go by, the holes help to find a cell.
  const pressed = presses.map((cells, row) =>
    cells.replace(/0/g, (none, col) => (isHex && board[row][col] === "_" ? "_" : none)),
  );
  /** @type {[Phrase, string | number | undefined][]} */
  const facts = [
    [status === "proven" ? "sheetMinimum" : "sheetShortest", count],
    ["sheetClue", lock.clue],
    ["sheetReward", lock.reward],
    ["sheetCode", lock.code],
    ["sheetNext", lock.next],
    ["sheetHints", lock.hints],
    ["sheetLimit", lock.pressLimit],
  ];
  return [
    ...map(lock, ([row, col]) => mark(presses[row][col])),
    make(
      "div",
      { class: "grids" },
      ...grids(states ? "sheetStart" : "sheetStartLit", board, light),
      ...(goal === "same" ? [] : grids("sheetGoal", goalRows(lock.puzzle), light)),
      ...grids("sheetPresses", pressed, mark),
    ),
    say(make("p"), "sheetAdvice"),
    factList(facts),
    ...pictureFigure(lock.picture),
  ];
}
