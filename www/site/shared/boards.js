import { toJson } from "../../lib/engine/load.js";

/** @import { ParsedPuzzle } from "../../lib/types.js" */

/**
 * `parse` for a board that is to be drawn, with the numbers of the lines skipped as titles, and the reader's notes.
 * @param {import("../../lib/engine/load.js").Engine} engine
 * @param {unknown} source Text, or a puzzle.
 * @param {unknown[]} [options] The lit symbol, the states, the lowest digit, and the rule.
 * @returns {[ParsedPuzzle, number[], { kind: import("../../generated/texts.js").Key }[]]}
 */
export const readDrawable = (engine, source, options = []) =>
  engine.read(typeof source === "string" ? source : toJson(source), toJson(options), true);
