// The draft: its undo history, and who follows it.

import { generate } from "../../lib/index.js";
import { History } from "../shared/history.js";
import { say } from "../shared/language.js";
import { byId, readDrawable } from "../shared/page.js";
import { PRESETS } from "../shared/presets.js";
import { loadDraft, onOtherTab, saveDraft, tellOtherTabs } from "./draft-store.js";
import { withFittedArt } from "./fitted-art.js";

/** @import { Draft } from "./lock-file.js" */
/** @typedef {(draft: Draft, source?: string) => void} Follower `source` is the field being typed in, if any. */

const OTHER_TAB = "other tab";
const OPENING = "opening";

/** @type {History<Draft>} */
export let drafts = new History({ version: 1, puzzle: PRESETS[0].puzzle });
/** Edits made before the stored draft has come, to be laid over it. @type {Partial<Draft> | undefined} */
let earlyEdits = {};
/** @type {Follower[]} */
const followers = [];

/** @param {Follower} follower */
export const onDraft = (follower) => followers.push(follower);

/** @param {string} [source] */
function publish(source) {
  if (earlyEdits) return;
  const unsaved = byId("p", "unsaved");
  if (source !== OTHER_TAB)
    saveDraft(drafts.value).then(
      () => say(unsaved),
      () => say(unsaved, "draftNotKept"),
    );
  // A tab that has just opened knows no more than the others, and less if their last save failed.
  if (source !== OTHER_TAB && source !== OPENING) tellOtherTabs(drafts.value);
  for (const follower of followers) follower(drafts.value, source);
}

/** @param {Draft} draft @param {string} [source] Changes in a row from one source undo together. */
export function replaceDraft(draft, source) {
  drafts.set(draft, source);
  publish(source);
}

/** @param {Partial<Draft>} fields @param {string} [source] */
export function edit(fields, source) {
  if (earlyEdits) Object.assign(earlyEdits, fields);
  else replaceDraft(withFittedArt({ ...drafts.value, ...fields }, drafts.value), source);
}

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
  const draft = await loadDraft();
  return { ...draft, puzzle: (await readDrawable(draft.puzzle))[0] };
}

export async function openDraft() {
  drafts = new History(await storedDraft().catch(newDraft));
  const edits = earlyEdits ?? {};
  earlyEdits = undefined;
  edit(edits, Object.keys(edits).length > 0 ? undefined : OPENING);
  onOtherTab((draft) => replaceDraft(draft, OTHER_TAB));
}
