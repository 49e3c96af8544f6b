// Undo and redo, where a draft starts, and the draft as a file.

import { effect } from "@preact/signals-core";
import { download, opensFiles } from "../../shared/files.js";
import { say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { fileName } from "../exports/pages.js";
import { designOf } from "../model/draft.js";
import { filed, stepped } from "../model/state.js";
import { openExample, openFile, startAfresh } from "../starting.js";

/** @param {import("../main.js").Page} page */
export function toolbar({ store, isUnfiled }) {
  const step = (/** @type {"undo" | "redo"} */ direction) => store.send((state) => stepped(state, direction));
  byId("button", "undo").onclick = () => step("undo");
  byId("button", "redo").onclick = () => step("redo");
  addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches(
      "textarea, input:not([type=radio], [type=checkbox]), dialog *, lights-out-room",
    );
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    step(event.shiftKey ? "redo" : "undo");
  });
  byId("button", "start-over").onclick = () => startAfresh(store);
  byId("button", "open-example").onclick = () => openExample(store);
  opensFiles(byId("button", "open"), (file) => openFile(store, file));
  byId("button", "save").onclick = byId("button", "save-too").onclick = async () => {
    await store.workDone();
    const design = designOf(store.latestDraft.peek());
    download(`${fileName(design)}.json`, "application/json", `${JSON.stringify(design, null, 2)}\n`);
    store.send(filed);
  };
  effect(() => {
    byId("p", "unfiled-lead").parentElement?.classList.toggle("unfiled", isUnfiled.value);
    for (const id of ["save", "save-too"]) byId("button", id).classList.toggle("primary", isUnfiled.value);
    say(byId("p", "unfiled"), isUnfiled.value ? "notInFile" : undefined);
  });
  effect(() => {
    const { past, future } = store.shown.value.history;
    byId("button", "undo").ariaDisabled = `${past.length === 0}`;
    byId("button", "redo").ariaDisabled = `${future.length === 0}`;
  });
}
