import { refusal } from "../../lib/engine/errors.js";
import { seal } from "../../lib/index.js";
import { readDrawable } from "../shared/page.js";

/** @import { Lock, ParsedPuzzle } from "../../lib/types.js" */
/** @typedef {Lock & { puzzle: ParsedPuzzle }} Draft */

/** The faults that mean a file is no draft. Any other is the author's to mend, in the designer. */
const OF_STRUCTURE =
  "unknown-field repeated-field unknown-version not-a-string not-a-flag not-an-object not-art not-a-cell not-a-picture".split(
    " ",
  );

/** The numbers may be half typed, and the puzzle is read by itself. @param {Lock} lock */
async function checkStructure(lock) {
  await seal({ ...lock, puzzle: { board: "1" }, hints: 0, pressLimit: 1 }).catch((error) => {
    if (OF_STRUCTURE.includes(error.kind)) throw error;
  });
}

/**
 * @param {string} text
 * @returns {Promise<Draft>}
 */
export async function draftFromFile(text) {
  let lock;
  try {
    lock = JSON.parse(text);
  } catch {
    if (/(^\s*|lock="?)\d+\.[\w-]{20}/.test(text)) throw refusal("sealed-lock", "this is a sealed lock");
  }
  if (!lock?.puzzle) throw refusal("not-a-draft", "it is not a saved draft");
  await checkStructure(lock);
  const [puzzle] = await readDrawable(lock.puzzle);
  return { version: 1, ...Object.fromEntries(Object.entries(lock).filter(([, value]) => value !== null)), puzzle };
}
