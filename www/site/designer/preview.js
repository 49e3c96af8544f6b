// Seals each draft, and shows it as players will see it, or says why it cannot be sealed.

import { seal } from "../../lib/index.js";
import { because, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { drafts, onDraft } from "./draft.js";
import { markFaultyField } from "./fields.js";
import { result } from "./puzzle-step.js";
import { luckWarning } from "./verdict.js";

/** @import { Draft } from "./lock-file.js" */

const preview = byId("lights-out", "preview");

/** The latest draft with its code, if it can be sealed. @type {Promise<{ code: string, lock: Draft } | undefined>} */
export let sealing = Promise.resolve(undefined);

/**
 * @param {Draft} lock
 * @param {Promise<unknown>} earlier One at a time, so that typing beside a hard puzzle cannot pile up searches.
 */
async function sealDraft(lock, earlier) {
  await earlier;
  if (lock !== drafts.value) return undefined;
  const [code, error] = await seal(lock).then(
    (code) => [code],
    (error) => [undefined, error],
  );
  if (lock !== drafts.value) return undefined;
  const refusal = error && because("fixFirst", error);
  for (const id of ["refusal", "preview-refusal"]) say(byId("p", id), refusal);
  markFaultyField(error?.field, refusal);
  for (const way of document.querySelectorAll(".ways button")) way.toggleAttribute("disabled", !code);
  byId("div", "preview-game").hidden = !code;
  say(byId("p", "luck"), code && (await luckWarning(lock)));
  if (!code) return undefined;
  // An open preview stays open, so that the clue can be seen as it is typed.
  const progress = preview.solved && preview.progress;
  preview.lock = code;
  if (progress) preview.progress = progress;
  return { code, lock };
}

async function openPreview() {
  if (!(await sealing) || !("presses" in result)) return;
  preview.reset();
  for (const [row, cells] of result.presses.entries()) {
    for (const [col, times] of [...cells].entries())
      for (let left = Number(times); left > 0; left--) preview.press(row, col);
  }
}

export function connectPreview() {
  byId("button", "see-open").onclick = openPreview;
  onDraft((draft) => {
    sealing = sealDraft(draft, sealing);
  });
}
