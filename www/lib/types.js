/** @typedef {[row: number, col: number]} Cell Counted from 0. */
/** @typedef {Cell | [row: number, col: number, step: number]} Light A press adds `step`: −9 to 9, and 1 if left out. */

/**
 * @typedef {object} Rules
 * @property {number} [states] 2 to 10.
 * @property {"plus" | "diagonal" | "square" | "lines" | "knight" | "hex" | string[]} [rule] A name, or a stencil's rows of steps.
 * @property {boolean} [wrap] Opposite edges touch.
 * @property {"off" | "on" | "same" | string[]} [goal] A name, or rows like the board's, with `?` for any state.
 * @property {Cell[]} [fixed] Cells that change but cannot be pressed.
 * @property {{ button: Cell, lights: Light[] }[]} [wiring] Replaces the rule: only these cells are buttons.
 * @property {0 | 1} [countFrom] The number that a dial shows for state 0. `board` and `goal` still count from 0.
 */

/** @typedef {string[] | string | number[][]} Board Rows of digits with `_` for a hole, or any text that `parse` reads. */
/** @typedef {Rules & { board: Board }} Puzzle */
/** @typedef {Rules & { board: string[] }} ParsedPuzzle A puzzle as this library returns it. */

/**
 * @typedef {object} ParseOptions
 * @property {string} [on] The symbol that means lit, where that is unclear.
 * @property {number} [states]
 * @property {0 | 1} [lowest] 1 reads digits that count from 1; the puzzle counts from 0.
 * @property {ParsedPuzzle["rule"]} [rule] For a text that states none. `"hex"` reads a hexagon.
 * @property {(note: Note) => void} [onNote] Hears of each place where the text could have meant another board.
 */

/** @typedef {{ kind: string, message: string, line?: number }} Note `kind` is a stable name, such as `one-row`. */

/**
 * What `all` adds to a Result. A count for which there was no time is left out.
 * @typedef {object} Counts
 * @property {string} [solutions] How many ways to press there are, in decimal.
 * @property {number} [shortestCount] How many of them have the fewest presses, where there are at most 10^7 in all.
 * @property {string[][]} [shortest] The first 100 of those, each like `presses`.
 */

/**
 * @typedef {({ status: "proven" | "unproven", count: number, lowerBound: number, presses: string[] }
 *   | { status: "unsolvable", nearest: string[] }
 *   | { status: "unknown" }) & Counts} Result
 */

/**
 * @typedef {object} SolveOptions
 * @property {number} [timeLimit] In seconds; 10 if left out.
 * @property {AbortSignal} [signal] Aborting rejects with an `AbortError`.
 * @property {(progress: Result & { elapsed: number }) => void} [onProgress] The Result so far, and the seconds used.
 */

/** @typedef {Rules & ({ rows: number, cols: number } | { board: Board }) & { minimum: number, seed?: number }} Request */

/**
 * Each picture is a `data:image/…`, http(s) or relative URL.
 * @typedef {object} Art
 * @property {string[]} [lights] A picture for each state, in order. An empty one leaves that state drawn.
 * @property {string} [backdrop]
 * @property {Place[]} [places] One for every light and button, or none.
 * @property {Record<string, string>} [colours] Such as `{ plate: "#101814" }`, by the names of the `--lights-out-…` colours.
 * @property {"host" | "sans" | "serif" | "mono"} [font] `host` is the page's own.
 */

/** @typedef {{ cell: Cell, x: number, y: number, size: number }} Place The centre and width, as fractions of the backdrop. */
/** @typedef {{ src: string, alt?: string }} Picture */

/**
 * @typedef {object} Lock
 * @property {1} [version]
 * @property {Puzzle} puzzle
 * @property {string} [title]
 * @property {"lockbox" | "neon" | "contrast" | "bare" | "candles" | "windows"} [theme]
 * @property {string} [lang]
 * @property {string} [clue] Sealed. Shown when the lock opens.
 * @property {string} [reward] Sealed. A code for the player, shown large with a Copy button.
 * @property {string} [next] Sealed. An http(s) or relative link, shown when the lock opens.
 * @property {string} [code] Sealed. Given to the host page, and not shown.
 * @property {number} [hints]
 * @property {number} [pressLimit] The board resets when this many presses have not opened it.
 * @property {boolean} [allowOpen] The host may force it open.
 * @property {string} [origin] In an iframe, the only parent origin that is told or obeyed.
 * @property {Record<string, string>} [words] Texts in place of the lock's own, by key. An empty one hides its line.
 *   `unlocked` and `next` are sealed.
 * @property {Art} [art]
 * @property {boolean} [sound] It starts with sound on, unless the player has chosen.
 * @property {Picture} [picture] Sealed. Shown with the clue.
 */

/** @typedef {{ row: number, col: number, count: number, progress: string }} PressDetail */

/**
 * @typedef {object} ChangeDetail
 * @property {string[]} lights
 * @property {number} count
 * @property {number} hints How many have been used.
 * @property {Cell | null} hint The marked cell.
 * @property {boolean} solved
 * @property {string} progress
 */

/**
 * The fields of a rejection's `Error`, and the detail of `lights-out-error`.
 * @typedef {object} ErrorDetail
 * @property {string} message
 * @property {string} kind A stable name for the cause, such as `ragged-row`.
 * @property {number} [line]
 * @property {string} [field]
 */

/**
 * @typedef {object} SolvedDetail
 * @property {number} count
 * @property {number} hints
 * @property {string} clue
 * @property {string} [reward]
 * @property {string} code
 * @property {Picture} [picture]
 * @property {boolean} forced
 * @property {boolean} restored
 * @property {string} progress
 */

export {};
