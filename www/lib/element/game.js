import { Job, nextTask } from "../engine/job.js";
import { loadBestEngine } from "../engine/shared.js";

/** @import { Session } from "../../generated/wasm.js" */
/** @import { Engine } from "../engine/load.js" */
/** @import { Labels, Status } from "./types.js" */

/** In seconds, for a search whose progress nobody sees. */
const BRIEF_TIME_LIMIT = 2;

/** A paused search holds a worker and its memory, so only the latest on the page is kept. @type {Game | undefined} */
let paused;

/** A session in the wasm, with its latest status, and the long searches that it asks for. */
export class Game {
  /** The seconds used by the search that is running; undefined when none is. @type {number | undefined} */
  elapsed;
  /** The sealed picture, while the lock is open. @type {import("../types.js").Picture | undefined} */
  picture;
  #onNews;
  #isAwake = false;
  /** The question that has been taken up. @type {number | undefined} */
  #asked;
  /** @type {Job | undefined} */
  #job;
  #running = new AbortController();

  /**
   * @param {Engine} engine
   * @param {Session} session
   * @param {() => void} onNews Called when a search has changed the status.
   */
  constructor(engine, session, onNews) {
    this.engine = engine;
    this.session = session;
    this.#onNews = onNews;
    /** @type {import("../types.js").ParsedPuzzle} */
    this.puzzle = session.start();
    /** @type {Labels | undefined} Undefined in free play. */
    this.lock = session.labels();
    /** @type {Status} */
    this.status = session.status();
  }

  get isOver() {
    return this.status.won;
  }

  /** @param {(session: Session) => Status} action */
  act(action) {
    this.status = action(this.session);
    this.picture = this.status.secret && (this.picture ?? this.session.picture());
    this.#takeUpQuestion();
  }

  /** Only a game that is awake runs long searches. @param {boolean} isAwake */
  wake(isAwake) {
    this.#isAwake = isAwake;
    this.#takeUpQuestion();
  }

  /** Stops the search, or resumes it. */
  toggleSearch() {
    if (this.elapsed === undefined) this.#search();
    else this.#pause();
  }

  free() {
    this.wake(false);
    this.session.free();
  }

  #takeUpQuestion() {
    const id = this.#isAwake ? this.status.question?.id : undefined;
    if (id === this.#asked) return;
    this.#asked = id;
    this.#dropJob();
    this.#search();
  }

  async #search() {
    const { question } = this.status;
    if (!question || !this.#isAwake) return;
    if (paused === this) paused = undefined;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.elapsed = 0;
    /** @type {(findings: Uint8Array, elapsed?: number) => void} */
    const learn = (findings, elapsed) => {
      if (signal.aborted) return;
      this.elapsed = elapsed;
      this.act((session) => session.learn(question.id, findings, elapsed === undefined));
      if (this.#job && elapsed === undefined) this.#pause();
      this.#onNews();
    };
    // The press is drawn first.
    await nextTask();
    // A later script may have brought more of the solver.
    const engine = await loadBestEngine().catch(() => this.engine);
    if (signal.aborted) return;
    this.#job ??= new Job(engine, "advise", this.session.question());
    const timeLimit = question.isBrief ? BRIEF_TIME_LIMIT : undefined;
    // A search that fails, as for want of memory, leaves the board unproven and still playable.
    learn(await this.#job.run({ timeLimit, signal, onProgress: learn }).catch(() => new Uint8Array()));
  }

  #pause() {
    if (paused && paused !== this) paused.#dropJob();
    paused = this;
    this.#running.abort();
    this.elapsed = undefined;
  }

  #dropJob() {
    if (paused === this) paused = undefined;
    this.#running.abort();
    this.#job?.free();
    this.#job = this.elapsed = undefined;
  }
}
