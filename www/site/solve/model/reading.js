// The board that a text or a picture holds, for so many states.

import { toJson } from "../../../lib/engine/load.js";
import { readDrawable } from "../../shared/boards.js";
import { because, phrase } from "../../shared/language.js";

/** @import { Engine } from "../../../lib/engine/load.js" */
/** @import { ParsedPuzzle } from "../../../lib/types.js" */
/** @import { Phrase } from "../../shared/language.js" */
/** @typedef {[x: number, y: number]} Point In the picture's pixels. */

/** @typedef {{ text: string, on: string }} Text `on` is the symbol that means lit. */

/**
 * @typedef {object} Picture
 * @property {number} id Tells pictures apart, without a look at their pixels.
 * @property {ImageData} pixels
 * @property {Point[]} corners
 * @property {number} colours How many it seems to have.
 * @property {number[]} [size] Rows and columns. Without them, they are found from the corners.
 * @property {boolean} [isSizeGiven] Whether they are the user's.
 * @property {Record<number, number[]>} orders For a number of states: the state of each colour, from the darkest.
 * @property {Record<string, string>} corrections The colour or hole that the user gave a cell, by `cellKey`.
 * @property {string} [correctedOn] The reading on which that was last done.
 * @property {string} [confirmed] The reading that the user has agreed to.
 */

/**
 * @typedef {object} Reading
 * @property {string[]} [board] Missing where there is a fault.
 * @property {Phrase} [fault]
 * @property {Phrase} [doubt] Why the user must confirm it first.
 * @property {Phrase[]} [notes]
 * @property {boolean} [needsLit] Whether the text is unclear without its lit symbol.
 * @property {boolean} [fitsFromOne] Whether refused digits would do, if they counted from 1.
 * @property {import("./kinds.js").Rules} [implied] The rules that the digits show, where the user has not said them.
 * @property {Point[][]} [mesh] Where the board's lines cross in the picture.
 * @property {string} [seen] What the picture shows, before the user's corrections.
 */

/** Whether a text brings rules of its own. @param {string} text */
export const isPuzzle = (text) =>
  /"board"\s*:/.test(text) && /"(states|rule|wrap|goal|fixed|wiring|countFrom)"\s*:/.test(text);

/**
 * A text's puzzle, with the reader's notes in words; or why it has none.
 * @type {(engine: Engine, text: string, options?: unknown[]) => { puzzle?: ParsedPuzzle, notes?: Phrase[], error?: any }}
 */
export function attempt(engine, text, options = []) {
  try {
    const [puzzle, titles, notes] = readDrawable(engine, text, options);
    const skipped =
      titles.length > 0 ? [phrase("titlesSkipped", { count: titles.length, lines: titles.join(", ") })] : [];
    // The page draws the board, which says that it is slanted better than words do.
    const worded = notes.filter(({ kind }) => `${kind}` !== "slanted");
    return { puzzle, notes: [...skipped, ...worded.map((note) => phrase(note.kind, note))] };
  } catch (error) {
    return { error };
  }
}

/** @type {(engine: Engine, source: Text, rules: import("./kinds.js").Rules) => Reading} */
export function readTyped(engine, { text, on }, rules) {
  const { states = 2, countFrom: from, rule } = isPuzzle(text) ? {} : rules;
  return readWith(engine, { text, on }, { states, rule, countFrom: states > 2 ? from : 0 });
}

/**
 * The arrow puzzle's dials show 1 and 2, or 1 to 6. So a hexagon with no 0 counts from 1, and has six states if it has a 6.
 * @type {typeof readTyped} `rules` are the user's own, which come first.
 */
