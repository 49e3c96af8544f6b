import { make } from "../dom.js";
import { Enlarged } from "../enlarged.js";
import { leadOutOfFrames } from "../onward.js";
import { Reward } from "../reward.js";
import { usableWords } from "../words.js";

/** @import { Words } from "../words.js" */
/** @import { Note } from "./types.js" */

/** @type {(picture: import("../types.js").Picture, words: Words) => HTMLElement[]} */
function enlargeable(picture, words) {
  const enlarged = new Enlarged();
  enlarged.show(picture, words);
  return [enlarged.opener, enlarged.element];
}

/** @type {(text: string, words: Words) => HTMLElement} */
function copyable(text, words) {
  const reward = new Reward();
  reward.show(text, words);
  return reward.element;
}

/** What the lock itself says when it opens, if its author wrote that. @type {(note: Note) => string | undefined} */
export const ownHeading = (note) => usableWords(note.words).unlocked;

/** What an open lock gave up; nothing if it held no secret. @type {(note: Note, words: Words) => HTMLElement[]} */
export function noteContents({ clue, reward, picture, next, words: json }, words) {
  const label = usableWords(json).next ?? words("next");
  return [
    ...(picture ? enlargeable(picture, words) : []),
    ...(clue ? [make("p", { dir: "auto" }, clue)] : []),
    ...(reward ? [copyable(reward, words)] : []),
    // The room must stay open behind it.
    ...(next && label ? [leadOutOfFrames(make("a", { href: next, target: "_blank", rel: "noopener" }, label))] : []),
  ];
}
