import { BoardView } from "../board/view.js";
import { make, showText } from "../dom.js";
import { explain } from "../words.js";
import { Controls } from "./controls.js";
import { adoptPlateStyles, dressPlate } from "./plate.js";
import { Gauge, Readout } from "./readout.js";
import { Reveal } from "./reveal.js";
import { goalLine, news, notice, remark, ruleLine } from "./sentences.js";
import { playClick, playUnlock } from "./sound.js";

/** @import { Game } from "./game.js" */
/** @import { Status } from "./types.js" */

// In milliseconds. The lid takes about as long to open.
const SHIELD_TIME = 1300;
const TAP_TIME = 300;
const LONG_TITLE = 48;
/** Their board is a scene, which stays in view behind the clue. The others' is a lid. */
const SCENIC_THEMES = ["bare", "candles", "windows"];

/** The element's shadow DOM: the plate, with the board, readout, clue and controls on it. */
export class Panel {
  #root;
  #view;
  #controls;
  #title = make("p", { part: "title", class: "title", dir: "auto" });
  #goal = make("p", { part: "goal", dir: "auto" });
  #rule = make("p", { part: "rule", dir: "auto" });
  #notice = make("p", { class: "notice", "aria-hidden": "true", dir: "auto" });
  #count = new Gauge("count");
  #readout = new Readout();
  #reveal;
  #spoken = make("div", { class: "unseen", role: "status" });
  #waiting = make("p", { class: "waiting" });
  #error = make("p", { part: "error", role: "alert", hidden: "" });
  /** Takes the second half of a double tap, when the first has changed what lies under the finger. */
  #shield = make("div", { class: "shield" });
  #tappedAt = -Infinity;
  #body;
  #plate;
  /** @type {{ game?: Game, status?: Status }} */
  #last = {};

  /**
   * @param {ShadowRoot} root
   * @param {import("./controls.js").Play} play
   * @param {(error: Error) => void} onError Called when a picture cannot be loaded.
   */
  constructor(root, play, onError) {
    this.#root = root;
    this.#view = new BoardView((cell) => play((session) => session.press(...cell)), onError);
    this.#reveal = new Reveal(onError);
    this.#controls = new Controls(play);
    const { minimum, distance } = this.#readout;
    const gauges = make("div", { class: "readout" }, this.#count.element, minimum.element, distance.element);
    this.#body = make(
      "div",
      { class: "game", hidden: "" },
      make("div", { class: "head" }, this.#title, this.#goal, this.#rule),
      make("div", { class: "box" }, this.#view.element, this.#reveal.element),
      make("div", { class: "foot" }, this.#readout.message, gauges, this.#controls.element),
      this.#notice,
    );
    this.#plate = make(
      "div",
      { class: "plate" },
      this.#body,
      this.#waiting,
      this.#error,
      this.#spoken,
      this.#shield,
      this.#reveal.enlarged.element,
    );
    this.#plate.addEventListener("pointerup", () => {
      this.#tappedAt = performance.now();
    });
    root.append(this.#plate);
  }

  connect() {
    adoptPlateStyles(this.#root);
    this.#view.connect();
  }

  disconnect() {
    this.#view.disconnect();
  }

  /** @param {import("../life-cycle.js").State<Game> & { theme: string, art?: import("../types.js").Art }} state */
  render({ words, theme, art, game, obstacle, isUnsaved }) {
    const hadFocus = !!this.#root.activeElement;
    this.#plate.lang = words.lang;
    dressPlate(this.#plate, theme, art);
    this.#body.hidden = !game;
    showText(this.#waiting, typeof obstacle === "string" && words(obstacle));
    showText(this.#error, typeof obstacle === "object" && words("cannotStart", { cause: explain(obstacle, words) }));
    const before = this.#last.game === game ? this.#last.status : undefined;
    this.#last = { game, status: game?.status };
    if (!game) return this.#view.clear();

    const { engine, lock, session, status } = game;
    const { won, secret, count, pressesLeft } = status;
    const scenic = art?.backdrop || art?.lights?.some(Boolean) || SCENIC_THEMES.includes(theme);
    for (const [name, isSo] of Object.entries({ won, open: secret, lock, scenic }))
      this.#body.classList.toggle(name, !!isSo);
    this.#view.show({ engine, fill: (stage) => session.showOn(stage), words, theme, art, isFinished: won });
    this.#view.element.inert = !!secret;
    showText(this.#title, lock?.title);
    this.#title.classList.toggle("long", (lock?.title.length ?? 0) > LONG_TITLE);
    showText(this.#goal, secret ? words("unlocked") : goalLine(game.puzzle, { theme, art }, words));
    showText(this.#rule, !secret && ruleLine(game.puzzle, { theme, art }, words));
    showText(this.#notice, notice(game, words));
    this.#count.show(!secret && words(pressesLeft === undefined ? "presses" : "pressesLeft"), pressesLeft ?? count);
    this.#readout.render(game, words, "minimum", `${remark(game, words)} ${isUnsaved ? words("notSaved") : ""}`.trim());
    this.#reveal.render(game, words);
    this.#controls.render(game, words);

    const said = news(game, words);
    const distance = this.#readout.distance.element.textContent?.trim();
    const facts = secret
      ? [before && words("unlocked")]
      : said
        ? [said, this.#count.element.textContent, this.#readout.sentence, distance]
        : [distance];
    const sentence = facts.filter(Boolean).join(" ");
    if (this.#spoken.textContent !== sentence) this.#spoken.textContent = sentence;
    if (before && before.revision !== status.revision) this.#playChange(before, status, hadFocus);
  }

  /**
   * @param {Status} before
   * @param {Status} now
   * @param {boolean} hadFocus
   */
  #playChange(before, { won, lights, secret, news }, hadFocus) {
    const [isWin, turnsOver] = [won && !before.won, !secret !== !before.secret];
    if (isWin || `${lights}` !== `${before.lights}`) this.#view.animate(isWin);
    if (this.#controls.hasSound && (isWin || news?.kind === "pressed")) (isWin ? playUnlock : playClick)();
    // The board and the clue replace each other, and the focus must not vanish with either.
    if (turnsOver && hadFocus) (secret ? this.#reveal : this.#view).focus();
    const hitLimit = news?.kind === "pressed" && news.hitLimit;
    if ((turnsOver || hitLimit) && performance.now() - this.#tappedAt < TAP_TIME)
      this.#shield.animate({ visibility: ["visible", "visible"] }, SHIELD_TIME);
  }
}
