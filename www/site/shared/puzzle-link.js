// A puzzle in the address, as the element's attributes, with `puzzle=` for what they cannot say.

/** @import { ParsedPuzzle, Puzzle } from "../../lib/types.js" */

/**
 * The puzzle that the parameters describe, not yet checked.
 * @param {URLSearchParams} parameters
 * @returns {Puzzle | undefined}
 */
export function puzzleFrom(parameters) {
  if (!parameters.has("board") && !parameters.has("puzzle")) return undefined;
  const json = parameters.get("puzzle") ?? "{}";
  let puzzle;
  try {
    puzzle = { ...JSON.parse(json) };
  } catch {
    // The reader will say what is wrong with it.
    return { board: json };
  }
  for (const [name, value] of parameters) {
    if (name === "board" || (value && ["rule", "goal"].includes(name))) puzzle[name] = value;
    if (value && ["states", "countFrom"].includes(name))
      puzzle[name] = Number.isNaN(Number(value)) ? value : Number(value);
    if (name === "wrap") puzzle.wrap = !/^(false|0)$/i.test(value);
  }
  return puzzle;
}

/** @param {ParsedPuzzle} puzzle */
export function hashFor(puzzle) {
  // Rows joined by slashes read back as they are, but JSON is the only form for lists of cells.
  // Under the hex rule, a lone row would be read as a hexagon.
  const isLoneRow = puzzle.rule === "hex" && puzzle.board.length === 1;
  if (puzzle.fixed || puzzle.wiring || isLoneRow) return `puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`;
  const fields = Object.entries(puzzle).filter(([, value]) => value !== undefined);
  const hash = fields.map(([name, value]) => `${name}=${Array.isArray(value) ? value.join("/") : value}`).join("&");
  // Chat programs take a last "?" for the end of a sentence.
  return hash.replaceAll("?", "%3F");
}
