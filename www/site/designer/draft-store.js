// Where the draft is kept. With pictures it outgrows localStorage, so it is in IndexedDB.

import { createStore, get, set } from "idb-keyval";
import { forget, recall } from "../../lib/storage.js";

/** The first release kept it under this key of localStorage. */
const OLD_KEY = "lights-out:draft";
const drafts = createStore("lights-out", "drafts");
const otherTabs = new BroadcastChannel(OLD_KEY);

/** The draft as it was left, unchecked; nothing if there is none, or no storage. */
export async function loadDraft() {
  try {
    // Saving removes the old one, so while it is there it is the newer.
    return JSON.parse(recall(OLD_KEY) ?? "");
  } catch {
    return (async () => get("draft", drafts))().catch(() => undefined);
  }
}

/** Rejects if the draft could not be kept. @param {object} draft */
export async function saveDraft(draft) {
  otherTabs.postMessage(draft);
  await set("draft", draft, drafts);
  forget(OLD_KEY);
}

/** Tabs edit one draft; otherwise the later save would silently replace the other's work. @param {(draft: any) => void} follow */
export function onOtherTab(follow) {
  otherTabs.onmessage = ({ data }) => follow(data);
}
