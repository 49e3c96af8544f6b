import assert from "node:assert/strict";
import { test } from "node:test";
import { HistoryEntry } from "../../www/lib/room/history-entry.js";
import { resultText } from "../../www/lib/room/result.js";
import "../../www/lib/room/words.js";
import { wordsFor } from "../../www/lib/words.js";

/** A tab's history. As in a browser, `back` only asks, and `travel` is the arrival. */
const tab = (...states) => ({
  states,
  at: states.length - 1,
  asked: 0,
  get state() {
    return this.states[this.at];
  },
  pushState(state) {
    this.states.splice(++this.at, Infinity, state);
  },
  replaceState(state) {
    this.states[this.at] = state;
  },
  back() {
    this.asked--;
  },
  travel(steps = this.asked) {
    [this.at, this.asked] = [this.at + steps, 0];
  },
});

test("close-ups share one entry, which Back leaves and Forward returns to", () => {
  const history = tab(null);
  const entry = new HistoryEntry(history);
  for (const lock of [0, 0, 2]) entry.show("crypt", lock);
  assert.equal(history.states.length, 2);
  history.travel(-1);
  assert.equal(entry.arrive(), undefined);
  history.travel(1);
  assert.deepEqual([entry.arrive(), history.asked], [2, 0]);
});

test("leaving a close-up goes back once, and one opened before that has happened stays open", () => {
  const history = tab("another page", null);
  const entry = new HistoryEntry(history);
  for (const lock of [0, undefined, undefined, 1]) entry.show("crypt", lock);
  history.travel();
  assert.equal(entry.arrive(), 1);
  assert.deepEqual([history.states.length, history.at, entry.lockIn("crypt")], [3, 2, 1]);
});

test("another room's entry is neither opened nor left", () => {
  const history = tab(null);
  const entry = new HistoryEntry(history);
  entry.show("crypt", 3);
  history.pushState(null);
  entry.show("study", undefined);
  history.travel(-1);
  assert.deepEqual([entry.arrive(), history.asked, entry.lockIn("crypt")], [undefined, 0, 3]);
});

test("the result as text has what the card has, and nothing that the author has hidden", () => {
  const status = { team: "Owls", presses: 12, hints: 2, wrongAnswers: 3 };
  assert.equal(
    resultText({ plan: { title: "Crypt", seconds: 60 }, status, seconds: 95 }, wordsFor("en")),
    `Every lock is open
Crypt
Owls
Time: 1:35
Overtime: 0:35
Presses: 12
Hints: 2
Wrong answers: 3
Presses that were undone or restarted are not counted.`,
  );
  assert.equal(
    resultText({ plan: { title: "" }, status, seconds: 3700 }, wordsFor("en", { presses: "", hintsUsed: "" })),
    "Every lock is open\nOwls\nTime: 1:01:40\nWrong answers: 3",
  );
});
