// How much work the draft has taken since it was new, or was last in a file. Tabs and visits share the tally.

import { computed, effect, signal } from "@preact/signals-core";
import { recall, store as stash } from "../../lib/storage.js";
import { protectStorage } from "../offline/persist.js";
import { until } from "../shared/signals.js";
import { calm } from "./calm.js";

const KEY = "lights-out:unfiled";
/** A step that Undo would take back counts this. Going on with it, by typing or dragging, counts 1 for each beat. */
const STEP = 10;
/** In milliseconds. */
const BEAT = 250;
/** About a title, a clue of two lines, and half a dozen choices. */
const REAL_WORK = 200;

/** Returns a signal of whether real work is in no file. @param {import("./store.js").Store} store */
export function watchUnfiled(store) {
  const work = signal(0);
  /** Undo brings a draft's tally back with it. @type {WeakMap<object, number>} */
  const tallies = new WeakMap();
  const kept = () => Number(recall(KEY)) || 0;
  /** @param {number} tally */
  function take(tally) {
    tallies.set(store.latestDraft.peek(), tally);
    work.value = tally;
  }
  const isFiled = computed(() => store.latest.value.filed === store.latestDraft.value);
  const history = computed(() => store.latest.value.history);
  let [{ past }, lastBeat] = [history.peek(), 0];
  effect(() => {
    const known = isFiled.value ? 0 : tallies.get(history.value.present);
    const beat = Math.floor(Date.now() / BEAT);
    const effort = history.value.past === past ? Number(beat !== lastBeat) : STEP;
    [past, lastBeat] = [history.value.past, beat];
    // With no past, the draft has come from storage or from another tab.
    if (known === undefined && past.length === 0) return take(kept());
    take(known ?? work.peek() + effort);
    stash(KEY, `${work.peek()}`);
  });
  addEventListener("storage", ({ key }) => key === KEY && take(kept()));
  const isUnfiled = computed(() => work.value >= REAL_WORK);
  until(() => isUnfiled.value).then(protectStorage);
  return calm(isUnfiled);
}
