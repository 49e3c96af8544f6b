// The public functions. Importing this does no work and touches no DOM.

import { Job } from "./job.js";
import { loadEngine, plainCopy } from "./load.js";

/** @typedef {import("./types.js").Cell} Cell */
/** @typedef {import("./types.js").Lock} Lock */
/** @typedef {import("./types.js").ParsedPuzzle} ParsedPuzzle */
/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").Result} Result */
/** @typedef {import("./types.js").SolveOptions} SolveOptions */

/**
 * Finds the fewest presses. Only a `proven` count is the minimum.
 * @param {Puzzle} puzzle
 * @param {SolveOptions} [options]
 * @returns {Promise<Result>}
 */
export function solve(puzzle, options) {
  return run("solve", puzzle, options);
}

/**
 * Reads a board as people type it, or a puzzle as JSON.
 * @param {string} text
 * @param {{ on?: string, states?: number }} [options] `on` is the symbol that means lit, where that is unclear.
 * @returns {Promise<ParsedPuzzle>}
 */
export async function parse(text, options) {
  if (typeof text !== "string") throw new Error("text: must be a string");
  return (await loadEngine()).read(text, plainCopy(options ?? {}))[0];
}

/**
 * Makes a puzzle whose proven minimum is exactly `minimum`.
 * @param {import("./types.js").Request} request
 * @param {SolveOptions} [options]
 * @returns {Promise<ParsedPuzzle>}
 */
export async function generate(request, options) {
  const puzzle = await run("generate", request, options);
  if (!puzzle) throw new Error("time ran out before a board was proven to need that minimum");
  return puzzle;
}

/**
 * Turns a lock into its code: URL-safe text, with the clue encrypted.
 * @param {Lock} lock
 * @returns {Promise<string>}
 */
export async function seal(lock) {
  const code = await run("seal", lock);
  if (!code)
    throw new Error("time ran out before the lock was shown to open; try a smaller puzzle or a higher pressLimit");
  return code;
}

/**
 * @param {import("./engine.js").Order["kind"]} kind
 * @param {unknown} input
 * @param {SolveOptions} [options]
 */
async function run(kind, input, options) {
  const { timeLimit, signal, onProgress } = options ?? {};
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit >= 0)) {
    throw new Error("timeLimit: must be a number of seconds, 0 or more");
  }
  const copy = plainCopy(input);
  const job = new Job(await loadEngine(), kind, copy);
  try {
    return await job.run({ timeLimit, signal, onProgress });
  } finally {
    job.free();
  }
}
