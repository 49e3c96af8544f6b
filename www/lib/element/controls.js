import { icon, make, showText } from "../dom.js";
import { foldedHelp, toggleHelp } from "./help.js";
import { chooseSound, hasSound } from "./sound.js";

/** @import { Session } from "../../generated/wasm.js" */
/** @import { Words } from "../words.js" */
/** @import { Game } from "./game.js" */
/** @typedef {(action: (session: Session) => import("./types.js").Status) => void} Play */

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.6 9a8 8 0 1 1-.4 5",
  help: "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6Q12 13 12 14m0 3.5v.01",
  distance: "M5 21V4h13l-3 4.5 3 4.5H5",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zm1 4h4",
  answer: "M2 12c5-9.5 15-9.5 20 0-5 9.5-15 9.5-20 0m10-3a3 3 0 1 0 .01 0",
  sound: "M3 9v6h4l5 4V5L7 9z",
};
const SOUND_MARKS = ["m16.5 9.5 5 5m0-5-5 5", "M16 9q2 3 0 6m3-9q4.5 6 0 12"];

/** The row of buttons under the board. */
export class Controls {
  element = make("div", { part: "controls" });
  #buttons;
  /** @type {boolean | undefined} */
  #lockHasSound;
  #play;

  /** @param {Play} play */
  constructor(play) {
    const entries = Object.entries(ICONS).map(([name, path]) => {
      const picture = icon(path, ...(name === "sound" ? SOUND_MARKS : []));
      return [
        name,
        this.element.appendChild(make("button", { type: "button", part: "button" }, picture, make("span"))),
      ];
    });
    /** @type {Record<keyof typeof ICONS, HTMLButtonElement>} */
    this.#buttons = Object.fromEntries(entries);
    this.#play = play;
    const { help, distance, hint, answer, sound } = this.#buttons;
    sound.before(foldedHelp(help, [distance, hint, answer]));
  }

  get hasSound() {
    return hasSound(this.#lockHasSound);
  }

  showSound = () => this.#buttons.sound.setAttribute("aria-pressed", `${this.hasSound}`);

  foldHelp() {
    toggleHelp(this.#buttons.help, false);
  }

  /**
   * @param {Pick<Game, "lock" | "status">} game
   * @param {Words} words
   */
  render({ lock, status }, words) {
    const { canUndo, canRedo, count, won, solved, secret, hintsLeft, hintsUsed, outcome } = status;
    const { challenge, showsAnswer, showsMinimum } = status;
    this.#buttons.distance.setAttribute("aria-pressed", `${showsMinimum}`);
    this.#lockHasSound = lock?.sound;
    this.showSound();
    const canHelp = !solved && outcome?.status !== "unsolvable";
    const hint = lock ? !!(hintsLeft || hintsUsed) && words("hints", { count: hintsLeft }) : words("hint");
    const folds = challenge && !lock;
    this.element.classList.toggle("six", !lock && !challenge);
    const play = this.#play;
    /** @type {[keyof typeof ICONS, string | false, unknown, () => void][]} */
    const states = [
      ["undo", !secret && words("undo"), canUndo, () => play((session) => session.undo())],
      ["redo", !lock && !challenge && words("redo"), canRedo, () => play((session) => session.redo())],
      ["restart", words(secret ? "lockAgain" : "restart"), count || won, () => play((session) => session.reset())],
      ["help", folds && words("help"), canHelp || showsMinimum || showsAnswer, () => toggleHelp(this.#buttons.help)],
      [
        "distance",
        challenge && words("howFar"),
        canHelp || showsMinimum,
        () => play((session) => session.showMinimum(!showsMinimum)),
      ],
      ["hint", !secret && hint, canHelp && hintsLeft !== 0, () => play((session) => session.hint())],
      [
        "answer",
        !lock && words(showsAnswer ? "hideAnswer" : "showAnswer"),
        canHelp || showsAnswer,
        () => play((session) => session.showAnswer(!showsAnswer)),
      ],
      ["sound", !secret && words("sound"), true, () => chooseSound(!this.hasSound)],
    ];
    for (const [name, label, isEnabled, action] of states) {
      const button = this.#buttons[name];
      showText(/** @type {HTMLElement} */ (button.lastChild), label);
      button.hidden = !label;
      button.onclick = isEnabled ? action : null;
      // `disabled` would throw the focus out of the element when the last undo is used.
      button.setAttribute("aria-disabled", `${!isEnabled}`);
    }
  }
}
