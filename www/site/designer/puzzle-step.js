// Choosing the puzzle: presets, difficulty, the editor and the verdict.

import { Editor } from "../editor/editor.js";
import { Dealer } from "../shared/dealer.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { presetPicker } from "../shared/presets.js";
import { calm } from "./calm.js";
import { edit, lockDraft, onDraft } from "./draft.js";
import { wholeOrText } from "./fields.js";
import { repaired, verdict } from "./verdict.js";
import { isWorking, track } from "./work.js";

/** @import { ParsedPuzzle, Result } from "../../lib/types.js" */
/** @import { Phrase } from "../shared/language.js" */

const difficulty = byId("input", "difficulty");
const repair = byId("button", "repair");
const note = byId("p", "puzzle-note");
const dealer = new Dealer();

/** What is known of the draft's puzzle. @type {Result} */
export let result = { status: "unknown" };
/** How the last board dealt fell short of what was asked. @type {Phrase | undefined} */
export let shortfall;

/** @param {Result} latest */
async function showResult(latest) {
  result = latest;
  await calm();
  say(byId("p", "verdict"), verdict(result));
  repair.hidden = result.status !== "unsolvable";
  if (!repair.hidden) byId("details", "own").open = true;
  if (result.status === "proven" && result.count > 0 && document.activeElement !== difficulty && !isWorking())
    difficulty.value = `${result.count}`;
}

/** @param {ParsedPuzzle} template @param {number} wanted */
async function deal(template, wanted) {
  const dealing = dealer.deal(template, wanted);
  await calm();
  say(note, "dealing");
  const dealt = await dealing;
  await calm();
  if (!dealt) return;
  if (dealt.puzzle) {
    edit({ puzzle: dealt.puzzle });
    difficulty.value = `${dealt.minimum}`;
  }
  shortfall = dealt.note;
  say(note, shortfall);
}

/** Deals a board of this shape and these rules, as hard as the field says. @param {ParsedPuzzle} template */
export function dealLike(template) {
  const wanted = wholeOrText(difficulty.value);
  if (typeof wanted === "number" && wanted > 0) return track(deal(template, wanted));
  shortfall = "difficultyNotWhole";
  calm().then(() => say(note, shortfall));
}

export function connectPuzzleStep() {
  const editor = new Editor((puzzle) => track(calm().then(() => edit({ puzzle }))), showResult);
  const markPreset = presetPicker(byId("div", "presets"), ({ puzzle, minimum }) => track(deal(puzzle, minimum)));
  byId("div", "drawing").prepend(editor.element);
  byId("div", "drawing").append(editor.rules);
  byId("button", "shuffle").onclick = difficulty.onchange = () => dealLike(lockDraft().puzzle);
  repair.onclick = () => {
    if (result.status !== "unsolvable") return;
    const mend = (/** @type {ParsedPuzzle} */ puzzle) => {
      edit({ puzzle });
      editor.focus();
    };
    const explain = () => say(byId("p", "repair-note"), "nothingChanges").scrollIntoView({ block: "nearest" });
    track(repaired(lockDraft().puzzle, result.nearest).then(mend, explain));
  };

  let shown = "";
  onDraft(({ puzzle }) => {
    editor.show(puzzle);
    // Typing a title leaves a board that is being dealt alone.
    const json = JSON.stringify(puzzle);
    if (json === shown) return;
    shown = json;
    dealer.cancel();
    shortfall = undefined;
    say(note);
    say(byId("p", "repair-note"));
    markPreset(puzzle);
  });
}
