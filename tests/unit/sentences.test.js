import assert from "node:assert/strict";
import { test } from "node:test";
import { meshed } from "../../www/lib/board/gears.js";
import { ruleLine } from "../../www/lib/element/sentences.js";
import { wordsFor } from "../../www/lib/words.js";

test("the rule speaks of gears only where they are drawn, and turn as it says", () => {
  const gears = { ...meshed(["31", "_2"]), states: 4 };
  const withStep = (step) => JSON.parse(JSON.stringify(gears).replaceAll("-1", step));
  const line = (puzzle, look = {}) => ruleLine(puzzle, look, wordsFor("en"));
  for (const puzzle of [gears, withStep(3), { ...gears, wiring: gears.wiring.toReversed() }])
    assert.match(line(puzzle), /^A gear turns forwards/);
  for (const [puzzle, look] of [
    [withStep(2)],
    [withStep(1)],
    [{ ...gears, wiring: gears.wiring.slice(1) }],
    [{ ...gears, rule: "hex" }],
    [gears, { theme: "candles" }],
    [gears, { art: { lights: ["", "moon.png"] } }],
    [gears, { art: { places: [{ cell: [0, 0], x: 0.5, y: 0.5, size: 0.1 }] } }],
  ])
    assert.match(line(puzzle, look), /^Each switch/);
});
