/** @import { Lock, Picture } from "../types.js" */

/**
 * @typedef {object} Room
 * @property {1} [version]
 * @property {string} [title]
 * @property {string} [intro]
 * @property {string} [lang]
 * @property {Lock["theme"]} [theme] For the locks that have none.
 * @property {Record<string, string>} [words] The room's texts, and those of the locks that do not set them.
 * @property {string} [backdrop] Without one, the locks come one after another.
 * @property {number} [minutes] A countdown. Without it the clock counts up.
 * @property {RoomLock[]} locks
 * @property {string} [ending] Sealed. Shown when every lock is open.
 * @property {string} [code] Sealed. Given to the host page, and not shown.
 */

/**
 * It has either a `lock`, or a `question` with its `answers` and the fields after them.
 * @typedef {object} RoomLock
 * @property {string} id
 * @property {string} [name] On its spot; by default the lock's title.
 * @property {string} [intro] Shown above the lock.
 * @property {string} [barred] Shown in its place while it waits.
 * @property {string[]} [needs] The ids that must be open first; by default the one before it.
 * @property {Spot} [spot]
 * @property {Lock} [lock]
 * @property {string} [question]
 * @property {string[]} [answers]
 * @property {string} [clue]
 * @property {Picture} [picture]
 * @property {string[]} [hints] Sealed. Up to 5, given one at a time.
 * @property {boolean} [exact] Spelling counts.
 * @property {boolean} [allowOpen] The host may force it open.
 */

/** @typedef {{ x: number, y: number, width: number, height: number }} Spot Fractions of the backdrop, from its top left. */
/** @typedef {{ open: string[], progress: string }} ChangeDetail */
/** @typedef {{ progress: string, replaces: string[] }} TickDetail */
/** @typedef {{ seconds: number, presses: number, hints: number, code: string, restored: boolean }} FinishedDetail */

// `src/room/view.rs` explains the rest.

/**
 * @typedef {object} Plan
 * @property {string} key
 * @property {string} title
 * @property {string} intro
 * @property {string} lang
 * @property {string} theme
 * @property {string} words
 * @property {string} backdrop
 * @property {number} [seconds]
 * @property {{ id: string, name: string, barred: string, needs: number[], spot?: Spot }[]} locks
 */

/**
 * @typedef {object} Status
 * @property {boolean} started
 * @property {string} team
 * @property {("waiting" | "ready" | "open")[]} locks
 * @property {number} presses
 * @property {number} hints
 * @property {number} wrongAnswers
 * @property {{ text: string, code: string }} [ending]
 * @property {string} progress
 * @property {number} revision
 * @property {number} moves
 */

/** @typedef {Record<"intro" | "question" | "title" | "theme" | "lang" | "words", string> & { code?: string }} Challenge */
/** @typedef {{ clue: string, reward: string, next: string, words: string, picture?: Picture }} Note */
/** @typedef {{ given: string[], left: number }} Hints */

export {};
