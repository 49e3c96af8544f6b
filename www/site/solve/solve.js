// The "solve your own board" half of index.html: which way in a file, a paste or a drop takes.

import { notes } from "../../generated/texts.js";
import { addTexts } from "../../lib/words.js";
import { opensFiles } from "../shared/files.js";
import { because } from "../shared/language.js";
import { byId, readDrawable } from "../shared/page.js";
import { change, ownPuzzle, refuse } from "./own-board.js";
import { closePicture, openPicture } from "./picture-entry.js";
import { enterText, openTextFile } from "./text-entry.js";

addTexts(notes);

/** @param {File} file */
function openFile(file) {
  if (file.type.startsWith("image/")) return openPicture(file);
  closePicture();
  return openTextFile(file);
}

/**
 * Takes a file from anywhere on the page, and text from anywhere but a field.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  if (byId("section", "solve").hidden || !data) return;
  const [file, text] = [data.files[0], data.getData("text/plain")];
  const isInField = event.target instanceof Element && event.target.matches("input, textarea");
  // A spreadsheet copies its cells both as text and as a picture, and the text is exact.
  const isTable = /[\t\n]/.test(text.trim()) && event.type === "paste";
  if (file && !isTable) openFile(file);
  else if (isInField || !text.trim()) return;
  else {
    closePicture();
    enterText(text);
  }
  event.preventDefault();
}

opensFiles(byId("button", "open-picture"), openPicture, "image/*");
opensFiles(byId("button", "open-board"), openFile);
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => byId("section", "solve").hidden || event.preventDefault());

/** Edits a linked puzzle, or else the board as it was left. @param {import("../../lib/types.js").Puzzle} [puzzle] */
export async function openSolve(puzzle) {
  try {
    change(puzzle ? (await readDrawable(puzzle))[0] : ownPuzzle(), "link");
  } catch (error) {
    refuse(because("notRead", error, { form: "other" }));
  }
}
