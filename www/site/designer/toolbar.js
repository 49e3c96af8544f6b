// Undo and redo, and the draft as a file.

import { download, opensFiles, readText } from "../shared/files.js";
import { because, pageWords, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { drafts, newDraft, onDraft, replaceDraft, step } from "./draft.js";
import { fileName } from "./exports.js";
import { rememberedPlaces } from "./fitted-art.js";
import { draftFromFile } from "./lock-file.js";
import { workDone } from "./work.js";

const note = byId("p", "file-note");

/** @param {import("./lock-file.js").Draft} draft */
function startOn(draft) {
  rememberedPlaces.clear();
  replaceDraft(draft);
}

export function connectToolbar() {
  byId("button", "undo").onclick = () => step("undo");
  byId("button", "redo").onclick = () => step("redo");
  byId("button", "start-over").onclick = async () =>
    confirm(pageWords()("newLockQuestion")) && startOn(await newDraft());
  addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches("textarea, input:not([type=radio], [type=checkbox])");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    step(event.shiftKey ? "redo" : "undo");
  });
  byId("button", "save").onclick = async () => {
    await workDone();
    download(`${fileName(drafts.value)}.json`, "application/json", `${JSON.stringify(drafts.value, null, 2)}\n`);
  };
  opensFiles(byId("button", "open"), async (file) => {
    try {
      startOn(await draftFromFile(await readText(file)));
    } catch (error) {
      say(note, because("notOpened", error, { name: file.name }));
    }
  });
  onDraft(() => {
    byId("button", "undo").disabled = !drafts.canUndo;
    byId("button", "redo").disabled = !drafts.canRedo;
    say(note);
  });
}
