import { refusal } from "../../lib/engine/errors.js";
import { Job } from "../../lib/engine/job.js";
import { loadEngine, toJson } from "../../lib/engine/load.js";
import { because, phrase } from "./language.js";

/** @import { ParsedPuzzle } from "../../lib/types.js" */
/** @import { Phrase } from "./language.js" */

// In seconds: the time spent on a harder board, and the wait for any board at all of a kind that is slow to prove.
const PATIENCE = 0.6;
const LONGEST_WAIT = 10;

/**
 * The hardest board up to `minimum` that turns up in time, with its own minimum.
 * @param {ParsedPuzzle} template
 * @param {number} minimum
 * @param {AbortSignal} signal
 * @returns {Promise<[ParsedPuzzle, number]>}
 */
async function approach(template, minimum, signal) {
  const job = new Job(await loadEngine(), "approach", toJson([null, null, minimum, null, template]));
  try {
    for (let waited = 0; waited < LONGEST_WAIT; waited += PATIENCE) {
      const hardest = await job.run({ timeLimit: PATIENCE, signal });
      if (hardest) return hardest;
    }
    throw refusal("generate-timed-out", "time ran out before a board was proven to need that minimum");
  } finally {
    job.free();
  }
}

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
    const { signal } = this.#running;
    const end = performance.now() + 1000 * PATIENCE;
    try {
      let [puzzle, minimum] = await approach(template, Math.max(1, Math.min(1e6, Math.round(wanted) || 1)), signal);
      // Small kinds have few boards, and the same one again would look like a dead button.
      for (let tries = 0; tries < 8 && `${puzzle.board}` === `${template.board}` && performance.now() < end; tries++)
        [puzzle, minimum] = await approach(template, minimum, signal);
      const note = minimum < wanted ? phrase("easierBoard", { count: wanted, minimum }) : undefined;
      return signal.aborted ? undefined : { puzzle, minimum, note };
    } catch (error) {
      return signal.aborted ? undefined : { note: because("noBoardMade", error) };
    }
  }
}
