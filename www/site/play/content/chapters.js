// The levels. A level's id is its chapter's and its number, and records are kept by id: add levels only at the end of
// a chapter, and never change a board. Its lesson, if any, is the catalogues' `lesson` with its id, or its chapter's.

import { meshed } from "../../../lib/board/gears.js";
import { aimed, masked } from "./levers.js";

/** @import { ParsedPuzzle } from "../../../lib/types.js" */

/** @typedef {{ id: string, theme: string, levels: Level[] }} Chapter */
/** @typedef {{ id: string, chapter: Chapter, number: number, par: number, puzzle: ParsedPuzzle }} Level */

/** @type {(rows: string, rules?: Partial<ParsedPuzzle>) => ParsedPuzzle} */
const board = (rows, rules) => ({ board: rows.split("/"), ...rules });

/** @param {string} rows */
const gears = (rows) => meshed(rows.split("/"));

/** @type {(id: string, theme: string, rules: Partial<ParsedPuzzle>, levels: [par: number, ParsedPuzzle][]) => Chapter} */
function chapterOf(id, theme, rules, levels) {
  /** @type {Chapter} */
  const chapter = { id, theme, levels: [] };
  for (const [par, puzzle] of levels) {
    const number = chapter.levels.length + 1;
    chapter.levels.push({ id: `${id}-${number}`, chapter, number, par, puzzle: { ...rules, ...puzzle } });
  }
  return chapter;
}

export const CHAPTERS = [
  chapterOf("classic", "lockbox", {}, [
    [1, board("00000/00100/01110/00100/00000")],
    [2, board("11000/10000/00000/00001/00011")],
    [2, board("00000/01010/11011/01010/00000")],
    [2, board("00100/01010/01010/00100/00000")],
    [3, board("01010/11011/01110/01110/00100")],
    [4, board("11011/01010/00000/01010/11011")],
    [5, board("11011/10101/01110/10101/11011")],
    [6, board("00100/11111/00000/11111/00100")],
  ]),
  chapterOf("chase", "windows", {}, [
    [2, board("10001/11011/10001/00000/00000")],
    [3, board("10001/11011/10101/01110/00100")],
    [8, board("00100/01110/11111/01110/01110")],
    [9, board("00000/00000/00000/00000/01101")],
    [10, board("00000/00000/00000/00000/11100")],
    [10, board("00000/00000/00000/00000/00111")],
    [13, board("10101/01010/10101/01010/10101")],
    [15, board("11111/11111/11111/11111/11111")],
  ]),
  chapterOf("wrap", "neon", { wrap: true }, [
    [1, board("00000/10000/11001/10000/00000")],
    [2, board("01010/00100/00000/00100/01010")],
    [3, board("00000/10101/00100/10101/00000")],
    [4, board("1001/1111/1111/1001")],
    [5, board("11111/11111/11111/11111/11111")],
    [7, board("11011/01010/01110/01010/11011")],
    [8, board("0110/1001/1001/0110")],
  ]),
  chapterOf("holes", "candles", {}, [
    [2, board("1_1/1_1/1_1")],
    [3, board("__1__/_111_/11111")],
    [4, board("1_1_1/11111/__1__/__1__/_111_")],
    [5, board("__1__/_111_/11111/11_11/11_11")],
    [6, board("1_1_1/11111/11111")],
    [7, board("__1__/_111_/11111/_111_/__1__")],
    [8, board("_1_1_/11111/11111/_111_/__1__")],
    [11, board("11111/1_1_1/11111/1_1_1/11111")],
  ]),
  chapterOf("three", "windows", { states: 3 }, [
    [2, board("010/111/010")],
    [3, board("212/202/212")],
    [4, board("2112/0220/0220/2112")],
    [5, board("111/111/111")],
    [6, board("02020/22222/02120/22222/02020")],
    [8, board("1111/1001/1001/1111")],
    [10, board("12121/21112/11111/21112/12121")],
  ]),
  chapterOf("dials", "lockbox", { states: 4, goal: "same" }, [
    [1, board("033", { goal: "off" })],
    [2, board("3223")],
    [4, board("010/121/010")],
    [5, board("0123")],
    [6, board("202/020/202", { rule: "lines", goal: "off" })],
    [7, board("12321", { states: 6 })],
    [9, board("1984", { states: 10 })],
  ]),
  chapterOf("levers", "lockbox", { goal: "on" }, [
    [1, masked("010", "110 101 011")],
    [2, masked("0000", "1000 1100 0110 0011")],
    [3, aimed("→010/→101/→010/_↑↑↑")],
    [3, masked("10101", "11000 11100 01110 00111 00011")],
    [4, aimed("→0110/→1001/→1001/→0110/_↑↑↑↑")],
    [4, aimed("→000_/→010_/→000_/↗↑↑↑↖")],
    [5, masked("011110", "100000 110000 011000 001100 000110 000011")],
    [6, aimed("→10101_/→10001_/→00100_/→10001_/→10101_/↗↑↑↑↑↑↖")],
  ]),
  chapterOf("gears", "neon", { states: 4 }, [
    [1, gears("131")],
    [2, gears("_2_/222/_2_")],
    [4, gears("123/321")],
    [5, gears("12321")],
    [6, gears("01/32")],
    [8, gears("111/1_1/111")],
    [11, gears("101/010/101")],
  ]),
];

export const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);

/** What the second chapter teaches: the bottom row's first light that is on, and the top row's light to press. From 1. */
export const CRIB = [
  { bottom: 1, top: 2 },
  { bottom: 2, top: 1 },
  { bottom: 3, top: 4 },
];
