// The Solve page's problem: every kind against every way in, in both orders.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { errors, notes, site, solve as solveTexts } from "../../www/generated/texts.js";
import { isBeyond, isHexagon } from "../../www/lib/board/hexagon.js";
import { loadEngine } from "../../www/lib/engine/load.js";
import { solve } from "../../www/lib/index.js";
import { addTexts, wordsFor } from "../../www/lib/words.js";
import { BRUSHES } from "../../www/site/editor/brushes.js";
import { resized, settled, withRule, withSymbol } from "../../www/site/editor/edits.js";
import { spoken } from "../../www/site/shared/language.js";
import { PRESETS } from "../../www/site/shared/presets.js";
import { hashFor } from "../../www/site/shared/puzzle-link.js";
import { editing } from "../../www/site/solve/model/editing.js";
import { KIND_IDS, kindOf, presetOf } from "../../www/site/solve/model/kinds.js";
import { posed } from "../../www/site/solve/model/posed.js";
import {
  asPainted,
  choosing,
  confirming,
  exchanging,
  FIRST_PROBLEM,
  movingCorner,
  picturing,
  typing,
} from "../../www/site/solve/model/problem.js";
import { restored, traces } from "../../www/site/solve/model/traces.js";
import { minimumOf } from "./oracle.js";

addTexts(site, solveTexts, errors, notes);
const engine = await loadEngine();
const said = (phrase) => (phrase ? spoken(phrase, wordsFor("en")) : "");
const after = (...edits) =>
  edits.flat(Infinity).reduce((problem, edit) => edit(problem, posed(problem, engine)), FIRST_PROBLEM);
const pose = (...edits) => posed(after(...edits), engine);

const typed = (text) => typing({ text, on: "" }, engine);
/** What the editor sends, given a change to the puzzle that it shows. */
const byHand = (action, change) => (problem, now) => editing(settled(change(now.puzzle)), action)(problem, now);
const set = (rules, action = Object.keys(rules)[0].replace("wrap", "rule")) =>
  byHand(action, (puzzle) => ({ ...puzzle, ...rules }));
const sized = (rows, cols) => byHand("size", (puzzle) => resized(puzzle, rows, cols));

/** Sets the size, then each light. Levers that are shown keep their row. */
function painted(text) {
  const rows = text.split("/");
  const levers = ({ board }) => board.filter((cells) => !/\d/.test(cells)).length;
  const lights = rows.flatMap((cells, row) => [...cells].map((state, col) => [[row, col], state]));
  return [
    byHand("size", (puzzle) => resized(puzzle, rows.length + levers(puzzle), rows[0].length)),
    ...lights.map(([[row, col], state]) =>
      byHand("lights", (puzzle) =>
        puzzle.board[row][col] === "_" ? puzzle : { ...puzzle, board: withSymbol(puzzle.board, [row, col], state) },
      ),
    ),
  ];
}

/** Square lights, brighter with each state, with dark lines between. `colours` is what the guess makes of it. */
function pictured(text, colours = Math.max(...text.match(/\d/g)) + 1) {
  const [rows, side] = [text.split("/"), 24];
  const [width, height] = [rows[0].length * side, rows.length * side];
  const data = new Uint8ClampedArray(4 * width * height).map((_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    const isLine = [x, y].some((along) => (along + 2) % side < 4);
    return at % 4 === 3
      ? 255
      : isLine
        ? 0
        : 60 + (190 / Math.max(...text.match(/\d/g))) * rows[Math.floor(y / side)][Math.floor(x / side)];
  });
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return picturing({ data, width, height }, { corners, rows: rows.length, cols: rows[0].length, states: colours }, 1);
}

/** A reload, or the next visit. */
const revisit = (problem, now) => restored(engine, traces(problem, now)[1]);

/** What one press changes, written out for each kind. */
const near = (dy, dx) => Math.abs(dy) + Math.abs(dx) <= 1;
const CASES = {
  classic: ["110/010/001/000", 2, (dy, dx) => near(dy, dx)],
  wrapping: ["1111/0000/0000", 2, (dy, dx) => near(Math.abs(dy) === 2 ? 1 : dy, Math.abs(dx) === 3 ? 1 : dx)],
  three: ["012/110", 3, (dy, dx) => near(dy, dx)],
  ring: ["110/000/011", 2, (dy, dx) => near(dy, dx), ([row, col]) => row !== 1 || col !== 1],
  lines: ["1100/0110", 2, (dy, dx) => dy === 0 || dx === 0],
  dials: ["0123/3110", 4, (dy, dx) => near(dy, dx)],
  gears: ["0123/3110", 4, (dy, dx) => (dy || dx ? -near(dy, dx) : 1)],
};

