// What the author has said about sharing. It is no part of the design, and so is not in its file.

import { computed, effect, signal } from "@preact/signals-core";
import { recall, store } from "../../lib/storage.js";

/** @typedef {{ place: string, uploaded: string, downloaded: string, hasNewTeam: boolean }} Plan `downloaded` is the digest of the last file made for uploading. */

const KEY = "lights-out:sharing";

/** @returns {Plan} */
function kept() {
  const fields = new URLSearchParams(recall(KEY) ?? "");
  const [place, uploaded, downloaded] = ["place", "uploaded", "downloaded"].map((name) => fields.get(name) ?? "");
  return { place, uploaded, downloaded, hasNewTeam: fields.get("hasNewTeam") === "true" };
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

/**
 * The uploaded file is of a draft that has just been replaced, so its address goes. Undo brings it back with that draft.
 * @param {import("@preact/signals-core").ReadonlySignal<object>} draft
 * @param {object} replaced
 */
export function setAddressAside(draft, replaced) {
  const pair = [replaced, draft.peek()];
  let [last, aside] = [replaced, ""];
  effect(() => {
    const isCrossing = [draft.value, last].every((one) => pair.includes(one));
    last = draft.value;
    if (!isCrossing) return;
    const { uploaded } = current.peek();
    plan({ uploaded: aside });
    aside = uploaded;
  });
}
