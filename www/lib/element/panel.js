import { styles } from "../../generated/styles.js";
import { make, showText } from "../dom.js";
import { DEFAULT_TIME_LIMIT } from "../job.js";
import { BoardView } from "./board-view.js";

/** @import { Cell } from "../types.js" */
/** @import { Strings } from "./strings.js" */

/**
 * All that is shown at one moment.
 * @typedef {object} Scene
 * @property {import("../load.js").Engine} engine
 * @property {import("./session.js").Session} session
 * @property {Strings} text
 * @property {string} theme
 * @property {boolean} hasSound
 * @property {boolean} hitLimit The last press reset the board.
 * @property {string} news What the last action did, for a screen reader.
 * @property {import("./internals.js").Editing} [editing]
 */

/** @typedef {"undo" | "redo" | "restart" | "hint" | "answer" | "sound" | "search"} Control */

/** A style sheet can be adopted only in the document that made it. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {string} part */
function gauge(part) {
  const [label, value] = [make("span"), make("b")];
  return { label, value, element: make("div", { part }, label, " ", value) };
}

/** The element's shadow DOM: the plate, with the board, readout, clue and controls on it. */
export class Panel {
  #root;
  #title = make("p", { class: "title" });
  #goal = make("span");
  #rule = make("p", { class: "rule" });
  #count = gauge("count");
  #minimum = gauge("minimum");
  #message = make("span");
  #progress = make("progress", { max: DEFAULT_TIME_LIMIT });
  #clueText = make("p");
  #link = make("a", { rel: "noopener" });
  #clue = make("div", { part: "clue", tabindex: 0 }, this.#clueText, this.#link);
  #spoken = make("div", { class: "spoken", role: "status" });
  #waiting = make("p", { class: "waiting" });
  #error = make("p", { part: "error", role: "alert", hidden: "" });
  #buttons;
  #controls;
  #game;
  #plate;

