// A lock's colours and font in the designer, with no page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contrast, unreadable } from "../../www/site/designer/model/contrast.js";
import { designOf, draftOf } from "../../www/site/designer/model/draft.js";
import { withArt, withColour, withLock, withSameLooks } from "../../www/site/designer/model/edits.js";

const puzzle = { board: ["100", "010", "001"] };
const grey = (level, opacity = 255) => [level, level, level, opacity];

test("contrast has WCAG's well-known figures", () => {
  const onWhite = (ink) => contrast(ink, grey(255)).toFixed(2);
  const inks = [grey(0), grey(0x76), grey(0x77), [255, 0, 0, 255], [0, 0, 255, 255], grey(0, 0)];
  assert.deepEqual(inks.map(onWhite), ["21.00", "4.54", "4.48", "4.00", "8.59", "1.00"]);
});

test("only a pair that is really seen is warned of", () => {
  const faults = (colours, theme, art = {}) =>
    unreadable((name) => colours[name] ?? grey(["plate", "sheet", "off"].includes(name) ? 255 : 0), theme, art);
  assert.deepEqual(faults({ text: grey(0x76), script: grey(0x77), on: grey(240) }, "neon"), ["clue", "lights"]);
  assert.deepEqual(faults({ plate: grey(0, 0) }, "bare"), []);
  assert.deepEqual(faults({ on: grey(240) }, "neon", { lights: ["a.png", "b.png"] }), []);
  assert.deepEqual(faults({ off: grey(0) }, "candles"), []);
});

test("colours and the font outlast a new puzzle, and leave nothing behind when they go", () => {
  let draft = withArt(withColour(draftOf({ puzzle }), "lock-1", "on", "#123456"), "lock-1", { font: "serif" });
  draft = withLock(draft, "lock-1", { puzzle: { board: ["11"] } });
  assert.deepEqual(designOf(draft).art, { colours: { on: "#123456" }, font: "serif" });
  draft = withArt(draft, "lock-1", { colours: {}, font: undefined });
  assert.deepEqual(designOf(draft), { puzzle: { board: ["11"] } });
});

test("one lock's looks go to the others, which keep their pictures and secrets", () => {
  const model = { puzzle, theme: "neon", sound: true, art: { colours: { on: "#fff" }, backdrop: "a.png" } };
  const other = { puzzle, clue: "Own", art: { colours: { off: "#000" }, font: "mono", backdrop: "b.png" } };
  const question = { id: "c", question: "?", answers: ["!"] };
  const { locks } = withSameLooks({ locks: [{ id: "a", lock: model }, { id: "b", lock: other }, question] }, "a");
  const dressed = { ...model, clue: "Own", art: { colours: { on: "#fff" }, backdrop: "b.png" } };
  assert.deepEqual(locks, [{ id: "a", lock: model }, { id: "b", lock: dressed }, question]);
});
