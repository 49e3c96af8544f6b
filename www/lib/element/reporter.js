import { detailOf } from "../engine/errors.js";

/** @import { Status } from "./types.js" */

/** Tells the host what has happened, as events. */
export class Reporter {
  #target;
  /** What the host has heard of the game. */
  #told = { revision: 0, won: false };
  /** A listener may change the game. Its events wait their turn, so that the last heard is the latest. @type {Event[]} */
  #queue = [];

  /** @param {EventTarget} target */
  constructor(target) {
    this.#target = target;
  }

  startGame() {
    this.#told = { revision: 0, won: false };
  }

  /** @param {Status} status */
  ready({ progress }) {
    this.#emit({ ready: { progress } });
  }

  /**
   * Reports the game, if it has changed.
   * @param {import("./game.js").Game} game
   * @param {boolean} restored
   */
  change({ status, picture }, restored) {
    const { revision, won, news, lights, count, hintsUsed: hints, hint, solved, secret, forced, progress } = status;
    if (revision === this.#told.revision) return;
    const opens = won && !this.#told.won;
    this.#told = { revision, won };
    this.#emit({
      ...(news?.kind === "pressed" && { press: { progress, row: news.cell[0], col: news.cell[1], count: news.count } }),
      change: { lights: [...lights], count, hints, hint: hint ? [...hint] : null, solved, progress },
      ...(opens && {
        solved: {
          count,
          hints,
          clue: secret?.clue ?? "",
          code: secret?.code ?? "",
          forced,
          restored,
          progress,
          ...(picture && { picture: { ...picture } }),
        },
      }),
    });
  }

  /**
   * @param {unknown} error
   * @param {Status} [status]
   */
  error(error, status) {
    this.#emit({ error: { ...(status && { progress: status.progress }), ...detailOf(/** @type {Error} */ (error)) } });
  }

  /** @param {Record<string, object>} details By the event's name. */
  #emit(details) {
    const isIdle = this.#queue.length === 0;
    for (const [name, detail] of Object.entries(details))
      this.#queue.push(new CustomEvent(`lights-out-${name}`, { detail, bubbles: true, composed: true }));
    for (; isIdle && this.#queue.length > 0; this.#queue.shift()) this.#target.dispatchEvent(this.#queue[0]);
  }
}
