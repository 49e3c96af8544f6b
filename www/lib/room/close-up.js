import { icon, isComposing, make, showText } from "../dom.js";
import { usableWords } from "../words.js";
import { inherited } from "./inherited.js";
import { noteContents, ownHeading } from "./note.js";
import { Question } from "./question.js";
import { listOf, lockName } from "./words.js";

/** @import { Words } from "../words.js" */
/** @import { Challenge } from "./types.js" */
/** @import { Play, Visit } from "./visit.js" */
/** @typedef {{ visit: Visit, words: Words, index: number, hasBackdrop: boolean }} Look */

/** One lock, seen large: its board or question, what it waits for, or what it gave up. */
export class CloseUp {
  #backLabel = make("span");
  #back = make("button", { type: "button", class: "back" }, icon("M20 12H4m7-7-7 7 7 7"), this.#backLabel);
  #name = make("h3", { id: "close-up", dir: "auto" });
  #intro = make("p", { class: "story", dir: "auto" });
  #content = make("div", { class: "content" });
  #onward = make("button", { type: "button", class: "primary" });
  element = make(
    "section",
    { class: "close-up", tabindex: -1, "aria-labelledby": "close-up", hidden: "" },
    make("div", { class: "heading" }, this.#back, this.#name),
    this.#intro,
    this.#content,
    this.#onward,
  );
  #play;
  #onError;
  /** What the content was made for. @type {(Look & { state: string }) | undefined} */
  #made;
  /** @type {import("../element/element.js").LightsOutElement | undefined} */
  #board;
  /** @type {Question | undefined} */
  #question;

  /**
   * @param {Play} play
   * @param {() => void} onLeave
   * @param {(error: Error) => void} onError Called with an error of the board.
   */
  constructor(play, onLeave, onError) {
    this.#play = play;
    this.#onError = onError;
    this.#back.onclick = this.#onward.onclick = onLeave;
    this.element.onkeydown = (event) => {
      const path = event.composedPath();
      const isInDialog = path
        .slice(0, path.indexOf(this.element))
        .some((target) => target instanceof HTMLDialogElement);
      if (event.key !== "Escape" || isComposing(event) || isInDialog || !this.#made?.hasBackdrop) return;
      // The host may have the room in a dialog, which would close too.
      event.preventDefault();
      onLeave();
    };
  }

  get hasBoard() {
    return !!this.#board;
  }

  focus() {
    (this.#content.querySelector("input") ?? this.element).focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** A board has its size only once it has started. */
  #settle() {
    this.#intro.tabIndex = this.#intro.scrollHeight > this.#intro.clientHeight ? 0 : -1;
    if (/** @type {ShadowRoot} */ (this.element.getRootNode()).activeElement === this.element) this.focus();
  }

  hide() {
    this.element.hidden = true;
    this.#made = this.#board = this.#question = undefined;
    this.#content.replaceChildren();
  }

  /** @param {Look} look */
  show(look) {
    const { visit, words, index, hasBackdrop } = look;
    const { locks, ending } = visit.status;
    const [state, made] = [locks[index], this.#made];
    const isSameLock = made?.visit === visit && made.index === index && made.words.lang === words.lang;
    // A board that has just been opened shows its own clue.
    const stays =
      isSameLock &&
      (this.#board && state === "open" ? this.#board.solved : made.state === state && state !== "waiting");
    this.#made = { ...look, state };
    this.element.hidden = false;
    this.#back.hidden = !hasBackdrop;
    showText(this.#backLabel, words("back"));
    const onward = ending ? "toEnding" : hasBackdrop ? "backToRoom" : "nextLock";
    showText(this.#onward, state === "open" && words(onward));
    if (!stays) this.#fill(look, state);
    this.#question?.showHints(visit.session.questionHints(index), words);
    const progress = visit.session.progressOf(index);
    if (this.#board && progress && this.#board.progress !== progress) this.#board.progress = progress;
  }

  /** @type {(look: Look, state: string) => void} */
  #fill(look, state) {
    const { visit, words, index } = look;
    /** @type {Challenge | undefined} */
    const challenge = visit.session.challenge(index);
    const name = lockName(visit.plan.locks[index].name, index, words);
    showText(this.#name, name);
    // The board has a title of its own.
    this.#name.className = challenge?.title ? "unseen" : "";
    showText(this.#intro, challenge?.intro);
    this.#board = challenge?.code ? this.#makeBoard(look, challenge) : undefined;
    this.#question = challenge && !this.#board ? this.#makeQuestion(look, challenge) : undefined;
    this.#content.replaceChildren(this.#board ?? this.#question?.element ?? (state === "open" ? opened : barred)(look));
    this.element.classList.toggle("has-board", !!this.#board);
  }

  /** @type {(look: Look, challenge: Challenge) => Question} */
  #makeQuestion({ visit, words, index }, { question }) {
    const tryAnswer = (/** @type {string} */ answer) => {
      this.#play((session) => session.answer(index, answer));
      return visit.status.locks[index] === "open";
    };
    return new Question(question, words, tryAnswer, () => this.#play((session) => session.hint(index)));
  }

  /** @type {(look: Look, challenge: Challenge) => import("../element/element.js").LightsOutElement} */
  #makeBoard({ visit, words, index }, { code, theme, lang, words: json }) {
    const style = inherited(
      { theme, lang, words: usableWords(json) },
      { theme: visit.plan.theme, lang: words.lang, words: visit.words },
    );
    const board = /** @type {any} */ (document.createElement("lights-out"));
    Object.assign(board, style, { lock: code, words: { ...style.words, lockAgain: "" } });
    board.className = "in-room";
    // The room must stay open behind its link onward.
    board.shadowRoot?.querySelector("[part=next]")?.setAttribute("target", "_blank");
    for (const name of ["ready", "press", "change", "solved", "error"]) {
      board.addEventListener(`lights-out-${name}`, (/** @type {CustomEvent} */ event) => {
        // The host hears of the room's progress, which it could mistake this board's for.
        if (name !== "solved") event.stopPropagation();
        if (name === "ready") this.#settle();
        if (name === "error") this.#onError(event.detail);
        if (name === "change" && board === this.#board)
          this.#play((session) => session.played(index, event.detail.progress));
      });
    }
    return board;
  }
}

/** @param {Look} look */
function opened({ visit, words, index }) {
  const note = visit.session.note(index);
  const heading = ownHeading(note) ?? words("unlocked");
  const badge = make("p", { class: "unlocked", dir: "auto" }, icon("m4 13 5 5L20 7"), heading);
  return make("div", { class: "note found" }, badge, ...noteContents(note, words));
}

/** @param {Look} look */
function barred({ visit: { plan, status }, words, index }) {
  const { barred, needs } = plan.locks[index];
  const names = needs
    .filter((need) => status.locks[need] !== "open")
    .map((need) => lockName(plan.locks[need].name, need, words));
  const text = barred || words("waitsFor", { names: listOf(names, words) });
  return make(
    "div",
    { class: "card barred" },
    icon("M8 11V7a4 4 0 0 1 8 0v4", "M5 11h14v10H5z"),
    make("p", { class: "story", dir: "auto" }, text),
  );
}
