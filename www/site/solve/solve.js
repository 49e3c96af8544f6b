// The "solve your own board" half of index.html.

import { Editor } from "../editor/editor.js";
import { settled } from "../editor/edits.js";
import { opensFiles, readText } from "../shared/files.js";
import { History } from "../shared/history.js";
import { because, button, say } from "../shared/language.js";
import { hashFor, showInAddress } from "../shared/link.js";
import { byId, readDrawable } from "../shared/page.js";

/** @import { ParsedPuzzle, Puzzle, Result } from "../../lib/types.js" */

const pasted = byId("textarea", "pasted");
const litSymbol = byId("input", "lit-symbol");
const fault = byId("p", "paste-fault");
const note = byId("p", "paste-note");
const repair = byId("button", "repair");
const edits = new History(/** @type {ParsedPuzzle} */ ({ board: Array(5).fill("00000") }));
const editor = new Editor(change, showResult);
const undo = button("undo", () => {
  edits.undo();
  show();
});

/** @param {ParsedPuzzle} puzzle @param {string} [group] */
function change(puzzle, group) {
  const hasNewStates = puzzle.states !== edits.value.states;
  edits.set(puzzle, group);
  say(note);
  show();
  // More states may be just what the text was refused for.
  if (hasNewStates && fault.textContent) readPasted();
}

function show() {
  const hash = hashFor(edits.value);
  editor.show(edits.value);
  undo.disabled = !edits.canUndo;
  byId("a", "play-own").href = `#${hash}`;
  if (!byId("section", "solve").hidden) showInAddress("solve", `mode=solve&${hash}`);
}

/** @param {Result} result */
function showResult(result) {
  repair.hidden = result.status !== "unsolvable";
  if (result.status === "unsolvable") {
    repair.onclick = () => {
      change({ ...edits.value, board: result.nearest });
      editor.focus();
    };
  }
  byId("textarea", "answer").value = "presses" in result ? result.presses.join("\n") : "";
}

/** @param {unknown} error */
function refuse(error) {
  const { kind = "" } = /** @type {import("../../lib/engine/errors.js").Refusal} */ (error);
  const isUnclear = kind === "unclear-symbol" || kind === "unclear-symbols";
  if (isUnclear) byId("label", "lit-field").hidden = false;
  say(note);
  say(
    fault,
    because("notRead", error, { form: isUnclear ? "unclear" : kind === "digit-too-high" ? "states" : "other" }),
  );
}

async function readPasted() {
  say(fault);
  say(note);
  if (!pasted.value.trim()) return;
  const current = edits.value;
  const isPuzzle = /"board"\s*:/.test(pasted.value);
  try {
    const options = { states: isPuzzle ? 2 : current.states, on: litSymbol.value.trim() || undefined };
    const [read, titles] = await readDrawable(pasted.value, options);
    // A bare board keeps the rules chosen here, as long as they still make a puzzle.
    const [puzzle] = await readDrawable(isPuzzle ? read : settled({ ...current, board: read.board }));
    change(puzzle, "paste");
    const { length: lit } = puzzle.board.join("").replace(/[0_]/g, "");
    const facts = {
      rows: puzzle.board.length,
      cols: puzzle.board[0].length,
      lit,
      count: titles.length,
      lines: titles.join(", "),
    };
    say(note, (words) =>
      [words("readAs", facts), titles.length > 0 && words("titlesSkipped", facts), words("invertAdvice")]
        .filter(Boolean)
        .join(" "),
    );
  } catch (error) {
    refuse(error);
  }
}

pasted.oninput = litSymbol.oninput = readPasted;
opensFiles(byId("button", "open-board"), (file) =>
  readText(file).then((text) => {
    pasted.value = text;
    readPasted();
  }, refuse),
);
editor.actions.prepend(undo);
byId("div", "own-board").prepend(editor.element);
byId("div", "own-rules").append(editor.rules);

/** Edits a linked puzzle, or else the board as it was left. @param {Puzzle} [puzzle] */
export async function openSolve(puzzle) {
  if (puzzle) await readDrawable(puzzle).then(([read]) => edits.set(read), refuse);
  show();
}
