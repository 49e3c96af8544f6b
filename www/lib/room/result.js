// What the finish card says.

import { duration } from "./durations.js";

/** @import { Words } from "../words.js" */
/** @typedef {Pick<import("./visit.js").Visit, "plan" | "status" | "seconds">} Visit */

/** Those whose name the author has hidden are left out. @type {(visit: Visit, words: Words) => { name: string, value: string }[]} */
export function figures({ plan, status, seconds }, words) {
  const over = seconds - (plan.seconds ?? seconds);
  return [
    { name: words("time"), value: duration(seconds) },
    { name: over > 0 ? words("overtime") : "", value: duration(over) },
    { name: words("presses"), value: `${status.presses}` },
    { name: words("hintsUsed"), value: `${status.hints}` },
    { name: words("wrongAnswers"), value: `${status.wrongAnswers}` },
  ].filter(({ name }) => name);
}

/** @param {Words} words */
export const smallPrint = (words) => words("presses") && words("pressesCounted");

/** @type {(visit: Visit, words: Words) => string} */
export const resultText = (visit, words) =>
  [
    words("finished"),
    visit.plan.title,
    visit.status.team,
    ...figures(visit, words).map((figure) => words("copiedFigure", figure)),
    smallPrint(words),
  ]
    .filter(Boolean)
    .join("\n");