/** The fewest presses, by trying every way; undefined if there is none. */
function fewest(kind) {
  const [text, states, step, isLight = () => true] = CASES[kind];
  const rows = text.split("/");
  const cells = rows.flatMap((line, row) => [...line].map((_, col) => [row, col])).filter(isLight);
  const steps = cells.map(([row, col]) => cells.map(([y, x]) => Number(step(y - row, x - col)) + states));
  let best;
  for (let way = 0; way < states ** cells.length; way++) {
    const times = cells.map((_, at) => Math.floor(way / states ** at) % states);
    const end = cells.map(
      ([y, x], light) => times.reduce((sum, n, at) => sum + n * steps[at][light], +rows[y][x]) % states,
    );
    if (end.every((state) => state === (kind === "dials" ? end[0] : 0)))
      best = Math.min(
        best ?? Infinity,
        times.reduce((sum, n) => sum + n),
      );
  }
  return best;
}

for (const kind of KIND_IDS.filter((id) => id !== "own" && id !== "hexagon")) {
  test(`${kind}: one answer, before or after the board, however it comes, whatever came before`, async () => {
    const text = CASES[kind]?.[0] ?? "11100";
    const expected = kind === "levers" ? minimumOf({ ...presetOf(kind), board: [text, "_____"] }) : fewest(kind);
    assert.ok(expected > 1 && expected < 30);
    // Painting comes first only on a board with enough states.
    const states = set({ states: CASES[kind]?.[1] });
    const [chosen, orders] = [choosing(kind), []];
    for (const [way, before] of [
      [typed(text), []],
      [painted(text), states],
      [pictured(text), []],
    ])
      orders.push([chosen, way], [before, way, chosen], [chosen, revisit, way]);
    for (const other of KIND_IDS.filter((id) => id !== "own")) {
      const earlier = [choosing(other), typed("101/000/110"), revisit];
      for (const way of [typed(text), pictured(text)])
        orders.push([earlier, chosen, revisit, way], [earlier, way, chosen]);
    }
    orders.push([typed(text), revisit, chosen], [chosen, typed(text), revisit]);
    for (const [index, order] of orders.entries()) {
      const problem = after(...order, confirming);
      const { puzzle, isAnswerable, name, fault } = posed(problem, engine);
      assert.deepEqual([problem.kind, isAnswerable, said(fault)], [kind, true, ""], `order ${index}`);
      assert.equal(
        said(name).replace(" · Example wiring", ""),
        said(PRESETS.find(({ puzzle }) => puzzle === presetOf(kind)).name),
      );
      assert.equal(puzzle.board.join("/").replace("/_____", "").replace("_", "0"), text, `order ${index}`);
      assert.equal((await solve(puzzle)).count, expected, `order ${index}`);
    }
  });
}

const ARROWS = "1146\n53246\n653631\n6431465\n525441\n26442\n5234";

test("a hexagon is read before or after its kind, counting from 1 as the arrow puzzle does", () => {
  const [hexagon, six] = [choosing("hexagon"), "0035___/42135__/542520_/5320354/_414330/__15331/___4123"];
  assert.match(said(pose(typed(ARROWS)).fault), /Choose the kind “Hexagon”/);
  for (const [text, board, rules] of [
    [ARROWS, six, { states: 6, countFrom: 1 }],
    [" 1 2\n2 1 1\n 2 2", "01_/100/_11", {}],
    ["01/100/11", "01_/100/_11", {}],
    ["11/111/11", "11_/111/_11", {}],
    [".#/#../##", "01_/100/_11", {}],
  ])
    for (const order of [
      [hexagon, typed(text)],
      [typed(text), hexagon],
      [typed(text), revisit, hexagon, revisit],
      [hexagon, typed(ARROWS), revisit, typed(text), asPainted],
      [typed(text), set({ rule: "hex" }), hexagon],
    ]) {
      const { puzzle, isAnswerable } = pose(order);
      assert.deepEqual([puzzle, isAnswerable], [{ board: board.split("/"), rule: "hex", ...rules }, true], text);
    }
  // Digits up to 4 leave the states open.
  assert.match(said(pose(hexagon, typed("12/341/22")).fault), /too high for 2 states/);
  assert.equal(`${pose(hexagon, typed("12/341/22"), set({ states: 4 })).puzzle.board}`, "01_,230,_11");
  assert.equal(
    `${pose(hexagon, set({ states: 5 }), set({ countFrom: 0 }), typed("12/341/22")).puzzle.board}`,
    "12_,341,_22",
  );
});

