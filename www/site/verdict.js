// What the designer tells the author about the draft, in plain words.

import { because } from "./language.js";
import { generate, solve } from "./library.js";

/** @import { ParsedPuzzle, Result } from "../lib/types.js" */
/** @import { Words } from "./language.js" */

/** From this chance on, blind clicking is worth a warning. */
const LIKELY = 0.05;

/** @param {Result} result @returns {Words} */
export function verdict(result) {
  if (result.status === "unsolvable") return ["No presses can solve this board.", "这个灯板无解。"];
  if (result.status === "unknown") return ["Looking for a solution…", "正在求解…"];
  const { count, lowerBound } = result;
  if (count === 0)
    return ["This board is open already. Change some lights.", "这个灯板一开始就是打开的，请改动一些灯。"];
  if (result.status === "proven")
    return [`Proven minimum: ${count} ${count === 1 ? "press" : "presses"}.`, `已证明最少需要 ${count} 次。`];
  return [
    `Solvable in ${count} presses. At least ${lowerBound} are needed.`,
    `${count} 次可以解开，至少需要 ${lowerBound} 次。`,
  ];
}

/** @param {number} chance @returns {Words | undefined} */
export function luckWarning(chance) {
  if (chance < LIKELY) return undefined;
  const percent = Math.round(chance * 100);
  return [
    `Easy to open by luck: 100 random presses open it about ${percent}% of the time. A larger board or a tight press limit helps.`,
    `容易碰运气打开：随机按 100 次，约有 ${percent}% 的机会打开。可以换更大的灯板，或收紧次数上限。`,
  ];
}

/** "example.com/room" is a valid relative link, but not what is meant. @param {string} [next] */
export const withScheme = (next) =>
  next && /^(www\.|[\w.-]+\.(?!html?\b|php\b|pdf\b|png\b|jpe?g\b)[a-z]{2,}(\/|$))/i.test(next)
    ? `https://${next}`
    : next;

/** Why the lock cannot be shared, from the message of `seal`. @param {string} message @returns {Words} */
export function refusal(message) {
  /** @type {Record<string, Words>} */
  const fields = {
    puzzle: ["Fix the puzzle first", "请先修正谜题"],
    title: ["Fix the title first", "请先修正标题"],
    clue: ["Fix the clue first", "请先修正线索"],
    code: ["Fix the code first", "请先修正代码"],
    next: ["Fix the link onward first", "请先修正后续链接"],
    hints: ["Fix the hints first", "请先修正提示次数"],
    pressLimit: ["Fix the press limit first", "请先修正次数上限"],
    origin: ["Fix the allowed site first", "请先修正允许的网站"],
  };
  const [, field, cause] = message.match(/^(\w+): (.*)/s) ?? [];
  return Object.hasOwn(fields, field)
    ? because(fields[field], cause)
    : because(["This lock cannot be shared", "这把锁无法分享"], message);
}

/**
 * A solvable puzzle close to an impossible one, and never the open board. Throws if no press changes anything.
 * @param {ParsedPuzzle} puzzle
 * @param {string[]} nearest
 */
export async function repaired(puzzle, nearest) {
  const result = await solve({ ...puzzle, board: nearest }, { timeLimit: 1 });
  if (!("count" in result) || result.count > 0) return { ...puzzle, board: nearest };
  const lights = puzzle.board.join("");
  const distance = (/** @type {ParsedPuzzle} */ { board }) =>
    [...board.join("")].filter((state, index) => state !== lights[index]).length;
  let best = await generate({ ...puzzle, minimum: 1 });
  for (const end = performance.now() + 100; performance.now() < end; ) {
    const other = await generate({ ...puzzle, minimum: 1 });
    if (distance(other) < distance(best)) best = other;
  }
  return best;
}
