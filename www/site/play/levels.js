// Playing a level.

import { game as gameTexts } from "../../generated/texts.js";
import { pageWords } from "../shared/language.js";
import { visit } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { LEVELS } from "./content/chapters.js";
import { chapterCard, crib } from "./map.js";
import { throwSparks, trophy } from "./medals.js";
import { beats, record, scoreOf, scores } from "./records.js";
import { milestoneOf, nextToWin } from "./standing.js";
import { game, rememberRound, seat } from "./table.js";

/** @import { Level } from "./content/chapters.js" */
/** @import { Milestone } from "./standing.js" */

/**
 * The step after a level: the next, or the map after the last. The end of a chapter leads on to what is still to win,
 * and the end of the game to the map.
 * @param {Level} level
 * @param {Milestone} [milestone]
 */
function onward(level, milestone) {
  const words = pageWords();
  const next = milestone ? nextToWin(scores("levels"), level.id) : LEVELS[LEVELS.indexOf(level) + 1];
  if (!next || milestone?.of === "game") return { name: words("toMap"), act: () => visit("mode=levels") };
  const chapter = words("chapter", { form: next.chapter.id });
  const name = next.chapter === level.chapter ? words("nextLevel") : words("nextChapter", { chapter });
  return { name, act: () => visit(`level=${next.id}`) };
}

/**
 * @param {string} id An unknown one opens the next level to clear.
 * @param {boolean} isResumed A board that was cleared then keeps its result, and is not set up again.
 */
export function openLevel(id, isResumed) {
  // The records are in the order in which the levels were first cleared.
  const lastCleared = Object.keys(scores("levels")).at(-1);
  const level = LEVELS.find((each) => each.id === id) ?? nextToWin(scores("levels"), lastCleared) ?? LEVELS[0];
  const { chapter, number, par } = level;
  let isNewBest = false;
  /** Only the win that adds to the records has one, so a reload does not bring it back. @type {Milestone | undefined} */
  let milestone;
  /** @type {import("./table.js").Round} */
  const round = {
    mode: "level",
    par,
    theme: chapter.theme,
    heading: (words) =>
      words("levelHeading", { chapter: words("chapter", { form: chapter.id }), number, total: chapter.levels.length }),
    lesson: [level.id, chapter.id].find((form) => form in gameTexts.en.lesson),
    onWin({ count, wasHelped }) {
      const [score, before] = [scoreOf(count, par, wasHelped), scores("levels")];
      record("levels", level.id, score);
      isNewBest = level.id in before && beats(score, before[level.id]);
      milestone = milestoneOf(level, before, scores("levels"));
      if (milestone) throwSparks(milestone.of);
    },
    show(win) {
      const words = pageWords();
      const hasCrib = chapter.id === "chase" && number > 3;
      byId("div", "chapter").replaceChildren(hasCrib ? crib() : "", chapterCard(chapter, level));
      if (!win) return undefined;
      const { stars } = scoreOf(win.count, par, win.wasHelped);
      return {
        stars,
        details: [isNewBest && words("newBest")],
        advice: stars < 3 && !milestone && words("moreStars", { form: stars }),
        trophy: milestone && trophy(milestone, chapter),
        again: { name: words("tryAgain"), act: () => game.newGame() },
        next: onward(level, milestone),
      };
    },
  };
  seat(round, level.puzzle, `lights-out:level:${level.id}`);
  if (game.solved && !isResumed) game.newGame();
  rememberRound(`level=${level.id}`);
}