test("a mistyped hexagon is told its real fault, under the states that the form shows", () => {
  const hexagon = choosing("hexagon");
  for (const rules of [[], set({ states: 6 })]) {
    const faultOf = (text) => said(pose(hexagon, rules, typed(text)).fault);
    assert.match(faultOf(ARROWS.replace("6431465", "643146")), /Line 4: .* needs 7 here, not 6/);
    assert.match(faultOf("1146\n53246"), /needs 7 rows, not 2/);
    assert.match(faultOf(ARROWS.replace("5234", "5x34")), /Line 7: “x”/);
  }
  assert.match(said(pose(hexagon, typed("12/21/121")).fault), /needs 3 here, not 2/);
  // Told to raise the states, the user must find that they can be raised.
  const next = pose(hexagon, typed(ARROWS), typed("03/512/44"));
  assert.match(said(next.fault), /too high for 2 states/);
  assert.equal(next.states, 2);
  assert.equal(
    `${pose(hexagon, set({ states: 10 }), set({ countFrom: 1 }), typed("10 1/1 2 3/1 1")).puzzle.board}`,
    "90_,012,_00",
  );
});

test("the hexagon kind answers nothing but a hexagon, and keeps one through every edit", () => {
  const hexagon = choosing("hexagon");
  const ruled = (rule) => byHand("rule", (puzzle) => withRule(puzzle, rule));
  for (const way of [typed("1111/0000"), typed("001/000/000"), painted("10/01"), pictured("110/010/001")])
    for (const order of [[way, hexagon, confirming], ...(way.length === 2 ? [[hexagon, way, confirming]] : [])])
      assert.equal(pose(order).isAnswerable, false);
  assert.match(said(pose(pictured("110/010/001"), hexagon).fault), /cannot be read from a picture/);

  const start = [hexagon, typed("10/011/01")];
  const hole = byHand("holes", (puzzle) => ({ ...puzzle, board: withSymbol(puzzle.board, [1, 0], "_") }));
  const wire = set({ wiring: [{ button: [0, 0], lights: [[1, 1]] }] });
  for (const [edits, kind, board] of [
    [[start, sized(4, 3)], "hexagon", "100__/0110_/00100/_0000/__000"],
    [[start, sized(3, 5), sized(4, 5)], "hexagon", "10_/011/_01"],
    [[start, hole, revisit], "hexagon", "10_/_11/_01"],
    [[start, wire, revisit, sized(5, 3)], "own", "100__/0110_/00100/_0000/__000"],
    [[start, ruled("plus")], "classic", "100/011/001"],
    [[painted("10/01"), hexagon, sized(3, 2)], "hexagon", "10_/010/_00"],
    [[painted("10/01"), ruled("hex")], "hexagon", "10_/010/_00"],
  ]) {
    const now = pose(edits);
    assert.deepEqual([now.kind, now.puzzle.board.join("/"), now.isAnswerable], [kind, board, true]);
  }
});

test("gears mesh on any board, at any size and with any states", async () => {
  const answer = async (...edits) => {
    const { count, presses } = await solve(pose(choosing("gears"), ...edits).puzzle);
    return `${count} ${presses}`;
  };
  assert.equal(await answer(typed("12321")), "5 01310");
  assert.equal(await answer(sized(1, 5), typed("12321")), "5 01310");
  assert.match(await answer(typed("101/010/101")), /^11 /);
  assert.equal(await answer(typed("3130"), revisit, typed("1230")), "11 2333");
  assert.equal(await answer(choosing("dials"), typed("1230"), choosing("gears")), "11 2333");
  assert.equal(await answer(set({ states: 6 }), revisit, typed("151")), "1 010");
});

