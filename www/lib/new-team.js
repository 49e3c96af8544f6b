import { absorbDoubleTap, make, showText } from "./dom.js";

/** The button that starts afresh. It asks first, in a dialog of its own, as a sandboxed frame allows no `confirm`. */
export class NewTeam {
  #opener = make("button", { type: "button", part: "button", class: "plain" });
  #question = make("p", { id: "afresh", dir: "auto" });
  #keep = make("button", { type: "button", part: "button" });
  #confirm = make("button", { type: "button", part: "button" });
  #dialog = make("dialog", { class: "ask", "aria-labelledby": "afresh" }, this.#question, this.#keep, this.#confirm);
  element = make("div", {}, this.#opener, this.#dialog);

  /** @param {() => void} startAfresh */
  constructor(startAfresh) {
    this.#opener.onclick = () => {
      this.#dialog.showModal();
      absorbDoubleTap(this.#dialog);
    };
    this.#keep.onclick = this.#confirm.onclick = ({ target }) => {
      this.#dialog.close();
      // The dialog may have lain over the board.
      absorbDoubleTap(this.element.closest(".plate, .room") ?? this.element);
      if (target === this.#confirm) startAfresh();
    };
  }

  /** @type {(isOffered: boolean, words: import("./words.js").Words, question: "newTeamQuestion" | "newTeamInRoom") => void} */
  render(isOffered, words, question) {
    this.element.hidden = !isOffered || !words("newTeam");
    // An open dialog that is not shown would block the page.
    if (this.element.hidden && this.#dialog.open) this.#dialog.close();
    showText(this.#opener, isOffered && words("newTeam"));
    showText(this.#question, isOffered && words(question));
    showText(this.#keep, isOffered && words("keepPlaying"));
    showText(this.#confirm, isOffered && words("newTeamConfirm"));
  }
}
