// The command that `cargo test` has built, beside the wasm and the docs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";
import { generate, parse, seal, solve } from "../../pkg/index.js";
import { example, scrambled } from "../browser/support.js";

const env = {
  ...process.env,
  PATH: `${resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug")}:${process.env.PATH}`,
};
const shell = (command, input) => execFileSync("bash", ["-c", command], { env, input, encoding: "utf8" });

test("a seed gives the same board, and a board the same answer, natively and in wasm", async () => {
  for (const [rows, cols, minimum, states, rule] of [
    [5, 5, 15, 2, "plus"],
    [9, 9, 35, 2, "plus"],
    [4, 4, 20, 6, "plus"],
    [5, 5, 6, 3, "lines"],
    [79, 79, 60, 2, "plus"],
  ]) {
    const native = shell(
      `lights-out generate --size ${rows}x${cols} --minimum ${minimum} --states ${states} --rule ${rule} --seed 9007199254740991 --json`,
    );
    const puzzle = await generate({ rows, cols, minimum, states, rule, seed: Number.MAX_SAFE_INTEGER });
    assert.deepEqual(puzzle, JSON.parse(native));
    assert.deepEqual(await solve(puzzle), JSON.parse(shell("lights-out --json", native)));
  }
  for (const puzzle of [19, 30, 39, 61].map(scrambled).concat({ board: Array(39).fill("1".repeat(39)) })) {
    assert.deepEqual(await solve(puzzle), JSON.parse(shell("lights-out --json", JSON.stringify(puzzle))));
  }
});

test("the solutions are counted and listed alike, natively and in wasm", async () => {
  const ties = { board: ["111111"], states: 10, rule: "lines" };
  for (const puzzle of [ties, scrambled(19), scrambled(39), { board: ["10"] }]) {
    const native = JSON.parse(shell("lights-out --all --json; true", JSON.stringify(puzzle)));
    assert.match(native.solutions, /^\d+$/);
    assert.deepEqual(await solve(puzzle, { all: true, timeLimit: 600 }), native);
  }
  const many = { ...ties, board: ["99999999"] };
  const { solutions, shortestCount, shortest } = await solve(many, { all: true, timeLimit: 0 });
  assert.deepEqual([solutions, shortestCount, shortest], ["10000000", undefined, undefined]);
  const stop = new AbortController();
  const options = { all: true, signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(solve(many, options), { name: "AbortError" });
  await assert.rejects(solve(ties, { all: "yes" }), { kind: "not-a-flag", field: "all" });
  assert.equal("solutions" in (await solve(ties)), false);
});

test("text with half an emoji is sealed, and what is not a number is refused", async () => {
  assert.match(await seal({ puzzle: { board: "1" }, clue: "cut 🦊".slice(0, -1) }), /^1\./);
  await assert.rejects(seal({ puzzle: { board: "1" }, hints: Number.NaN }), { kind: "not-whole", field: "hints" });
  await assert.rejects(parse("1", { lit: "1" }), { kind: "unknown-field" });
  await assert.rejects(parse("10\n1"), { kind: "ragged-row", line: 2 });
  await assert.rejects(generate({ rows: "3", cols: 3, minimum: 1 }), { kind: "not-whole", field: "rows" });
});

test("parse passes on the notes that the command prints", async () => {
  const text = "Safe\n1,2,3,\n3,_,1,\n2,2,1,\n";
  const notes = [];
  const puzzle = await parse(text, { states: 4, onNote: (note) => notes.push(note) });
  assert.deepEqual(puzzle, { board: ["123", "3_1", "221"], states: 4 });
  assert.deepEqual(
    notes.map(({ message: _, ...rest }) => rest),
    [
      { kind: "title-skipped", line: 1 },
      { kind: "header-as-row", line: 2 },
      { kind: "blanks-ignored", line: 2 },
      { kind: "taken-as-holes" },
    ],
  );
  assert.equal(
    shell("lights-out --states 4 2>&1 >/dev/null; true", text),
    notes.map(({ message }) => `lights-out: note: ${message}\n`).join(""),
  );
});

test("the docs' shell examples print what they show", () => {
  const sessions = example("docs/command-line.md", "shell") + example("README.md", "shell");
  for (const session of sessions.split("$ ").slice(1)) {
    const [command, ...output] = session.split("\n");
    assert.equal(shell(command), output.join("\n"), command);
  }
});

test("the docs' sample boards are all the same board", async () => {
  const lines = example("docs/puzzles.md", "boards")
    .trim()
    .split("\n")
    .map((line) => line.split(/ {2,}/));
  lines[1].splice(1, 0, "");
  for (const column of lines[0].keys()) {
    assert.deepEqual(await parse(lines.map((line) => line[column] ?? "").join("\n")), { board: ["110", "011"] });
  }
});
