import { BoardView } from "../board/view.js";
import { make, showText } from "../dom.js";
import { NewTeam } from "../new-team.js";
import { explain } from "../words.js";
import { Controls } from "./controls.js";
import { fit } from "./fit.js";
import { adoptPlateStyles, dressPlate } from "./plate.js";
import { Gauge, Readout } from "./readout.js";
import { Reveal } from "./reveal.js";
import { goalLine, news, notice, remark, result, ruleLine } from "./sentences.js";
import { playClick, playUnlock, soundFollowers } from "./sound.js";

/** @import { Art } from "../types.js" */
/** @import { Game } from "./game.js" */
/** @import { Status } from "./types.js" */

// In milliseconds. The lid takes about as long to open.
const SHIELD_TIME = 1300;
const TAP_TIME = 300;
const LONG_TITLE = 48;
/** In pixels. */
const LOW_BOX = 240;
/** Any other theme opens as `lockbox` does. */
const OWN_OPENINGS = ["neon", "contrast", "bare", "candles", "windows"];

/** @type {(theme: string, art?: Art) => string} */
function openingOf(theme, art) {
  if (art?.backdrop && theme !== "bare") return "backdrop";
  return OWN_OPENINGS.includes(theme) ? theme : "lockbox";
}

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
  #head = make("div", { class: "head" }, this.#title, this.#goal, this.#rule);
  #box;
  #foot;
  #newTeam;
  /** The element's size, when the plate was last fitted to it. */
  #fittedSize = "";
  /** Changing the plate within the observer's call would be reported to the page as an error. */
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#followResize()));
  #body;
  #plate;
  /** @type {{ game?: Game, status?: Status, words?: import("../words.js").Words, looks?: { theme: string, art?: Art } }} */
  #last = {};

  /**
   * @param {ShadowRoot} root
   * @param {import("./controls.js").Play} play
   * @param {(error: Error) => void} onError Called when a picture cannot be loaded.
   */
  constructor(root, play, onError) {
    this.#root = root;
    this.#view = new BoardView(
      (cell) => play((session) => session.press(...cell)),
      onError,
      () => this.#fit(),
    );
    this.#reveal = new Reveal(onError);
    this.#controls = new Controls(play);
    const { minimum, distance } = this.#readout;
    const gauges = make("div", { class: "readout" }, this.#count.element, minimum.element, distance.element);
    this.#newTeam = new NewTeam(() => play((session) => session.newGame()));
    this.#newTeam.element.className = "team";
    this.#box = make("div", { class: "box" }, this.#reveal.element, make("div", { class: "lid" }, this.#view.element));
    this.#foot = make("div", { class: "foot" }, this.#readout.message, gauges, this.#controls.element);
    this.#body = make(
      "div",
      { class: "game", hidden: "" },
      this.#head,
      this.#box,
      this.#foot,
      this.#newTeam.element,
      this.#notice,
    );
    // Else it would play again whenever the host hides and shows the element.
    this.#box.onanimationend = () => {
      if (this.#box.getAnimations({ subtree: true }).length === 0) this.#body.classList.remove("opening");
    };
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
    this.#resizes.observe(this.#root.host);
    soundFollowers.add(this.#controls.showSound);
  }

  disconnect() {
    this.#view.disconnect();
    this.#resizes.disconnect();
    soundFollowers.delete(this.#controls.showSound);
  }

  /** @param {import("../life-cycle.js").State<Game> & { theme: string, art?: Art, offersNewTeam: boolean }} state */
  render({ words, theme, art, game, obstacle, isUnsaved, isRestored, offersNewTeam }) {
    const focused = this.#root.activeElement;
    this.#plate.lang = words.lang;
    dressPlate(this.#plate, theme, art);
    this.#body.hidden = !game;
    showText(this.#waiting, typeof obstacle === "string" && words(obstacle));
    showText(this.#error, typeof obstacle === "object" && words("cannotStart", { cause: explain(obstacle, words) }));
    const before = this.#last.game === game ? this.#last.status : undefined;
    this.#last = { game, status: game?.status, words, looks: { theme, art } };
    this.#newTeam.render(offersNewTeam && !!game?.lock, words, "newTeamQuestion");
    if (!game) {
      this.#spoken.textContent = "";
      this.#fit();
      return this.#view.clear();
    }

    const { engine, lock, session, status } = game;
    const { won, secret } = status;
    if (won !== before?.won) {
      if (before) this.#holdSize(won);
      this.#body.classList.toggle("opening", won && !!before && !isRestored);
    }
    this.#body.dataset.opening = openingOf(theme, art);
    this.#reveal.render(game, words, this.#body.dataset.opening);
    for (const [name, isSo] of Object.entries({ lock, open: !this.#reveal.element.hidden }))
      this.#body.classList.toggle(name, !!isSo);
    this.#view.show({ engine, fill: (stage) => session.showOn(stage), words, theme, art, isFinished: won });
    this.#view.element.inert = !this.#reveal.element.hidden;
    showText(this.#title, lock?.title);
    this.#title.classList.toggle("long", (lock?.title.length ?? 0) > LONG_TITLE);
    this.#showWords(won);
    showText(this.#notice, notice(game, words));
    this.#readout.render(game, words, "minimum", `${remark(game, words)} ${isUnsaved ? words("notSaved") : ""}`.trim());
    if (!before) this.#fit();

    const said = news(game, words);
    const distance = this.#readout.distance.element.textContent?.trim();
    const facts = secret
      ? [before && words("unlocked")]
      : said
        ? [said, this.#count.element.textContent, this.#readout.sentence, ...result(game, words), distance]
        : [distance];
    const sentence = facts.filter(Boolean).join(" ");
    if (this.#spoken.textContent !== sentence) this.#spoken.textContent = sentence;
    if (before && before.revision !== status.revision) this.#playChange(before, status, focused, !isRestored);
  }

  /** The lines and buttons that differ between a shut box and an open one. @param {boolean} isOpen */
  #showWords(isOpen) {
    const { game, words, looks } = this.#last;
    if (!game || !words || !looks) return;
    const { lock, puzzle } = game;
    const status = isOpen ? game.status : { ...game.status, secret: undefined };
    const { secret, count, pressesLeft } = status;
    this.#body.classList.toggle("won", isOpen);
    showText(this.#goal, isOpen ? words(lock ? "unlocked" : "solved") : goalLine(puzzle, looks, words));
    showText(this.#rule, !isOpen && ruleLine(puzzle, looks, words));
    this.#count.show(!secret && words(pressesLeft === undefined ? "presses" : "pressesLeft"), pressesLeft ?? count);
    this.#controls.render({ lock, status }, words);
  }

  get #size() {
    return `${this.#root.host.clientWidth} ${this.#root.host.clientHeight}`;
  }

  /** An open box takes the size that it would have shut. */
  #fit() {
    const isOpen = !!this.#last.status?.won;
    this.#holdSize(false);
    if (isOpen) this.#showWords(false);
    const boardRatio = Number(this.#view.element.style.getPropertyValue("--ratio"));
    fit(this.#plate, /** @type {HTMLElement} */ (this.#root.host), boardRatio);
    if (isOpen) {
      this.#body.style.height = getComputedStyle(this.#body).height;
      this.#showWords(true);
    }
    this.#fittedSize = this.#size;
  }

  #followResize() {
    if (this.#size !== this.#fittedSize) this.#fit();
  }

  /** An open box has fewer words and buttons, and must keep the size that it had. @param {boolean} holds */
  #holdSize(holds) {
    const [whole, head, foot] = [this.#body, this.#head, this.#foot].map((part) =>
      holds ? getComputedStyle(part).height : "",
    );
    const isLow = holds && this.#box.clientHeight < LOW_BOX;
    this.#body.style.height = whole;
    // A low box needs the heading's spare room more than it needs to stand still.
    this.#head.style.minHeight = isLow ? "" : head;
    this.#foot.style.minHeight = this.#last.game?.lock ? foot : "";
  }

  /**
   * @param {Status} before
   * @param {Status} now
   * @param {Element | null} focused
   * @param {boolean} isLive
   */
  #playChange(before, { won, lights, secret, news }, focused, isLive) {
    const [isWin, turnsOver] = [won && !before.won, !secret !== !before.secret];
    this.#controls.foldHelp();
    if (isWin ? isLive : `${lights}` !== `${before.lights}`) this.#view.animate(isWin);
    if (isLive && this.#controls.hasSound && (isWin || news?.kind === "pressed")) (isWin ? playUnlock : playClick)();
    // The board and the clue replace each other, and the focus must not vanish with either.
    if (turnsOver ? focused : won !== before.won && this.#box.contains(focused))
      (this.#reveal.element.hidden ? this.#view : this.#reveal).focus();
    const hitLimit = news?.kind === "pressed" && news.hitLimit;
    if ((turnsOver || hitLimit) && performance.now() - this.#tappedAt < TAP_TIME)
      this.#shield.animate({ visibility: ["visible", "visible"] }, SHIELD_TIME);
  }
}
