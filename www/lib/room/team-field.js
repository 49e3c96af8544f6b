import { make, showText } from "../dom.js";

/** Asks for the team's name. It stands in the intro, and again in the ending for a team that forgot. */
export class TeamField {
  #label = make("span");
  #input = make("input", { type: "text", maxlength: 60, autocomplete: "off", dir: "auto" });
  element = make("label", { class: "field" }, this.#label, this.#input);

  /** @param {import("./visit.js").Play} play */
  constructor(play) {
    this.#input.oninput = () => play((session) => session.nameTeam(this.#input.value));
  }

  /** @type {(name: string, words: import("../words.js").Words) => void} */
  render(name, words) {
    showText(this.#label, words("teamName"));
    this.element.hidden = this.#label.hidden;
    // The stored name has lost the space that is just being typed.
    if (this.#input.value.trim() !== name) this.#input.value = name;
  }
}
