// The public functions. Importing this does no work and touches no DOM.

import { checkNoOthers, refusal, sealTimedOut } from "./engine/errors.js";
import { loadEngine, toJson } from "./engine/load.js";
import { run } from "./engine/run.js";
import { checkWords } from "./words.js";

/** @typedef {import("./types.js").Art} Art */
/** @typedef {import("./types.js").Cell} Cell */
/** @typedef {import("./types.js").ErrorDetail} ErrorDetail */
/** @typedef {import("./types.js").Lock} Lock */
/** @typedef {import("./types.js").Note} Note */
/** @typedef {import("./types.js").ParsedPuzzle} ParsedPuzzle */
/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").Result} Result */
/** @typedef {import("./types.js").SolveOptions} SolveOptions */

/** A picture is copied into the wasm's memory, which never shrinks. */
const MOST_PIXELS = 2 ** 26;

/**
 * Finds the fewest presses. Only a `proven` count is the minimum.
 * @param {Puzzle} puzzle
 * @param {SolveOptions & { all?: boolean }} [options] `all` also counts the solutions.
 * @returns {Promise<Result>}
 */
export async function solve(puzzle, options) {
  const all = options?.all ?? false;
  if (typeof all !== "boolean") throw refusal("not-a-flag", "must be true or false", "all");
  return run(all ? "solveAll" : "solve", puzzle, options);
}

/**
 * Reads a board as people type it, or a puzzle as JSON.
 * @param {string} text
 * @param {import("./types.js").ParseOptions} [options]
 * @returns {Promise<ParsedPuzzle>}
 */
export async function parse(text, options) {
  if (typeof text !== "string") throw refusal("not-a-string", "must be a string", "text");
  const { on, states, lowest, rule, onNote, ...others } = options ?? {};
  checkNoOthers(others, "on, states, lowest, rule or onNote");
  const [puzzle, titles, notes, messages] = (await loadEngine()).read(text, toJson([on, states, lowest, rule]), false);
  for (const line of titles) onNote?.({ kind: "title-skipped", message: `line ${line} was skipped as a title`, line });
  for (const [index, { kind, line }] of notes.entries()) {
    onNote?.({ kind, message: messages[index], ...(line && { line }) });
  }
  return puzzle;
}

/**
 * Reads a board from a screenshot or a photo. Its states are numbered from the darkest.
 * @param {{ data: Uint8ClampedArray | Uint8Array, width: number, height: number }} imageData As a canvas gives it.
 * @param {{ corners?: number[][], rows?: number, cols?: number, states?: number }} [options] `corners` are the grid's,
 *   as `[x, y]` pixels, clockwise from the top left; by default the picture's own. A size left out is guessed.
 * @returns {Promise<ParsedPuzzle>}
 */
export async function readPicture(imageData, options) {
  const { corners, rows, cols, states, ...others } = options ?? {};
  checkNoOthers(others, "corners, rows, cols or states");
  const { data, width, height } = imageData ?? {};
  const isWhole = ArrayBuffer.isView(data) && [width, height].every((side) => side === side >>> 0);
  const bytes = isWhole ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array();
  if (bytes.length > 4 * MOST_PIXELS) throw refusal("too-many-pixels", "the limit is 64 megapixels", "imageData");
  const json = toJson([corners, rows, cols, states]);
  const [board] = (await loadEngine()).readPicture(bytes, isWhole ? width : 0, isWhole ? height : 0, json);
  return states && states > 2 ? { board, states } : { board };
}

/**
 * Makes a puzzle whose proven minimum is exactly `minimum`.
 * @param {import("./types.js").Request} request
 * @param {SolveOptions} [options]
 * @returns {Promise<ParsedPuzzle>}
 */
export async function generate(request, options) {
  const { rows, cols, minimum, seed, ...rules } = { rows: undefined, cols: undefined, ...request };
  const puzzle = await run("generate", [rows, cols, minimum, seed, rules], options);
  if (!puzzle) throw refusal("generate-timed-out", "time ran out before a board was proven to need that minimum");
  return puzzle;
}

/**
 * Turns a lock into its code: URL-safe text, with the clue encrypted.
 * @param {Lock} lock
 * @returns {Promise<string>}
 */
export async function seal(lock) {
  checkWords(lock?.words);
  const code = await run("seal", lock);
  if (!code) throw sealTimedOut();
  return code;
}
