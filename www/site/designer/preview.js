// Seals each draft, and shows it as players will see it, or says why it cannot be sealed.

import { seal } from "../../lib/index.js";
import { because, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { calm } from "./calm.js";
import { drafts, onDraft } from "./draft.js";
import { link } from "./exports.js";
import { markFaultyField } from "./fields.js";
import { offerWays } from "./offer.js";
import { destination } from "./onward.js";
import { result } from "./puzzle-step.js";
import { luckWarning } from "./verdict.js";
import { isWorking, workDone } from "./work.js";

/** @import { Draft } from "./lock-file.js" */

const preview = byId("lights-out", "preview");

/** The latest draft with its code, if it can be sealed. @type {Promise<{ code: string, lock: Draft } | undefined>} */
let sealing = Promise.resolve(undefined);

/**
 * @param {Draft} lock
 * @param {Promise<unknown>} earlier One at a time, so that typing beside a hard puzzle cannot pile up searches.
 */
async function sealDraft(lock, earlier) {
  await earlier;
  if (lock !== drafts.value) return undefined;
  const checkAndSeal = async () => {
    const code = await seal(lock);
    if (lock.next) destination(lock.next, link(""));
    return [code, undefined, await luckWarning(lock)];
  };
  const [code, error, luck] = await checkAndSeal().catch((error) => [undefined, error]);
  await calm();
  if (lock !== drafts.value) return undefined;
  const refusal = error && because("fixFirst", error);
  for (const id of ["refusal", "preview-refusal"]) say(byId("p", id), refusal);
  markFaultyField(error?.field, refusal);
  offerWays(code);
  byId("div", "preview-game").hidden = !code;
  say(byId("p", "luck"), luck);
  if (!code) return undefined;
  // An open preview stays open, so that the clue can be seen as it is typed.
  const progress = preview.solved && preview.progress;
  preview.lock = code;
  if (progress) preview.progress = progress;
  return { code, lock };
}

/** The draft that is shown once all work on it has ended, with its code; nothing if it cannot be sealed. */
export async function sealedDraft() {
  for (;;) {
    await workDone();
    const latest = sealing;
    const sealed = await latest;
    if (latest === sealing && !isWorking()) return sealed;
  }
}

async function openPreview() {
  if (!(await sealedDraft()) || !("presses" in result)) return;
  preview.newGame();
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
