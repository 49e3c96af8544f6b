// The levels and the daily puzzles, against an oracle and the frozen sample.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { solve } from "../../pkg/index.js";
import { loadEngine } from "../../www/lib/engine/load.js";
import { shifted, streaks } from "../../www/site/play/calendar.js";
import { CHAPTERS, CRIB, LEVELS } from "../../www/site/play/content/chapters.js";
import { dailyPuzzle } from "../../www/site/play/content/daily.js";
import { milestoneOf, nextToWin } from "../../www/site/play/standing.js";
import { buttonsOf, minimumOf } from "./oracle.js";

const frozen = JSON.parse(readFileSync("tests/frozen/game-1.json", "utf8"));
const engine = await loadEngine();

test("every par is the minimum, by the oracle and by the solver", async () => {
  assert.equal(LEVELS.length, 60);
  for (const { id, par, puzzle } of LEVELS) {
    const { status, count } = await solve(puzzle);
    assert.deepEqual([minimumOf(puzzle), status, count], [par, "proven", par], id);
  }
});

test("each chapter opens with a lesson and never gets easier, and no lesson is left over", () => {
  const { lesson, chapter } = JSON.parse(readFileSync("www/locales/en.json", "utf8")).game;
  for (const { id, levels } of CHAPTERS) {
    const pars = levels.map(({ par }) => par);
    assert.deepEqual(
      pars,
      pars.toSorted((a, b) => a - b),
    );
    assert.ok(chapter[id] && (lesson[levels[0].id] ?? lesson[id]), id);
  }
  const ids = [...LEVELS, ...CHAPTERS].map(({ id }) => id);
  assert.deepEqual(
    Object.keys(lesson).filter((id) => !ids.includes(id)),
    [],
  );
});

/** Plays a 5×5 as the second chapter says, and returns the presses that were made an odd number of times. */
function chase(board) {
  const buttons = buttonsOf({ board });
  let lights = [...board.join("")].map(Number);
  const pressed = new Set();
  const press = (cell) => {
    lights = lights.map((state, light) => state ^ buttons[cell].steps[light]);
    if (!pressed.delete(cell)) pressed.add(cell);
  };
  for (let round = 0; round <= CRIB.length; round++) {
    for (let cell = 0; cell < 20; cell++) if (lights[cell]) press(cell + 5);
    if (!lights.includes(1)) return pressed;
    press(CRIB.find(({ bottom }) => bottom === lights.indexOf(1) - 19).top - 1);
  }
  assert.fail(`${board} is not cleared`);
}

test("the second chapter's method clears every solvable 5×5, and its own levels at par", () => {
  // The first chase leaves what some top row's presses would, so these 32 stand for all.
  const buttons = buttonsOf({ board: Array(5).fill("00000") });
  for (let top = 0; top < 32; top++) {
    const pressed = buttons.slice(0, 5).filter((_, col) => (top >> col) & 1);
    const lights = buttons.map((_, light) => pressed.filter(({ steps }) => steps[light]).length % 2);
    chase(lights.join("").match(/.{5}/g));
  }
  for (const { id, par, puzzle } of CHAPTERS[1].levels) assert.equal(chase(puzzle.board).size, par, id);
});

test("no released level or day has changed its board", () => {
  for (const [id, board] of Object.entries(frozen.levels))
    assert.equal(LEVELS.find((level) => level.id === id).puzzle.board.join("/"), board, id);
  for (const [date, board] of Object.entries(frozen.days))
    assert.equal(dailyPuzzle(date, engine).puzzle.board.join("/"), board, date);
});

test("a year of daily puzzles has true pars, and hardly a board twice", () => {
  const days = Array.from({ length: 365 }, (_, day) => dailyPuzzle(shifted("2026-12-26", day), engine));
  for (const { par, puzzle } of days) assert.equal(minimumOf(puzzle), par, `${puzzle.board}`);
  assert.ok(new Set(days.map(({ puzzle }) => JSON.stringify(puzzle))).size > 360);
});

test("a streak runs over months and leap days, waits while the next day can be cleared, and ends with a missed day", () => {
  const dates = ["2028-03-01", "2028-02-28", "2028-02-29", "2028-03-03"];
  const on = (date) => Object.values(streaks(dates, date));
  assert.deepEqual(["2028-03-02", "2028-03-03", "2028-03-04", "2028-03-05", "2028-03-06"].map(on), [
    [3, 3],
    [1, 3],
    [1, 3],
    [1, 3],
    [0, 3],
  ]);
  assert.deepEqual(streaks([], "2028-03-02"), { current: 0, longest: 0 });
});

test("in any order, each chapter ends once and the game once, and so again for every star", () => {
  for (const step of [1, 7, 59]) {
    const order = LEVELS.map((_, index) => LEVELS[(index * step) % LEVELS.length]);
    let best = {};
    for (const [stars, rank] of [[1, "cleared"], [2], [3, "perfect"], [3]]) {
      for (const [index, level] of order.entries()) {
        const after = { ...best, [level.id]: { count: level.par, stars } };
        const left = order.slice(index + 1);
        const of = left.length === 0 ? "game" : left.every(({ chapter }) => chapter !== level.chapter) && "chapter";
        assert.deepEqual(milestoneOf(level, best, after), rank && of ? { of, rank } : undefined, level.id);
        best = after;
      }
    }
  }
});

test("the way on leads to a level that is not cleared, then to missing stars, and then nowhere", () => {
  const perfect = Object.fromEntries(LEVELS.map(({ id, par }) => [id, { count: par, stars: 3 }]));
  const flawed = { ...perfect, "wrap-2": { count: 9, stars: 2 } };
  const ways = [{ ...flawed, "classic-4": undefined }, flawed, perfect].map((best) => nextToWin(best, "chase-8")?.id);
  assert.deepEqual(ways, ["classic-4", "wrap-2", undefined]);
});
