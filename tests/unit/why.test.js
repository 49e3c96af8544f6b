// The reasons that "Why?" gives, against rules written out in oracle.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { why } from "../../www/generated/texts.js";
import { loadEngine } from "../../www/lib/engine/load.js";
import { run } from "../../www/lib/engine/run.js";
import { solve } from "../../www/lib/index.js";
import { addTexts, wordsFor } from "../../www/lib/words.js";
import { numeral, proofOf, summary } from "../../www/site/solve/why/reasons.js";
import { buttonsOf } from "./oracle.js";

addTexts(why);
const [engine, english] = [await loadEngine(), wordsFor("en")];
const PATIENT = { timeLimit: 600 };
const lit = (rows, cols = rows) => Array(rows).fill("1".repeat(cols));
const sum = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 0x7fffffff;
  return seed % limit;
}

function randomPuzzle(mostSide, mostStates) {
  const [rows, cols, states] = [1 + below(mostSide), 1 + below(mostSide), below(3) ? 2 + below(mostStates - 1) : 2];
  const hasHoles = below(3) === 0;
  const cells = Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);
  const lights = cells.filter((_, at) => at === 0 || !hasHoles || below(5));
  const grid = (symbol) =>
    cells
      .map((cell) => (lights.includes(cell) ? symbol() : "_"))
      .join("")
      .match(RegExp(`.{${cols}}`, "g"));
  const wire = (button) => ({ button, lights: lights.filter(() => below(2)).map((cell) => [...cell, below(7) - 3]) });
  const wiring = cells.filter((_, at) => at === 0 || below(3)).map(wire);
  return {
    board: grid(() => below(states)),
    states,
    countFrom: states > 2 ? below(2) : 0,
    goal: ["off", "on", "same", grid(() => (below(5) ? below(states) : "?"))][below(4)],
    ...[{}, {}, { wrap: true }, { rule: "lines" }, { wiring }][below(5)],
  };
}

/** A grid's symbols at the lights, in the oracle's order. */
const atLights = ({ board }, grid) => [...grid.join("")].filter((_, at) => board.join("")[at] !== "_");

/** Every state of the lights that is a goal, with `?` left as it is. */
function goalsOf(puzzle) {
  const { board, states = 2, goal = "off" } = puzzle;
  if (Array.isArray(goal)) return [atLights(puzzle, goal)];
  const levels = { off: [0], on: [states - 1], same: [...Array(states).keys()] }[goal];
  return levels.map((level) => atLights(puzzle, board).map(() => level));
}

test("every impossible board gets a proof that holds, and no other board does", async () => {
  const kinds = new Set();
  for (let round = 0; round < 900; round++) {
    const puzzle = randomPuzzle(5, 10);
    const { states, goal, countFrom, board } = puzzle;
    const [grid, { status }] = [await run("refute", puzzle, PATIENT), await solve(puzzle, { timeLimit: 0 })];
    const name = JSON.stringify(puzzle);
    assert.equal(!!grid, status === "unsolvable", name);
    if (!grid) continue;
    const weights = atLights(puzzle, grid).map(Number);
    const weighted = (values, first) =>
      sum(weights.map((weight, at) => weight && weight * (Number(values[at]) + first)));
    for (const { steps } of buttonsOf(puzzle)) assert.equal(weighted(steps, 3 * states) % states, 0, name);
    const [now, ...goals] = [atLights(puzzle, board), ...goalsOf(puzzle)].map(
      (all) => weighted(all, countFrom) % states,
    );
    // A weight on a `?` would make this NaN.
    assert.ok(
      goals.every((aim) => aim === goals[0] && aim !== now),
      name,
    );
    const said = proofOf(puzzle, grid);
    if (states > 2)
      assert.match(said.argument(english), RegExp(`by ${states}, .* leaves ${now}, .* leave ${goals[0]}`));
    else assert.match(said.sum(english), goal === "same" ? /on: \d*[13579]$/ : /wrong: \d*[13579]$/, name);
    kinds.add(`${states} ${Array.isArray(goal) ? "picture" : goal}`);
  }
  assert.equal(kinds.size, 9 * 4);
});

test("a proof is small", async () => {
  const cornerLit = (side) => ["1".padEnd(side, "0"), ...Array(side - 1).fill("0".repeat(side))];
  const size = async (puzzle) => (await run("refute", puzzle, PATIENT)).join("").replaceAll("0", "").length;
  // The quiet patterns of the 5×5 have 12, 12 and 16 lights, and the least of the 4×4's has 8.
  assert.deepEqual([await size({ board: cornerLit(5) }), await size({ board: cornerLit(4) })], [12, 8]);
  assert.deepEqual(await run("refute", { board: ["01"], wiring: [{ button: [0, 0], lights: [[0, 0]] }] }), ["01"]);
  assert.deepEqual(await run("refute", { board: ["010"], fixed: [[0, 0]] }), ["011"]);
});