test("a board that cannot be of the kind is told why, keeps its lights, and has no answer after a reload either", () => {
  for (const [kind, text, cause] of [
    ["ring", "101/011/010", /“Ring of eight”\. The light at row 2, column 2 is lit/],
    ["ring", "10/01", /one unbroken row/],
    ["levers", "101", /“Levers and lamps”\. The wires were drawn for another shape, of 2 × 5/],
    ["wrapping", Array(65).fill("1".repeat(65)).join("/"), /too large/],
  ]) {
    for (const order of [
      [choosing(kind), typed(text)],
      [typed(text), choosing(kind)],
      [typed(text), asPainted, choosing(kind), revisit],
    ]) {
      const { isAnswerable, fault, puzzle } = pose(order);
      assert.deepEqual([isAnswerable, puzzle.board.join("/").replace("/___", "")], [false, text]);
      assert.match(said(fault), cause);
      assert.deepEqual(pose(order, choosing("classic")).puzzle, { board: text.split("/") });
    }
  }
  const gears = [choosing("gears"), painted("3130"), choosing("classic")];
  assert.match(said(pose(gears).fault), /at least 4 states/);
  assert.deepEqual(pose(gears, choosing("dials")).puzzle.board, ["3130"]);
  assert.equal(pose(choosing("gears"), painted("3130"), set({ states: 3 })).isAnswerable, false);
});

test("a ring may be of any size, or written in one row", async () => {
  const [row, square] = [
    pose(choosing("ring"), typed("11000001"), revisit),
    pose(choosing("ring"), typed("1100/1000/0000")),
  ];
  assert.deepEqual([said(row.name), (await solve(row.puzzle)).presses], ["Ring of eight", ["10000000"]]);
  assert.deepEqual([said(square.name), (await solve(square.puzzle)).count], ["Ring of 10", 1]);
  assert.deepEqual(pose(choosing("ring"), typed("11000001"), revisit, typed("111/000/000")).puzzle, presetOf("ring"));
});

test("levers that the user wires are kept for the next lamps, and wires are never lent to another shape", () => {
  const wiring = [
    {
      button: [1, 0],
      lights: [
        [0, 0],
        [0, 2],
      ],
    },
  ];
  const taught = [choosing("levers"), typed("101"), set({ wiring })];
  assert.deepEqual(pose(taught, typed("0"), revisit, typed("010")).puzzle, {
    board: ["010", "___"],
    goal: "on",
    wiring,
  });
  const own = [typed("11"), set({ wiring: [{ button: [0, 0], lights: [[0, 1]] }] }), revisit];
  assert.deepEqual([said(pose(own, typed("01")).name), pose(own, typed("011")).isAnswerable], ["My own rules", false]);
});

test("the kind follows a rule that is changed by hand, and each preset is of its own kind", () => {
  for (const [edits, kind] of [
    [[set({ wrap: true })], "wrapping"],
    [[set({ rule: "knight" })], "own"],
    [[set({ states: 3 })], "three"],
    [[choosing("dials"), set({ states: 3 }), set({ goal: "off" })], "dials"],
    [[choosing("ring"), set({ board: ["000", "000", "000"] }, "holes")], "classic"],
    [[choosing("gears"), set({ board: ["0_00"] }, "holes")], "gears"],
    [[choosing("gears"), byHand("reset", ({ board }) => ({ board }))], "classic"],
    [[choosing("gears"), typed('{"board": ["10"], "rule": "lines"}')], "lines"],
    [[choosing("gears"), typed('{"board": ["30"]}')], "gears"],
  ])
    assert.equal(pose(edits).kind, kind);
  for (const kind of KIND_IDS.filter((id) => id !== "own")) assert.equal(kindOf(presetOf(kind)), kind);
});

test("a painted goal holds for boards of its size, under any kind", () => {
  const goal = [typed("00/00"), set({ goal: ["10", "0?"] }), choosing("wrapping")];
  assert.deepEqual([pose(goal, typed("1")).leavesPainting, pose(goal, typed("1")).puzzle.goal], [true, undefined]);
  assert.deepEqual(pose(goal, typed("1"), typed("11/01")).puzzle, {
    board: ["11", "01"],
    wrap: true,
    goal: ["10", "0?"],
  });
});

