import { seal } from "./library.js";

/** @import { Lock, ParsedPuzzle } from "../lib/types.js" */
/** @typedef {Lock & { puzzle: ParsedPuzzle }} Draft */

/**
 * Throws if a field other than the puzzle is faulty. A draft that cannot open yet is still worth keeping,
 * so the fields are tried on a puzzle that opens with one press.
 * @param {Lock} lock
 */
export const checkFields = (lock) => seal({ ...lock, puzzle: { board: "1" } });

/**
 * @param {string} text
 * @param {import("./editor.js").Editor} editor
 * @returns {Promise<Draft>}
 */
export async function draftFromFile(text, editor) {
  let lock;
  try {
    lock = JSON.parse(text);
  } catch (error) {
    if (/(^\s*|lock="?)\d+\.[\w-]{20}/.test(text)) {
      throw new Error("this is a sealed lock, made for players. Open the .json file that its author saved");
    }
    throw new Error(`it is not a saved draft, as it is not valid JSON (${/** @type {Error} */ (error).message})`);
  }
  if (!lock?.puzzle) throw new Error("it is not a lock, as it has no puzzle field");
  await checkFields(lock);
  const [puzzle] = await editor.read(typeof lock.puzzle === "string" ? lock.puzzle : JSON.stringify(lock.puzzle));
  return { version: 1, ...Object.fromEntries(Object.entries(lock).filter(([, value]) => value !== null)), puzzle };
}
