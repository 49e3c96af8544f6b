// Undo and redo, and the draft as a file.

import { download, opensFiles, readText } from "../shared/files.js";
import { because, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { drafts, newDraft, onDraft, replaceDraft, step } from "./draft.js";
import { fileName } from "./exports.js";
import { checkFields, draftFromFile } from "./lock-file.js";

const note = byId("p", "file-note");

export function connectToolbar() {
  byId("button", "undo").onclick = () => step("undo");
  byId("button", "redo").onclick = () => step("redo");
  byId("button", "start-over").onclick = async () => replaceDraft(await newDraft());
  addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches("textarea, input:not([type=radio], [type=checkbox])");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    step(event.shiftKey ? "redo" : "undo");
  });
  byId("button", "save").onclick = () =>
    checkFields(drafts.value).then(
      () =>
        download(`${fileName(drafts.value)}.json`, "application/json", `${JSON.stringify(drafts.value, null, 2)}\n`),
      (error) => say(note, because("fixFirst", error)),
    );
  opensFiles(byId("button", "open"), async (file) => {
    try {
      replaceDraft(await draftFromFile(await readText(file)));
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
