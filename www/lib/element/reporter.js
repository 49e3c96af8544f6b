import { detailOf } from "../engine/errors.js";
import { emitter } from "../host.js";

/** @import { Status } from "./types.js" */

/** Tells the host what has happened, as events. */
export class Reporter {
  #emit;
  /** What the host has heard of the game. */
  #told = { revision: 0, won: false };

  /** @param {EventTarget} target */
  constructor(target) {
    this.#emit = emitter(target);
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
}