  /**
   * @param {ShadowRoot} root
   * @param {(cell: Cell) => void} onPress
   * @param {Record<Control, () => void>} actions
   */
  constructor(root, onPress, actions) {
    this.#root = root;
    this.view = new BoardView(onPress);
    const buttons = Object.entries(actions).map(([name, action]) => {
      const button = make("button", { type: "button" });
      button.onclick = () => button.getAttribute("aria-disabled") === "true" || action();
      return [name, button];
    });
    /** @type {Record<Control, HTMLButtonElement>} */
    this.#buttons = Object.fromEntries(buttons);
    const { search, ...controls } = this.#buttons;
    this.#controls = make("div", { part: "controls" }, ...Object.values(controls));
    this.#game = make(
      "div",
      { class: "game", hidden: "" },
      this.#title,
      make("p", { class: "goal" }, this.#goal, this.view.goalCanvas),
      this.#rule,
      make("div", { class: "box" }, this.view.element, this.#clue),
      make("div", { class: "readout" }, this.#count.element, this.#minimum.element),
      make("p", { class: "message" }, this.#message, this.#progress, search),
      this.#controls,
    );
    this.#plate = make("div", { class: "plate" }, this.#game, this.#waiting, this.#error, this.#spoken);
    root.append(this.#plate);
  }

  connect() {
    const { ownerDocument } = this.#root;
    // A CSP blocks <style> here but not an adopted sheet. A browser too old for those still shows the error text.
    if (this.#root.adoptedStyleSheets && ownerDocument.defaultView) {
      const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
      if (!sheets.has(ownerDocument)) sheet.replaceSync(styles);
      sheets.set(ownerDocument, sheet);
      this.#root.adoptedStyleSheets = [sheet];
    }
    this.view.connect();
  }

  /**
   * @param {{ lang: string, text: Strings, theme: string, error?: string }} frame
   * @param {Scene} [scene] Missing while loading and after an error.
   */
  render({ lang, text, theme, error }, scene) {
    const focused = this.#root.activeElement;
    this.#plate.lang = lang;
    this.#plate.dataset.theme = theme;
    this.#game.hidden = !scene;
    showText(this.#waiting, !scene && !error && text.loading);
    showText(this.#error, error && text.failed(error));
    this.view.show(scene);
    if (!scene) return;
    const { session, editing, news } = scene;
    const { won, secret } = session.status;
    const wasOpen = !this.#clue.hidden;
    for (const [name, isSo] of Object.entries({ won, open: secret, lock: session.lock, editing }))
      this.#game.classList.toggle(name, !!isSo);
    showText(this.#title, session.lock?.[0]);
    showText(this.#goal, secret ? text.opened : goalText(scene));
    showText(this.#rule, !secret && !editing && ruleText(scene));
    this.view.goalCanvas.hidden = !!secret || !Array.isArray(session.puzzle.goal);
    this.view.goalCanvas.style.setProperty("--cols", `${session.puzzle.board[0].length}`);
    this.view.element.inert = !!secret;
    this.#renderReadout(scene);
    this.#renderClue(scene);
    this.#renderControls(scene);
    // The board and the clue replace each other, and the focus must not vanish with either.
    if (focused && wasOpen !== !!secret) (secret ? this.#clue : this.view).focus();

    const isSteady = session.elapsed === undefined;
    const facts = [this.#count.element, this.#minimum.element, this.#message].filter(
      (part) => isSteady && !part.hidden,
    );
    const spoken = secret ? [text.opened] : [news, ...facts.map((part) => part.textContent)];
    const sentence = news || editing ? spoken.filter(Boolean).join(" ") : "";
    if (this.#spoken.textContent !== sentence) this.#spoken.textContent = sentence;
  }

  /** @param {Scene} scene */
  #renderReadout({ session, text, editing, hitLimit }) {
    const { count, pressesLeft, outcome, won, secret, hint, lights } = session.status;
    const solves = !session.lock && editing?.solves !== false;
    this.#count.element.hidden = !!editing || !!secret;
    showText(this.#count.label, pressesLeft === undefined ? text.presses : text.pressesLeft);
    showText(this.#count.value, `${pressesLeft ?? count}`);

    const [label, value, message] =
      outcome.status === "proven"
        ? [editing ? text.minimumOfBoard : text.minimum, outcome.count]
        : outcome.status === "unproven"
          ? [text.best, outcome.count, text.bound(outcome.lowerBound)]
          : outcome.status === "unsolvable"
            ? [text.unsolvable, "✕", text.recheck]
            : [text.best, "…", text.unknown];
    this.#minimum.element.hidden = !solves;
    showText(this.#minimum.label, solves && label);
    showText(this.#minimum.value, solves && `${value}`);

    const { par } = session;
    const praise = par === undefined ? "" : par === count ? text.perfect : text.par(par);
    // Among many small cells a ring is hard to find.
    const where =
      hint && Math.max(lights.length, lights[0].length) > 12 && `${text.hint}: ${text.place(hint[0] + 1, hint[1] + 1)}`;
    showText(
      this.#message,
      hitLimit ? text.limit : where || (solves && (won ? `${text.solved(count)} ${praise}` : message)),
    );
    const isSearching = session.elapsed !== undefined;
    this.#progress.hidden = !solves || !isSearching;
    this.#progress.value = session.elapsed ?? 0;
    this.#progress.setAttribute("aria-label", text.searching);
    showText(this.#buttons.search, solves && !session.isSettled && (isSearching ? text.stop : text.resume));
  }

  /** @param {Scene} scene */
  #renderClue({ session, text }) {
    const { secret } = session.status;
    this.#clue.hidden = !secret;
    showText(this.#clueText, secret && (secret.clue || `✓ ${text.opened}`));
    showText(this.#link, secret?.next && text.next);
    if (secret?.next) this.#link.href = secret.next;
    else this.#link.removeAttribute("href");
    // The next page should not open inside a small frame, but a fully sandboxed frame may open nothing else.
    this.#link.target = parent !== window && origin !== "null" ? "_blank" : "";
  }

  /** @param {Scene} scene */
  #renderControls({ session: { lock, status }, text, hasSound, editing }) {
    const { canUndo, redo, count, won, secret, hintsLeft, hintsUsed, outcome, showsAnswer } = status;
    const canHelp = !status.solved && outcome.status !== "unsolvable";
    const hintLabel = lock ? (hintsLeft || hintsUsed) && `${text.hint} (${hintsLeft})` : text.hint;
    this.#controls.hidden = !!editing;
    /** @type {[Control, string | false | 0, unknown][]} */
    const states = [
      ["undo", !secret && text.undo, canUndo],
      ["redo", !lock && text.redo, redo],
      ["restart", secret ? text.relock : text.restart, count || won],
      ["hint", !secret && hintLabel, canHelp && hintsLeft !== 0],
      ["answer", !lock && (showsAnswer ? text.hideAnswer : text.answer), canHelp || showsAnswer],
      ["sound", !secret && text.sound, true],
    ];
    for (const [name, label, isEnabled] of states) {
      showText(this.#buttons[name], label || "");
      // `disabled` would throw the focus out of the element when the last undo is used.
      this.#buttons[name].setAttribute("aria-disabled", `${!isEnabled}`);
    }
    this.#buttons.sound.setAttribute("aria-pressed", `${hasSound}`);
  }
}

/** @param {Scene} scene */
function ruleText({ session, text }) {
  const { rule = "plus", states, wrap, wiring } = session.puzzle;
  return wiring ? text.wired : text.rule(text.reach[Array.isArray(rule) ? "stencil" : rule], !!states, !!wrap);
}

/** @param {Scene} scene */
function goalText({ session, text }) {
  const { goal = "off", states } = session.puzzle;
  if (Array.isArray(goal)) return text.goal.pattern;
  if (!states) return text.goal[goal];
  return goal === "same" ? text.dialsSame : text.dialGoal(goal === "on" ? states - 1 : 0);
}