test("passing through every kind changes nothing that the user has said", () => {
  const through = (kind) => [...KIND_IDS.filter((id) => id !== "own"), kind].map(choosing);
  const wiring = [{ button: [1, 0], lights: [[0, 1]] }];
  for (const [kind, ...edits] of [
    ["gears", set({ countFrom: 1 }), typed("1231")],
    [
      "classic",
      typed("_110/0100/0000/100_"),
      asPainted,
      set({ goal: ["_100", "0000", "00?0", "000_"] }),
      set({ fixed: [[1, 1]] }),
    ],
    ["levers", typed("10"), set({ wiring })],
    ["ring", painted("110/000/011")],
  ]) {
    const before = [choosing(kind), edits];
    assert.deepEqual(pose(before, through(kind)).puzzle, pose(before).puzzle);
  }
  assert.deepEqual(pose(choosing("ring"), painted("110/000/011"), choosing("classic")).puzzle, {
    board: ["110", "000", "011"],
  });
});

test("the answer's name has all that differs from the kind, in whichever order that was said", () => {
  const changes = [set({ states: 3 }), set({ goal: "on" }), set({ fixed: [[0, 0]] })];
  for (const order of [
    [choosing("wrapping"), changes],
    [changes, choosing("wrapping")],
  ])
    assert.equal(said(pose(typed("10/01"), order).name), "Wrapping · 3 states · Goal: All on · Fixed lights");
  assert.equal(said(pose(choosing("levers"), typed("11100")).name), "Levers and lamps · Example wiring");
  assert.equal(
    said(pose(choosing("dials"), set({ countFrom: 1 }), revisit, choosing("gears")).name),
    "Gears · Dials count from 1",
  );
  assert.equal(pose(choosing("levers"), sized(2, 4)).isAnswerable, false);
});

test("an edit means what it shows, whatever the kind has added", () => {
  const ring = choosing("ring");
  for (const [edits, puzzle] of [
    [[ring, typed("101/000/110"), set({ rule: "square" })], { board: ["101", "0_0", "110"], rule: "square" }],
    [[ring, typed("1011"), set({ rule: "knight" })], { board: ["1011"], rule: "knight", wrap: true }],
    [[ring, sized(4, 4), sized(3, 3)], { board: ["000", "0_0", "000"] }],
    [[choosing("levers"), typed("101"), set({}, "reset")], { board: ["000"] }],
    [[pictured("012/110"), set({}, "reset")], { board: ["000", "000"] }],
    [[typed("1"), typed("12321"), sized(1, 5), choosing("dials")], { board: ["12321"], states: 4, goal: "same" }],
    [[pictured("110/010"), set({}, "invert")], { board: ["001", "101"] }],
  ])
    assert.deepEqual(pose(edits).puzzle, puzzle);
});

test("a reading in doubt has no answer until it is confirmed, by any road", () => {
  const three = pictured("012/110/201");
  assert.deepEqual([pose(three).kind, traces(after(three), pose(three))[0]], ["three", "mode=solve"]);
  for (const road of [
    revisit,
    asPainted,
    [typed("1x/0"), asPainted],
    exchanging(0, 1),
    painted("112/110/201"),
    set({ goal: "on" }),
  ])
    assert.equal(pose(three, road).isAnswerable, false);
  for (const order of [
    [confirming, revisit],
    [revisit, confirming],
  ]) {
    const { puzzle, isAnswerable } = pose(three, exchanging(0, 2), order);
    assert.deepEqual([puzzle, isAnswerable], [{ board: ["210", "112", "021"], states: 3 }, true]);
  }
  assert.equal(pose(three, confirming, movingCorner(0, [1, 0])).isAnswerable, true);
  assert.equal(pose(three, confirming, sized(2, 3)).isAnswerable, false);
  assert.match(said(pose(three, choosing("classic")).reading.doubt), /seems to have 3 colours/);
});

test("a correction to one reading puts the next in doubt", () => {
  const two = pictured("1101/0100/0011/1001");
  const corrected = [two, set({ board: ["0101", "0100", "0011", "1001"] }, "lights")];
  const cropped = [movingCorner(1, [72, 0]), movingCorner(2, [72, 96])];
  assert.deepEqual([pose(corrected).isAnswerable, pose(corrected, cropped).isAnswerable], [true, false]);
});

