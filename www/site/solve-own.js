// The "solve your own board" half of index.html.

import { settled } from "./draft.js";
import { Editor } from "./editor.js";
import { opensFiles, readText } from "./files.js";
import { History } from "./history.js";
import { because, button, say } from "./language.js";
import { byId, messageOf } from "./library.js";
import { hashFor, showInAddress } from "./link.js";

/** @import { ParsedPuzzle, Puzzle, Result } from "../lib/types.js" */

const pasted = byId("textarea", "pasted");
const litSymbol = byId("input", "lit-symbol");
const fault = byId("p", "paste-fault");
const note = byId("p", "paste-note");
const repair = byId("button", "repair");
const edits = new History(/** @type {ParsedPuzzle} */ ({ board: Array(5).fill("00000") }));
const editor = new Editor(change, showResult);
const undo = button(["Undo", "撤销"], () => {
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
  const cause = messageOf(error);
  if (cause.includes("--on")) byId("label", "lit-field").hidden = false;
  say(note);
  say(
    fault,
    because(
      ["Not read", "无法读取"],
      cause
        .replace(/name the lit symbol with --on/, "type the lit one below")
        .replace(/(too high for \d+ states)/, "$1; raise States below"),
    ),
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
    const [read, titles] = await editor.read(pasted.value, options);
    // A bare board keeps the rules chosen here, as long as they still make a puzzle.
    const [puzzle] = await editor.read(JSON.stringify(isPuzzle ? read : settled({ ...current, board: read.board })));
    change(puzzle, "paste");
    const size = `${puzzle.board.length} × ${puzzle.board[0].length}`;
    const lit = puzzle.board.join("").replace(/[0_]/g, "").length;
    const skipped =
      titles.length > 0
        ? [` Line ${titles.join(", ")} was skipped as a title.`, `第 ${titles.join("、")} 行被当作标题跳过。`]
        : ["", ""];
    say(note, [
      `Read as ${size}, with ${lit} lit.${skipped[0]} If on and off are swapped, use Invert.`,
      `读取为 ${size}，${lit} 盏亮着。${skipped[1]}如果亮灭颠倒，请点“反转”。`,
    ]);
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
  if (puzzle) await editor.read(JSON.stringify(puzzle)).then(([read]) => edits.set(read), refuse);
  show();
}
