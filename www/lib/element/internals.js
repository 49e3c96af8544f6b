// A private door into the element, for pages that are always built together with it. The board editor is a
// <lights-out> in a special mode, so that it draws and solves exactly as the game does. Nothing here is public.

/** @import { Cell, ParsedPuzzle, Result } from "../types.js" */

export const INTERNALS = Symbol.for("lights-out.internals");

/**
 * Passing this to `element[INTERNALS]` turns the element into an editor's board.
 * @typedef {object} Editing
 * @property {(cell: Cell, isFirst: boolean) => void} onStroke A cell was clicked, keyed or dragged over.
 * @property {() => void} onStrokeEnd
 * @property {(result: Result) => void} onResult
 * @property {boolean} solves Whether to search and show the answer.
 * @property {Cell} [selected] The button whose reach is outlined.
 */

/**
 * What `element[INTERNALS]()` returns.
 * @typedef {object} Internals
 * @property {() => string | undefined} origin The lock's, or "" for any; undefined when no lock could be read.
 * @property {() => Promise<import("../load.js").Engine>} loadEngine
 */
