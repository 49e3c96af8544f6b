// The Solve half of index.html.

import { effect } from "@preact/signals-core";
import { notes, solve as texts } from "../../generated/texts.js";
import { loadEngine } from "../../lib/engine/load.js";
import { addTexts } from "../../lib/words.js";
import { because, say } from "../shared/language.js";
import { keepAsLast, lastKept, linkParameters, replaceAddress } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { puzzleFrom } from "../shared/puzzle-link.js";
import { linked, restored } from "./model/traces.js";
import { Store } from "./store.js";
import { ownBoard } from "./views/own-board.js";
import { pictureEntry } from "./views/picture-entry.js";
import { textEntry } from "./views/text-entry.js";
import { waysIn } from "./views/ways-in.js";
import { why } from "./why/why.js";

addTexts(texts, notes);

/** Made when the page is first shown. @type {Store | undefined} */
let store;
/** @type {(store: Store) => void} */
let announce;
waysIn(new Promise((resolve) => (announce = resolve)));

/** @param {string[]} traces */
function keep([address, stored]) {
  if (byId("section", "solve").hidden) return;
  replaceAddress(address, stored);
  keepAsLast("solve", stored);
}

/** Shows the linked puzzle, or else the board as it was left. */
export async function openSolve() {
  const engine = await loadEngine().catch((error) => void say(byId("p", "paste-fault"), because("cannotStart", error)));
  if (!engine || byId("section", "solve").hidden) return;
  // The tab's own history knows best, and storage knows more than a bare address does.
  const link = puzzleFrom(linkParameters());
  const stored = history.state ?? (link ? undefined : (store?.traces.peek()[1] ?? lastKept("solve")));
  const wanted = () => (stored ? restored(engine, stored) : linked(engine, linkParameters()));
  if (store) {
    if (stored !== store.traces.peek()[1]) store.edit(wanted);
    return keep(store.traces.peek());
  }
  const made = new Store(engine, wanted());
  store = made;
  for (const view of [ownBoard, textEntry, pictureEntry, why]) view(made);
  // Shown any sooner, it would jump as it fills.
  byId("div", "own-board").hidden = false;
  effect(() => keep(made.traces.value));
  announce(made);
}