test("a picture's colours are the states of its own board alone, and only until others are chosen", () => {
  const [two, three] = [pictured("110/010/001"), pictured("012/110/201")];
  for (const next of [two, typed("10/01")]) assert.equal(pose(three, confirming, revisit, next).states, 2);
  assert.equal(pose(choosing("classic"), revisit, three).states, 2);
  const chosen = [three, choosing("classic"), confirming, asPainted, set({ wrap: true }), set({ wrap: false })];
  assert.equal(pose(chosen).states, 2);
  assert.equal(pose(set({ states: 5 }), revisit, two).states, 5);
});

test("in a run of any edits, an answer is for the puzzle that was drawn, and a reload changes nothing", () => {
  let seed = 5;
  const random = (below) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % below;
  };
  const any = (items) => items[random(items.length)];
  const boards = [
    "10110",
    "110/000/011",
    "0123/3110",
    "10/01",
    "111/0_0/100",
    "11100/_____",
    "1x",
    "1100/1000/0001",
    "12/211/12",
  ];
  let [problem, checked] = [FIRST_PROBLEM, 0];
  for (let step = 0; step < 3000; step++) {
    const now = posed(problem, engine);
    const cell = () => {
      const at = [random(now.puzzle.board.length), random(now.puzzle.board[0].length)];
      return isHexagon(now.puzzle) && isBeyond(now.puzzle.board.length, at) ? cell() : at;
    };
    const [tool, at, selected] = [any(Object.keys(BRUSHES)), cell(), cell()];
    const drawn = settled(BRUSHES[tool].begin(now.puzzle, at, { selected, step: 1 })(now.puzzle, at));
    const stroke = editing(drawn, tool);
    const edit = any([
      ...[stroke, stroke, stroke, stroke, confirming, asPainted, set({}, "reset"), sized(1 + random(4), 1 + random(5))],
      ...[choosing(any(KIND_IDS.slice(0, -1))), typed(any(boards)), pictured(any(boards.slice(0, 4)))],
      ...[
        set({ states: 2 + random(3) }),
        set({ goal: any(["on", "same"]) }),
        byHand("rule", (puzzle) => withRule(puzzle, any(["square", "hex"]))),
      ],
    ]);
    problem = edit(problem, now);
    const next = posed(problem, engine);
    const reloaded = posed(revisit(problem, next), engine);
    // A picture that was refused goes, and leaves the board that was there before it.
    if (problem.picture && next.reading.fault) continue;
    assert.equal(reloaded.isAnswerable, next.isAnswerable, `step ${step}`);
    if (next.isAnswerable) assert.deepEqual([reloaded.kind, reloaded.puzzle], [next.kind, next.puzzle], `step ${step}`);
    if (edit !== stroke || !now.isAnswerable || !next.isAnswerable) continue;
    // Gears mesh anew round a hole.
    const meant = (puzzle) => (next.kind === "gears" ? { ...puzzle, wiring: undefined } : puzzle);
    assert.deepEqual(meant(next.puzzle), meant(drawn), `step ${step}: ${tool} under ${now.kind}`);
    checked++;
  }
  assert.ok(checked > 300);
});

test("what a release stored for Solve opens whole", () => {
  const gears = settled({ ...presetOf("gears"), countFrom: 1 });
  for (const [stored, kind, puzzle] of JSON.parse(readFileSync("tests/frozen/solve-1.json", "utf8")).concat([
    [`mode=solve&${hashFor(gears)}`, "gears", gears],
  ])) {
    const now = posed(restored(engine, stored), engine);
    assert.deepEqual([now.kind, now.puzzle, now.isAnswerable], [kind, puzzle, true]);
  }
});

test("a stored problem that cannot be posed gives way to its address", () => {
  for (const problem of ["{", "{}", '{"rules": {}, "kind": "later"}'])
    assert.deepEqual(posed(restored(engine, `board=10&problem=${problem}`), engine).puzzle, { board: ["10"] });
});

test("a frozen problem opens whole, and is answered only if it was", () => {
  for (const [stored, ...expected] of JSON.parse(readFileSync("tests/frozen/solve-2.json", "utf8"))) {
    const { kind, puzzle, isAnswerable } = posed(restored(engine, stored), engine);
    assert.deepEqual([kind, puzzle, isAnswerable], expected);
  }
});
