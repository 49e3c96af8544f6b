// Puts one shortest solution after another on the page's board.

import { computed, effect } from "@preact/signals-core";
import { say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";

/**
 * @param {import("../store.js").Store} store
 * @param {import("@preact/signals-core").ReadonlySignal<import("./reasons.js").Survey | undefined>} survey
 */
export function stepper(store, survey) {
  // The one that the board already has comes first.
  const listed = computed(() => {
    const [shortest, found] = [survey.value?.shortest, store.found.value];
    if (!shortest || found?.status !== "proven") return [];
    const others = shortest.filter((presses) => `${presses}` !== `${found.presses}`);
    return [found.presses, ...others].slice(0, shortest.length);
  });
  const place = computed(() =>
    Math.max(
      0,
      listed.value.findIndex((presses) => `${presses}` === `${store.chosen.value}`),
    ),
  );
  const step = (/** @type {number} */ by) =>
    store.choose(listed.peek()[(place.peek() + by + listed.peek().length) % listed.peek().length]);
  byId("button", "earlier-solution").onclick = () => step(-1);
  byId("button", "later-solution").onclick = () => step(1);

  effect(() => {
    const [count, nth, all] = [listed.value.length, place.value + 1, survey.value?.spread[0]?.[1] ?? 0];
    byId("div", "stepper").hidden = count < 2;
    say(byId("p", "nth-solution"), (words) =>
      count < 2 ? "" : words(all > count ? "nthOfFirst" : "nthShortest", { nth, count }),
    );
  });
}
