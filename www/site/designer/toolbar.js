// Undo and redo, where a design starts, and the design as a file.

import { download, opensFiles, readText } from "../shared/files.js";
import { pageWords, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { designFromFile } from "./design-file.js";
import { designs, newDraft, onDesign, replaceDesign, step } from "./draft.js";
import { fileName } from "./exports.js";
import { rememberedPlaces } from "./fitted-art.js";
import { causeOf } from "./sealing.js";
import { workDone } from "./work.js";

const note = byId("p", "file-note");

/** The example room in each language, and its pictures, put here by the build. @type {{ rooms: Record<string, object>, pictures: Record<string, string> }} */
// @ts-expect-error
const EXAMPLE = KEEPER;

/** The design that was last saved to a file or opened from one. @type {object | undefined} */
let filed;

/** Undo brings a replaced draft back, but only until a reload. @param {string} question */
function mayReplace(question) {
  const isUntouched =
    Object.keys(designs.value).every((field) => ["version", "puzzle"].includes(field)) && !designs.canUndo;
  return isUntouched || designs.value === filed || confirm(question);
}

/** @param {import("./design-file.js").Design} design */
function startOn(design) {
  rememberedPlaces.clear();
  replaceDesign(design, undefined, "");
}

function openExample() {
  if (!mayReplace(pageWords()("exampleQuestion"))) return;
  const file = JSON.stringify(EXAMPLE.rooms[pageWords().lang]);
  startOn(JSON.parse(file, (_, value) => (typeof value === "string" && EXAMPLE.pictures[value]) || value));
}

/** `designer.html#example` opens it once, so that a reload keeps the author's changes. */
export function openLinkedExample() {
  if (location.hash !== "#example") return;
  history.replaceState(null, "", location.pathname + location.search);
  openExample();
}

export function connectToolbar() {
  byId("button", "undo").onclick = () => step("undo");
  byId("button", "redo").onclick = () => step("redo");
  byId("button", "start-over").onclick = async () =>
    confirm(pageWords()("newLockQuestion")) && startOn(await newDraft());
  byId("button", "open-example").onclick = openExample;
  addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches(
      "textarea, input:not([type=radio], [type=checkbox]), dialog *, lights-out-room",
    );
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    step(event.shiftKey ? "redo" : "undo");
  });
  byId("button", "save").onclick = async () => {
    await workDone();
    filed = designs.value;
    download(`${fileName(designs.value)}.json`, "application/json", `${JSON.stringify(designs.value, null, 2)}\n`);
  };
  opensFiles(byId("button", "open"), async (file) => {
    try {
      const design = await designFromFile(await readText(file));
      if (!mayReplace(pageWords()("openQuestion", { name: file.name }))) return;
      startOn(design);
      filed = design;
    } catch (error) {
      say(note, (words) =>
        words("notOpened", { name: file.name, cause: causeOf(/** @type {Error} */ (error), words) }),
      );
    }
  });
  onDesign(() => {
    byId("button", "undo").ariaDisabled = `${!designs.canUndo}`;
    byId("button", "redo").ariaDisabled = `${!designs.canRedo}`;
    say(note);
  });
}