export function readTypedHexagon(engine, source, rules) {
  if (isPuzzle(source.text)) return readTyped(engine, source, rules);
  // Ten states admit every digit, so a row of the wrong length is not taken for a digit that is too high.
  const lenient = readWith(engine, source, { ...(rules.states === 10 && rules), states: 10, rule: "hex" });
  if (!lenient.board) return lenient;
  const digits = `${lenient.board}`;
  // Among ten states, a lit symbol is read as a 9.
  const isFromOne = !digits.includes("0") && /[2-8]/.test(digits);
  const states = rules.states ?? (isFromOne && /6/.test(digits) && !/[7-9]/.test(digits) ? 6 : 2);
  const countFrom = (states > 2 ? rules.countFrom : undefined) ?? (isFromOne ? 1 : 0);
  const reading = readWith(engine, source, { states, countFrom, rule: "hex" });
  const notes =
    reading.notes && countFrom ? [...reading.notes, /** @type {const} */ ("countedFromOne")] : reading.notes;
  // A fault, too, is under these rules, so the form must show them.
  return { ...reading, notes, implied: { states, countFrom } };
}

/** @type {typeof readTyped} */
function readWith(engine, { text, on }, { states = 2, countFrom, rule }) {
  /** @type {(lit: string | null, lowest?: number) => ReturnType<typeof attempt>} */
  const read = (lit, lowest) => attempt(engine, text, [lit, states, lowest, rule === "hex" ? rule : null]);
  const plain = read(null, countFrom);
  // The lit symbol is used only where the text is unclear without it, so that an old one blocks nothing.
  const needsLit = `${plain.error?.kind}`.startsWith("unclear-symbol");
  const { puzzle, notes, error } = needsLit && on.trim() ? read(on.trim(), countFrom) : plain;
  if (puzzle) return { board: puzzle.board, notes, needsLit };
  const isTooHigh = ["digit-too-high", "header-or-row", "row-numbers"].includes(error.kind);
  const fitsFromOne = isTooHigh && states > 2 && !countFrom && !read(null, 1).error;
  const form = error === plain.error && needsLit ? "unclear" : fitsFromOne ? "fromOne" : isTooHigh ? "states" : "other";
  const isHexagon = error.fault?.[error.kind]?.isHexagon;
  return { fault: because("notRead", error, { form: isHexagon ? "hexagon" : form }), needsLit, fitsFromOne };
}

/** @type {(board: string[], states: number, row: number, col: number) => string} */
export const cellKey = (board, states, row, col) => `${board.length}x${board[0].length}x${states}:${row},${col}`;

/** @type {(picture: Picture, states: number) => number[]} */
export const orderOf = ({ orders }, states) => orders[states] ?? [...Array(states).keys()];

/** @type {(engine: Engine, picture: Picture, states: number) => Reading} */
export function readPictured(engine, picture, states) {
  const { pixels, corners, size: [rows, cols] = [], corrections, correctedOn, colours } = picture;
  try {
    const options = toJson([corners, rows, cols, states]);
    /** @type {[string[], Point[], boolean]} */
    const [groups, crossings, isSure] = engine.readPicture(
      new Uint8Array(pixels.data.buffer),
      pixels.width,
      pixels.height,
      options,
    );
    const [order, across, seen] = [orderOf(picture, states), groups[0].length + 1, `${states}:${groups}`];
    const board = groups.map((cells, row) =>
      cells.replace(
        /\d/g,
        (group, col) => `${order[Number(corrections[cellKey(groups, states, row, col)] ?? group)] ?? "_"}`,
      ),
    );
    // A correction to another reading may be a fault in this one.
    const fits = isSure && (correctedOn ?? seen) === seen;
    const isGridless = groups.length * groups[0].length === 1;
    // No picture says which of three colours comes first.
    const form = isGridless ? "none" : colours > states ? "colours" : states > 2 ? "order" : fits ? undefined : "fit";
    const asking = { form, colours, states, rows: groups.length, cols: groups[0].length };
    const doubt = form && picture.confirmed !== seen ? phrase("pictureDoubt", asking) : undefined;
    const mesh = [...Array(groups.length + 1).keys()].map((row) => crossings.slice(row * across, (row + 1) * across));
    return { board, doubt, mesh, seen };
  } catch (error) {
    return { fault: because("notRead", error, { form: "other" }) };
  }
}
