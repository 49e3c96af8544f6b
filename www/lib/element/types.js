/** @import { Cell, Result } from "../types.js" */

/**
 * The game as it stands. `src/session/status.rs` explains the fields.
 * @typedef {object} Status
 * @property {number} count
 * @property {boolean} solved
 * @property {boolean} won
 * @property {boolean} forced
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Cell} [hint]
 * @property {number} hintsUsed
 * @property {number} [hintsLeft]
 * @property {number} [pressesLeft]
 * @property {string[]} lights
 * @property {Result} [outcome]
 * @property {number} [par]
 * @property {boolean} challenge
 * @property {boolean} showsAnswer
 * @property {boolean} showsMinimum
 * @property {{ clue: string, reward: string, code: string, next: string, words: { unlocked?: string, next?: string } }} [secret]
 * @property {string} progress
 * @property {number} revision
 * @property {Pressed | { kind: "undone" | "restarted" | "noRoom" }} [news]
 * @property {{ id: number, isBrief: boolean }} [question]
 */

/** @typedef {{ kind: "pressed", cell: Cell, count: number, changed: number, lit: number, hitLimit: boolean }} Pressed */

/**
 * What a lock tells from the start.
 * @typedef {object} Labels
 * @property {string} title
 * @property {string} theme
 * @property {string} lang
 * @property {string} origin
 * @property {string} words As JSON.
 * @property {import("../types.js").Art} art
 * @property {boolean} sound
 */

export {};
