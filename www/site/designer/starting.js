// Where a draft comes from: a new lock, the example, or a file.

import { generate } from "../../lib/index.js";
import { explain } from "../../lib/words.js";
import { readText } from "../shared/files.js";
import { pageWords } from "../shared/language.js";
import { PRESETS } from "../shared/presets.js";
import { designFromFile } from "./model/design-file.js";
import { retagged } from "./model/room-edits.js";
import { causeOf } from "./model/seal-design.js";
import { holdsWork, startedOn } from "./model/state.js";
import { loadPart } from "./parts.js";
import { setAddressAside } from "./sharing-plan.js";

/** @import { Design, Lock } from "./model/draft.js" */
/** @import { Store } from "./store.js" */

/** In MiB: about the longest text that a browser can hold, and so the most that can have been saved. */
const LARGEST_FILE = 512;

/** A 5×5 with none stops a lesson. */
export const USUAL_HINTS = 3;

/** Progress belongs to the locks' ids, so these keep rooms apart that are otherwise alike. */
export const newTag = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

export const newPuzzle = () => generate({ ...PRESETS[0].puzzle, minimum: PRESETS[0].minimum });

/** @returns {Promise<Lock>} */
export const newLock = async () => ({ version: 1, puzzle: await newPuzzle(), hints: USUAL_HINTS });

/** Undo brings a replaced draft back, but only until a reload. @type {(store: Store, design: Design, question: string) => Promise<void>} */
async function replace(store, design, question) {
  await store.workDone();
  if (holdsWork(store.latest.peek()) && !confirm(question)) return;
  const before = store.latestDraft.peek();
  store.send((state) => startedOn(state, design));
  setAddressAside(store.latestDraft, before);
}

/** @param {Store} store */
export const startAfresh = async (store) => replace(store, await newLock(), pageWords()("newLockQuestion"));

/** @param {Store} store */
export async function openExample(store) {
  const example = await loadPart("example").catch((error) => store.tell((words) => explain(error, words)));
  if (!example) return;
  const file = JSON.stringify(example.rooms[pageWords().lang]);
  const room = JSON.parse(file, (_, value) => (typeof value === "string" && example.pictures[value]) || value);
  return replace(store, retagged(room, newTag()), pageWords()("exampleQuestion"));
}

/** @type {(store: Store, file: File) => Promise<void>} */
export const openFile = (store, file) =>
  readText(file, LARGEST_FILE)
    .then(designFromFile)
    .then(
      (design) => replace(store, design, pageWords()("openQuestion", { name: file.name })),
      (error) => store.tell((words) => words("notOpened", { name: file.name, cause: causeOf(error, words) })),
    );
