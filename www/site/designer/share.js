// The designer's "Share it" buttons.

import { solve } from "../../lib/index.js";
import { download } from "../shared/files.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { answerSheet } from "./answer-sheet.js";
import { onDraft } from "./draft.js";
import { fileName, iframeSnippet, isLocal, link, scriptSnippet, standalonePage } from "./exports.js";
import { sealedDraft } from "./preview.js";
import { shortfall } from "./puzzle-step.js";
import { isWorking } from "./work.js";

/** @import { Draft } from "./lock-file.js" */

const note = byId("p", "share-note");
const output = byId("textarea", "shared");

/**
 * @param {string} text
 * @param {import("../../generated/texts.js").Key} advice
 */
async function copy(text, advice) {
  output.value = text;
  byId("label", "shared-field").hidden = false;
  // The clipboard is missing on plain http, and may be refused anywhere.
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!isCopied) output.select();
  say(note, (words) => `${words(isCopied ? "copied" : "copyBelow")} ${words(isLocal() ? "localOnly" : advice)}`);
}

/** @type {Record<string, (code: string, lock: Draft) => unknown>} */
const WAYS_OUT = {
  "share-file": (code, lock) => {
    download(`${fileName(lock)}.html`, "text/html", standalonePage(code, lock));
    say(note, "downloaded");
  },
  "share-link": (code) => copy(link(code), "linkAdvice"),
  "share-iframe": (code, lock) => copy(iframeSnippet(code, lock), "iframeAdvice"),
  "share-script": (code) => copy(scriptSnippet(code), "scriptAdvice"),
  "share-sheet": async (_, lock) => {
    const result = await solve(lock.puzzle);
    if (!("presses" in result)) return;
    byId("section", "sheet").replaceChildren(...answerSheet(lock, result));
    document.body.classList.add("has-sheet");
    await Promise.allSettled([...byId("section", "sheet").querySelectorAll("img")].map((image) => image.decode()));
    print();
  },
};

export function connectSharing() {
  byId("p", "local-warning").hidden = !isLocal();
  for (const [id, share] of Object.entries(WAYS_OUT)) {
    byId("button", id).onclick = async () => {
      if (isWorking()) say(note, "finishingFirst");
      const ready = await sealedDraft();
      say(note);
      if (!ready || byId("button", id).disabled) return;
      say(byId("p", "share-shortfall"), shortfall);
      share(ready.code, ready.lock);
    };
  }
  onDraft(({ clue, next, code, picture, art }) => {
    byId("p", "no-clue").hidden = !!(clue || next || code || picture);
    byId("p", "outside-pictures").hidden = [picture?.src, art?.backdrop, ...(art?.lights ?? [])].every(
      (src) => !src || /^data:/i.test(src),
    );
    say(byId("p", "share-shortfall"));
    // What was shared before is of an older draft, and must not be copied by mistake.
    byId("label", "shared-field").hidden = true;
    document.body.classList.remove("has-sheet");
    say(note);
  });
}
