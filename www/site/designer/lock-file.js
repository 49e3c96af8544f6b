import { refusal } from "../../lib/engine/errors.js";
import { seal } from "../../lib/index.js";
import { readDrawable } from "../shared/page.js";

/** @import { Lock, ParsedPuzzle } from "../../lib/types.js" */
/** @typedef {Lock & { puzzle: ParsedPuzzle }} Draft */

/**
 * Throws if a field other than the puzzle is faulty. A draft that cannot open yet is still worth keeping,
 * so the fields are tried on a puzzle that opens with one press.
 * @param {Lock} lock
 */
export const checkFields = (lock) => seal({ ...lock, puzzle: { board: "1" } });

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
  await checkFields(lock);
  const [puzzle] = await readDrawable(lock.puzzle);
  return { version: 1, ...Object.fromEntries(Object.entries(lock).filter(([, value]) => value !== null)), puzzle };
}
