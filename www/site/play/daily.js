// Playing the puzzle of the day.

import { copyText } from "../../lib/clipboard.js";
import { make } from "../../lib/dom.js";
import { pageWords, phrase, say } from "../shared/language.js";
import { addressOf, replaceAddress, visit } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { publicSite } from "../shared/site.js";
import { isPastDate, shifted, streaks, today, written } from "./calendar.js";
import { dailyPuzzle } from "./content/daily.js";
import { record, scoreOf, scores } from "./records.js";
import { starRow } from "./stars.js";
import { game, refresh, rememberRound, seat } from "./table.js";

/** @import { Score } from "./records.js" */

const shared = byId("textarea", "shared");
const streak = () => streaks(Object.keys(scores("days")), today());

/** It has counts, and nothing of the board or the presses. @type {(date: string, score: Score, par: number) => string} */
function resultText(date, { stars, count }, par) {
  const [words, days] = [pageWords(), streak().current];
  const lines = [
    `Lights Out · ${date}`,
    `${"★".repeat(stars).padEnd(3, "☆")} ${words("verdictOf", { form: stars })}`,
    words("tally", { count, par }),
    days > 1 && words("streak", { count: days }),
    publicSite() && `${publicSite()}index.html#daily`,
  ];
  return lines.filter(Boolean).join("\n");
}

function showWeek() {
  const [words, best, { current, longest }] = [pageWords(), scores("days"), streak()];
  say(byId("h2", "streak"), phrase("streak", { count: current }));
  byId("small", "longest").textContent = words("longestStreak", { count: longest });
  const days = [-6, -5, -4, -3, -2, -1, 0].map((back) => {
    const date = shifted(today(), back);
    const stars = best[date]?.stars ?? 0;
    const said = make("span", { class: "unseen" }, words("starsOf", { stars, total: 3 }));
    const name = written(date, words.lang, { weekday: "short" });
    return make("li", stars ? { class: "cleared" } : {}, name, starRow(stars), said);
  });
  byId("ol", "week").replaceChildren(...days);
}

/**
 * @param {string} wanted A past date, or anything else for today.
 * @param {import("../../lib/engine/load.js").Engine} engine
 * @param {boolean} isResumed A past day then gives way to today, unless its game was left halfway.
 */
export function openDaily(wanted, engine, isResumed) {
  const date = isPastDate(wanted) ? wanted : today();
  const { par, theme, lesson, puzzle } = dailyPuzzle(date, engine);
  let isCopied = false;
  async function copy() {
    isCopied = await copyText(shared.value, shared);
    refresh();
  }
  // After midnight this game's address is still `#daily`, and Back needs its date.
  byId("a", "today").onclick = () => replaceAddress(`daily=${date}`);
  /** @type {import("./table.js").Round} */
  const round = {
    mode: "daily",
    par,
    // One star means help, and may have come from another device.
    get wasHelped() {
      return scores("days")[date]?.stars === 1;
    },
    theme,
    lesson,
    heading: (words) => `${words("daily")} · ${written(date, words.lang, { day: "numeric", month: "long" })}`,
    onWin({ count, wasHelped }) {
      isCopied = false;
      // A game may run past midnight, but older days cannot mend a streak.
      if (date >= shifted(today(), -1)) record("days", date, scoreOf(count, par, wasHelped));
    },
    show(win) {
      const words = pageWords();
      const score = win && scoreOf(win.count, par, win.wasHelped);
      const best = scores("days")[date] ?? score;
      showWeek();
      Object.assign(byId("a", "today"), { hidden: date === today(), href: addressOf(`daily=${today()}`) });
      const yesterday = shifted(today(), -1);
      const isOwed = date === today() && !scores("days")[yesterday];
      Object.assign(byId("a", "yesterday"), { hidden: !isOwed, href: addressOf(`daily=${yesterday}`) });
      byId("label", "sharing").hidden = !best;
      shared.value = best ? resultText(date, best, par) : "";
      if (!score) return undefined;
      // Unlike a new game, this remembers any help.
      const again = score.stars < 3 ? { name: words("tryAgain"), act: () => game.reset() } : undefined;
      const isStreakAtStake = isOwed && !!scores("days")[shifted(yesterday, -1)];
      const other = isStreakAtStake
        ? { name: words("playYesterday"), act: () => visit(`daily=${yesterday}`) }
        : date !== today() && { name: words("todaysPuzzle"), act: () => byId("a", "today").click() };
      return {
        stars: score.stars,
        details: [date in scores("days") && words("streak", { count: streak().current })],
        advice: isStreakAtStake
          ? words("yesterdaysPuzzle")
          : !other && again && (win.wasHelped ? words("helpUsed", { form: "daily" }) : words("moreStars", { form: 2 })),
        again: other || again,
        next: { name: words(isCopied ? "resultCopied" : "copyResult"), act: copy },
      };
    },
  };
  seat(round, puzzle, "lights-out:daily");
  const isHalfway = !game.solved && `${game.lights}` !== `${puzzle.board}`;
  if (isResumed && date !== today() && !isHalfway) return openDaily("", engine, false);
  // With no date in it, a bookmark is today's on any day.
  rememberRound(date === today() ? "daily" : `daily=${date}`, `daily=${date}`);
}

// A tab may be left open overnight.
document.addEventListener("visibilitychange", refresh);
