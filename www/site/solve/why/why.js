// "Why?": the reasons for the answer on screen. Nothing is worked out while it is closed.

import { computed, effect, signal } from "@preact/signals-core";
import { why as texts } from "../../../generated/texts.js";
import { toJson } from "../../../lib/engine/load.js";
import { run } from "../../../lib/engine/run.js";
import { addTexts } from "../../../lib/words.js";
import { because, phrase, say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { derived } from "../../shared/signals.js";
import { chart } from "./chart.js";
import { chase } from "./chase.js";
import { proof } from "./proof.js";
import { summary } from "./reasons.js";
import { stepper } from "./stepper.js";

/** @import { ParsedPuzzle } from "../../../lib/types.js" */
/** @typedef {{ survey?: import("./reasons.js").Survey, refute?: string[], error?: unknown }} Findings By the job's name. */

addTexts(texts);

/** @param {import("../store.js").Store} store */
export function why(store) {
  const panel = byId("details", "why");
  const isOpen = signal(panel.open);
  panel.ontoggle = () => {
    isOpen.value = panel.open;
  };
  // By way of its text, so that an edit which leaves the puzzle as it is starts nothing over.
  const text = computed(() => isOpen.value && store.now.value.isAnswerable && toJson(store.now.value.puzzle));
  const puzzle = computed(
    () => /** @type {ParsedPuzzle | undefined} */ (text.value ? JSON.parse(text.value) : undefined),
  );
  const job = computed(() => {
    const status = puzzle.value && store.found.value?.status;
    return status === "unsolvable" ? "refute" : status === "proven" || status === "unproven" ? "survey" : undefined;
  });
  const { result, isCurrent } = derived(
    computed(() => /** @type {const} */ ([job.value, puzzle.value])),
    /** @returns {Promise<Findings>} */
    async ([job, puzzle], signal) => {
      try {
        // Both jobs are bounded, and closing the panel stops them.
        return job ? { [job]: await run(job, puzzle, { signal, timeLimit: Infinity }) } : {};
      } catch (error) {
        return { error };
      }
    },
  );
  const findings = computed(() => (isCurrent.value && result.value) || {});
  const survey = computed(() => findings.value.survey);

  effect(() => {
    panel.hidden = !store.now.value.isAnswerable;
  });
  /** @returns {import("../../shared/language.js").Phrase | undefined} */
  function lead() {
    if (!puzzle.value) return undefined;
    const [{ survey, refute, error }, answer] = [findings.value, store.found.value];
    if (error) return because("notExplained", error);
    if (survey && answer && "count" in answer) return summary(puzzle.value, survey, answer);
    return refute ? "noWays" : job.value ? "explaining" : "noSolutionYet";
  }
  effect(() => {
    say(byId("p", "why-lead"), lead());
    const states = puzzle.value?.states ?? 2;
    say(byId("p", "why-terms"), survey.value && phrase("whatCounts", { states }));
  });
  stepper(store, survey);
  chart(survey);
  proof(
    store.engine,
    puzzle,
    computed(() => findings.value.refute),
  );
  chase(store, puzzle);
}
