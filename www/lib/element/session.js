import { Job, nextTask } from "../job.js";

/** @import { Board } from "../../generated/wasm.js" */
/** @import { Engine } from "../load.js" */
/** @import { Cell, ParsedPuzzle, Result } from "../types.js" */

/**
 * The game as it stands, from `Board.status`.
 * @typedef {object} Status
 * @property {number} count
 * @property {boolean} solved
 * @property {boolean} won Solved by a press or by force, and not just from the start.
 * @property {boolean} forced
 * @property {boolean} canUndo
 * @property {Cell} [redo]
 * @property {Cell} [hint]
 * @property {number} hintsUsed
 * @property {number} [hintsLeft]
 * @property {number} [pressesLeft]
 * @property {string[]} lights
 * @property {Result} outcome
 * @property {boolean} showsAnswer
 * @property {{ clue: string, code: string, next: string }} [secret] Only once the lock is open.
 * @property {string} progress
 */

/** A lock's player waits for a hint, with no progress to watch, so the search is kept short. In seconds. */
const HINT_TIME_LIMIT = 2;

/** One game, and the search for its minimum from wherever it stands. */
export class Session {
  /** The seconds used by the search that is running; undefined when none is. @type {number | undefined} */
  elapsed;
  /** The minimum of the starting board, once it is proven. @type {number | undefined} */
  par;
  #engine;
  #onChange;
  /** @type {Job | undefined} */
  #job;
  #running = new AbortController();
  /** The lights that `#job` is about. */
  #searched = "";
  #wantsHint = false;

  /**
   * @param {Engine} engine
   * @param {Board} board
   * @param {() => void} onChange Called when a search has news.
   */
  constructor(engine, board, onChange) {
    this.#engine = engine;
    this.#onChange = onChange;
    this.board = board;
    /** @type {ParsedPuzzle} */
    this.puzzle = board.start();
    /** @type {[title: string, theme: string, lang: string, origin: string] | undefined} Undefined in free play. */
    this.lock = board.labels();
    /** @type {Status} */
    this.status = board.status();
    this.freshProgress = this.status.progress;
  }

  /** Replays saved progress, or says why it cannot. Call `update` afterwards. @param {string} progress */
  restore(progress) {
    try {
      // Replaying the game as it stands would lose its redo steps.
      if (progress !== this.board.status().progress) this.board.restore(progress);
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  }

  /**
   * Reads the game again after a change, and drops a search that it has made stale.
   * @param {boolean} solves Whether the minimum from here is wanted.
   */
  update(solves) {
    this.status = this.board.status();
    const lights = this.status.lights.join();
    if (lights !== this.#searched || this.status.won) this.dropSearch();
    if (solves && !this.#searched && !this.isSettled) this.search();
    // A game restored midway has not seen its start, but the win is measured against it.
    if (solves && this.status.won && this.par === undefined) this.#findPar();
  }

  get isSettled() {
    return ["proven", "unsolvable"].includes(this.status.outcome.status);
  }

  /**
   * Starts a search, or resumes the one that was stopped or ran out of time.
   * @param {number} [timeLimit]
   */
  search(timeLimit) {
    this.#searched = this.status.lights.join();
    this.#job ??= new Job(this.#engine, "solve", this.board.now());
    this.elapsed = 0;
    this.#run(this.#job, timeLimit, (result, elapsed) => {
      this.elapsed = elapsed;
      this.board.learn(result);
      this.status = this.board.status();
      const { outcome, count } = this.status;
      if (outcome.status === "proven" && count === 0) this.par = outcome.count;
      if (this.#wantsHint && (this.isSettled || elapsed === undefined)) this.#takeHint();
      if (this.isSettled) this.dropSearch();
    });
  }

  stop() {
    this.#running.abort();
    this.elapsed = undefined;
  }

  dropSearch() {
    this.stop();
    this.#job?.free();
    this.#job = undefined;
    this.#searched = "";
    this.#wantsHint = false;
  }

  hint() {
    const { won, hintsLeft, outcome } = this.status;
    if (won || hintsLeft === 0 || this.#wantsHint) return;
    if (this.isSettled || (!this.lock && outcome.status === "unproven")) return this.#takeHint();
    this.#wantsHint = true;
    this.search(HINT_TIME_LIMIT);
  }

  #takeHint() {
    this.#wantsHint = false;
    this.board.takeHint();
    this.status = this.board.status();
    if (this.lock) this.dropSearch();
  }

  #findPar() {
    this.#job = new Job(this.#engine, "solve", this.puzzle);
    this.#run(this.#job, HINT_TIME_LIMIT, (result, elapsed) => {
      if (result.status === "proven") this.par = result.count;
      if (elapsed === undefined) this.dropSearch();
    });
  }

  /**
   * @param {Job} job
   * @param {number | undefined} timeLimit
   * @param {(result: Result, elapsed?: number) => void} onResult `elapsed` is undefined on the last call.
   */
  async #run(job, timeLimit, onResult) {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    /** @param {Result & { elapsed?: number }} progress */
    const onProgress = ({ elapsed, ...result }) => {
      if (signal.aborted) return;
      onResult(result, elapsed);
      this.#onChange();
    };
    // A search that fails, as for want of memory, leaves the board unproven and still playable.
    const run = () => job.run({ timeLimit, signal, onProgress }).catch(() => ({ status: "unknown" }));
    onProgress(job.finishAtOnce() ?? (await nextTask().then(run)));
  }

  free() {
    this.dropSearch();
    this.board.free();
  }
}