test("the chart counts every way to press", async () => {
  let charts = 0;
  for (let round = 0; round < 300; round++) {
    const puzzle = randomPuzzle(2, 6);
    const [buttons, { states }, goals] = [buttonsOf(puzzle), puzzle, goalsOf(puzzle)];
    const byPresses = [];
    for (let way = 0; way < states ** buttons.length; way++) {
      const times = buttons.map((_, button) => Math.floor(way / states ** button) % states);
      const turned = (light) => sum(buttons.map(({ steps }, button) => times[button] * (steps[light] + 3 * states)));
      const after = atLights(puzzle, puzzle.board).map((state, light) => (Number(state) + turned(light)) % states);
      if (goals.some((goal) => goal.every((aim, light) => aim === "?" || Number(aim) === after[light])))
        byPresses[sum(times)] = (byPresses[sum(times)] ?? 0) + 1;
    }
    const { spread } = await run("survey", puzzle, PATIENT);
    assert.deepEqual(
      spread,
      byPresses.flatMap((count, presses) => [[presses, count]]),
      JSON.stringify(puzzle),
    );
    charts += spread.length > 1;
  }
  assert.ok(charts > 30);
});

test("the summary says only what is true of the board", async () => {
  const said = async (puzzle, known) =>
    summary(puzzle, await run("survey", puzzle, PATIENT), { ...(await solve(puzzle, PATIENT)), ...known })(english);
  for (const [puzzle, sentence] of [
    [{ board: lit(16) }, /256 of the 65,536 possible first rows .* 2 of those take 104 presses,/],
    [{ board: lit(3) }, /just one of the 8 possible first rows .* It takes 5 presses, so that is the minimum/],
    [{ board: ["1"] }, /It takes 1 press,/],
    [{ board: ["11000", "10000", "00000", "00000", "00000"] }, /One of those takes 1 press,/],
    [{ board: ["00"] }, /2 of the 4 .* solved already/],
    [{ board: lit(39) }, /4,294,967,296 of the 549,755,813,888 .* too many .* proven that none takes fewer than 561 /],
    [{ board: lit(3), goal: "same" }, /^There are 2 ways/],
    [{ board: lit(3), goal: ["?00", "000", "000"] }, /^There are 2 ways/],
    [{ board: lit(3), wrap: true }, /^There are 16 ways/],
    [{ board: ["1_"] }, /^There is just one way/],
    [{ board: ["11"], fixed: [[0, 0]] }, /^There is just one way/],
    [{ board: ["1"], states: 3 }, /^There is just one way .* 2 presses/],
  ])
    assert.match(await said(puzzle), sentence);
  assert.doesNotMatch(await said({ board: lit(39) }, { status: "unproven" }), /proven|minimum|fewer/);
  assert.equal(numeral(2n ** 80n, english), "≈\u00a01.209\u00a0×\u00a010²⁴");
  assert.equal(numeral(2n ** 1000n, wordsFor("de")), "≈\u00a01,072\u00a0×\u00a010³⁰¹");
});

test("the chase goes as in the solver's doc", () => {
  const table = readFileSync("docs/solver.md", "utf8").matchAll(/^\| `(\d+)` \| `(\d+)` \| `(\d+)` \| (\w+) \|$/gm);
  const rows = [...table];
  assert.equal(rows.length, 8);
  for (const [, first, second, left, presses] of rows) {
    const after = (rows) => engine.chase('{"board":"111/111"}', Number(`0b${[...first].reverse().join("")}`), rows);
    assert.deepEqual(
      [after(0).next, after(1).next],
      [
        [first, "000"],
        ["000", second],
      ],
    );
    const { lights, count, wrong } = after(2);
    assert.deepEqual([lights, wrong ? "fails" : `${count}`], [["000", left], presses]);
  }
});

test("the first rows that the chase finds are the solutions that are counted, for any goal", async () => {
  for (const puzzle of [{ board: lit(9) }, { board: ["0000", "0000", "0000", "0000"], goal: "on" }]) {
    const ends = Array.from({ length: 2 ** puzzle.board.length }, (_, firstRow) =>
      engine.chase(JSON.stringify(puzzle), firstRow, puzzle.board.length),
    );
    const counts = ends.filter(({ wrong }) => !wrong).map(({ count }) => count);
    const { spread } = await run("survey", puzzle, PATIENT);
    assert.deepEqual(
      spread.flatMap(([presses, solutions]) => Array(solutions).fill(presses)),
      counts.sort((a, b) => a - b),
    );
  }
});
