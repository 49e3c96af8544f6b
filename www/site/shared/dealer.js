import { generate } from "../../lib/index.js";
import { because, phrase } from "./language.js";

/** @import { ParsedPuzzle } from "../../lib/types.js" */
/** @import { Phrase } from "./language.js" */

/** Seconds spent on one difficulty before trying an easier one. */
const PATIENCE = 2;

/** Makes new boards for a page. A request drops the one before it, if that is still being worked on. */
export class Dealer {
  #running = new AbortController();

  cancel() {
    this.#running.abort();
  }

  /**
   * A new board of the template's kind, as hard as wanted or as near below as can be made. Nothing if it was dropped.
   * @param {ParsedPuzzle} template
   * @param {number} wanted
   * @returns {Promise<{ puzzle?: ParsedPuzzle, minimum?: number, note?: Phrase } | undefined>}
   */
  async deal(template, wanted) {
    this.cancel();
    this.#running = new AbortController();
    const options = { signal: this.#running.signal, timeLimit: PATIENCE };
    const most = template.board.join("").length * ((template.states ?? 2) - 1);
    let minimum = Math.max(1, Math.min(most, Math.round(wanted) || 1));
    for (;;) {
      const started = performance.now();
      try {
        let puzzle = await generate({ ...template, minimum }, options);
        // Small kinds have few boards, and the same one again would look like a dead button.
        for (let tries = 0; tries < 8 && `${puzzle.board}` === `${template.board}`; tries++) {
          puzzle = await generate({ ...template, minimum }, options);
        }
        const note = phrase("easierBoard", { count: wanted, minimum });
        if (options.signal.aborted) return undefined;
        return { puzzle, minimum, note: minimum < wanted ? note : undefined };
      } catch (error) {
        if (options.signal.aborted) return undefined;
        if (minimum === 1) return { note: because("noBoardMade", error) };
        // A quick refusal is cheap to repeat; a slow one calls for a longer stride.
        const wasQuick = performance.now() - started < 50 && minimum <= 100;
        minimum = wasQuick ? minimum - 1 : Math.floor(minimum * (minimum > 100 ? 0.7 : 0.9));
      }
    }
  }
}
