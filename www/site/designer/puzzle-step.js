// Choosing the puzzle: presets, difficulty, the editor and the verdict.

import { Editor } from "../editor/editor.js";
import { Dealer } from "../shared/dealer.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { presetPicker } from "../shared/presets.js";
import { drafts, edit, onDraft } from "./draft.js";
import { repaired, verdict } from "./verdict.js";

/** @import { ParsedPuzzle, Result } from "../../lib/types.js" */

const difficulty = byId("input", "difficulty");
const repair = byId("button", "repair");
const note = byId("p", "puzzle-note");
const dealer = new Dealer();

/** What is known of the draft's puzzle. @type {Result} */
export let result = { status: "unknown" };

/** @param {Result} latest */
function showResult(latest) {
  result = latest;
  say(byId("p", "verdict"), verdict(result));
  repair.hidden = result.status !== "unsolvable";
  if (!repair.hidden) byId("details", "own").open = true;
  if (result.status === "proven" && result.count > 0 && document.activeElement !== difficulty)
    difficulty.value = `${result.count}`;
}

/** @param {ParsedPuzzle} template @param {number} wanted */
async function deal(template, wanted) {
  say(note, "dealing");
  const dealt = await dealer.deal(template, wanted);
  if (dealt?.puzzle) {
    edit({ puzzle: dealt.puzzle });
    difficulty.value = `${dealt.minimum}`;
  }
  if (dealt) say(note, dealt.note);
}

export function connectPuzzleStep() {
  const editor = new Editor((puzzle) => edit({ puzzle }), showResult);
  const markPreset = presetPicker(byId("div", "presets"), ({ puzzle, minimum }) => deal(puzzle, minimum));
  byId("div", "drawing").prepend(editor.element);
  byId("div", "drawing").append(editor.rules);
  byId("button", "shuffle").onclick = difficulty.onchange = () => deal(drafts.value.puzzle, difficulty.valueAsNumber);
  repair.onclick = () =>
    result.status === "unsolvable" &&
    repaired(drafts.value.puzzle, result.nearest).then(
      (puzzle) => {
        edit({ puzzle });
        editor.focus();
      },
      () => say(note, "nothingChanges"),
    );
  onDraft(({ puzzle }) => {
    dealer.cancel();
    say(note);
    editor.show(puzzle);
    markPreset(puzzle);
  });
}
