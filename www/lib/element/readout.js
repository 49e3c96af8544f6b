import { make, showText } from "../dom.js";
import { DEFAULT_TIME_LIMIT } from "../engine/job.js";

/** @import { Words } from "../words.js" */
/** @import { Game } from "./game.js" */

/** A number with its name. */
export class Gauge {
  #label = make("span");
  #value = make("b");

  /** @param {string} part */
  constructor(part) {
    this.element = make("div", { part, class: "gauge" }, this.#label, " ", this.#value);
  }

  /** With no label, it is hidden. @param {string | false} label @param {string | number} [value] */
  show(label, value) {
    this.element.hidden = !label;
    showText(this.#label, label);
    showText(this.#value, label && `${value}`);
  }
}

/** What the solver says of a game: the minimum, a line about it, and the search's progress with its button. */
export class Readout {
  minimum = new Gauge("minimum");
  /** In a challenge, the minimum from here, if the player has asked for it. */
  distance = new Gauge("distance");
  #text = make("span");
  #progress = make("progress", { max: DEFAULT_TIME_LIMIT });
  #toggle = make("button", { type: "button", part: "button" });
  message = make("p", { class: "message" }, this.#text, this.#progress, this.#toggle);

  /** What there is to tell a screen reader. */
  get sentence() {
    return this.#progress.hidden ? `${this.minimum.element.textContent} ${this.#text.textContent}`.trim() : "";
  }

  /**
   * @param {Game | undefined} game
   * @param {Words} words
   * @param {"minimum" | "minimumOfBoard"} name What to call a proven count.
   * @param {string | false} [remark] Stands in place of the solver's line.
   */
  render(game, words, name, remark) {
    const { challenge, par, showsMinimum, outcome: live } = game?.status ?? {};
    const hasPar = !!challenge && par !== undefined;
    const outcome = hasPar ? /** @type {const} */ ({ status: "proven", count: par }) : live;
    this.distance.show(hasPar && !!showsMinimum && words("toGo"), live?.status === "proven" ? live.count : "…");
    const [label, value, line] =
      outcome?.status === "proven"
        ? [words(hasPar ? "minimumOfBoard" : name), outcome.count]
        : outcome?.status === "unproven"
          ? [words("best"), outcome.count, words("bound", { count: outcome.lowerBound })]
          : outcome?.status === "unsolvable"
            ? [words("impossible"), "✕", words("recheck")]
            : [words("best"), "…", words("noSolutionYet")];
    this.minimum.show(!!outcome && label, value);
    showText(this.#text, remark || (outcome && line));
    const isOpenQuestion = !!outcome && ["unproven", "unknown"].includes(outcome.status);
    const isSearching = game?.elapsed !== undefined;
    this.#progress.hidden = !isOpenQuestion || !isSearching;
    this.#progress.value = game?.elapsed ?? 0;
    this.#progress.setAttribute("aria-label", outcome ? words("searching") : "");
    showText(this.#toggle, isOpenQuestion && words(isSearching ? "stop" : "resume"));
    this.#toggle.onclick = () => {
      game?.toggleSearch();
      this.render(game, words, name, remark);
    };
  }
}
