import { copyText } from "./clipboard.js";
import { make, showText } from "./dom.js";

/** In characters. */
const LONG_REWARD = 18;

/** A code for the player to take away, with its Copy button. */
export class Reward {
  #code = make("b", { part: "reward", dir: "auto", translate: "no" });
  #copy = make("button", { type: "button", part: "button" });
  #outcome = make("div", { "aria-live": "polite" });
  element = make("div", { class: "reward" }, this.#code, this.#copy, this.#outcome);

  /** @type {(reward: string | undefined, words: import("./words.js").Words) => void} */
  show(reward = "", words) {
    if (reward !== this.#code.textContent) this.#outcome.replaceChildren();
    this.element.hidden = !reward;
    this.#code.classList.toggle("long", reward.length > LONG_REWARD);
    showText(this.#code, reward);
    showText(this.#copy, !!reward && words("copy"));
    this.#copy.onclick = async () => {
      const isCopied = await copyText(reward, this.#code);
      // A new node is spoken again, where the same text would not be.
      this.#outcome.replaceChildren(make("span", {}, words(isCopied ? "copied" : "notCopied")));
    };
  }
}
