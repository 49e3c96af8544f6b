// What the author has said about sharing. It is no part of the design, and so is neither under Undo nor in its file.

import { computed, signal } from "@preact/signals-core";
import { recall, store } from "../../lib/storage.js";

/** @typedef {{ place: string, uploaded: string, hasNewTeam: boolean }} Plan */

const KEY = "lights-out:sharing";

/** @returns {Plan} */
function kept() {
  const fields = new URLSearchParams(recall(KEY) ?? "");
  const [place, uploaded, hasNewTeam] = ["place", "uploaded", "hasNewTeam"].map((name) => fields.get(name) ?? "");
  return { place, uploaded, hasNewTeam: hasNewTeam === "true" };
}

const current = signal(kept());
addEventListener("storage", ({ key }) => {
  if (key === KEY) current.value = kept();
});

export const planned = computed(() => current.value);

/** @param {Partial<Plan>} change */
export function plan(change) {
  current.value = { ...current.peek(), ...change };
  store(KEY, `${new URLSearchParams({ ...current.peek(), hasNewTeam: `${current.peek().hasNewTeam}` })}`);
}
