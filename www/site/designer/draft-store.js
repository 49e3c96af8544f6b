// Where the draft is kept. With pictures it outgrows localStorage, so it is in IndexedDB.

import { createStore, get, set } from "idb-keyval";
import { forget, recall, store } from "../../lib/storage.js";

/** The first release kept it under this key of localStorage. A draft that is not yet saved waits there too. */
const WAITING_KEY = "lights-out:draft";
const drafts = createStore("lights-out", "drafts");
const otherTabs = new BroadcastChannel(WAITING_KEY);

/** @type {object | undefined} */
let unsaved;
// IndexedDB drops a save that is under way when the page goes. localStorage takes it at once, if it fits.
addEventListener("pagehide", () => unsaved && store(WAITING_KEY, JSON.stringify(unsaved)));

/** The draft as it was left, unchecked; nothing if there is none, or no storage. */
export async function loadDraft() {
  try {
    // Saving removes this one, so while it is there it is the newer.
    return JSON.parse(recall(WAITING_KEY) ?? "");
  } catch {
    return (async () => get("draft", drafts))().catch(() => undefined);
  }
}

/** Rejects if the draft could not be kept. @param {object} draft */
export async function saveDraft(draft) {
  unsaved = draft;
  await set("draft", draft, drafts);
  if (unsaved !== draft) return;
  unsaved = undefined;
  forget(WAITING_KEY);
}

/** @param {object} draft */
export const tellOtherTabs = (draft) => otherTabs.postMessage(draft);

/** Tabs edit one draft; otherwise the later save would silently replace the other's work. @param {(draft: any) => void} follow */
export function onOtherTab(follow) {
  otherTabs.onmessage = ({ data }) => follow(data);
}
