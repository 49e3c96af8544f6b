// The draft: its undo history, its place in storage, and who follows it.

import { generate } from "../../lib/index.js";
import { recall, store } from "../../lib/storage.js";
import { History } from "../shared/history.js";
import { readDrawable } from "../shared/page.js";
import { PRESETS } from "../shared/presets.js";

/** @import { Draft } from "./lock-file.js" */
/** @typedef {(draft: Draft, source?: string) => void} Follower `source` is the field being typed in, if any. */

const KEY = "lights-out:draft";
const OTHER_TAB = "other tab";

/** @type {History<Draft>} */
export let drafts = new History({ version: 1, puzzle: PRESETS[0].puzzle });
/** @type {Follower[]} */
const followers = [];

/** @param {Follower} follower */
export const onDraft = (follower) => followers.push(follower);

/** @param {string} [source] */
function publish(source) {
  if (source !== OTHER_TAB) store(KEY, JSON.stringify(drafts.value));
  for (const follower of followers) follower(drafts.value, source);
}

/** @param {Draft} draft @param {string} [source] Changes in a row from one source undo together. */
export function replaceDraft(draft, source) {
  drafts.set(draft, source);
  publish(source);
}

/** @param {Partial<Draft>} fields @param {string} [source] */
export const edit = (fields, source) => replaceDraft({ ...drafts.value, ...fields }, source);

/** @param {"undo" | "redo"} direction */
export function step(direction) {
  drafts[direction]();
  publish();
}

/** @returns {Promise<Draft>} */
export const newDraft = async () => ({
  version: 1,
  puzzle: await generate({ ...PRESETS[0].puzzle, minimum: PRESETS[0].minimum }),
});

/** The stored draft may be half typed, so only its puzzle has to be sound. @returns {Promise<Draft>} */
async function storedDraft() {
  const draft = JSON.parse(recall(KEY) ?? "");
  return { ...draft, puzzle: (await readDrawable(draft.puzzle))[0] };
}

export async function openDraft() {
  drafts = new History(await storedDraft().catch(newDraft));
  publish();
  // Two tabs edit one draft; otherwise the later save would silently replace the other's work.
  addEventListener("storage", async ({ key }) => {
    if (key === KEY) replaceDraft(await storedDraft().catch(() => drafts.value), OTHER_TAB);
  });
}
