import { pictureFailed } from "../board/gallery.js";
import { icon, make, showText } from "../dom.js";
import { Enlarged } from "../enlarged.js";
import { Reward } from "../reward.js";

/** What an open lock shows: the clue, the sealed picture, and the link onward. */
export class Reveal {
  enlarged = new Enlarged();
  #text = make("p", { dir: "auto" });
  #reward = new Reward();
  #link = make("a", { part: "next", rel: "noopener", dir: "auto" });
  #card = make(
    "div",
    { class: "card", tabindex: 0 },
    this.enlarged.opener,
    this.#text,
    this.#reward.element,
    this.#link,
  );
  element = make(
    "div",
    { part: "clue", tabindex: -1, hidden: "" },
    make("i", { class: "badge" }, icon("M8 11V7a4 4 0 0 1 8 0v1", "M5 11h14v10H5zm7 4v2")),
    this.#card,
  );

  /** @param {(error: Error) => void} onError */
  constructor(onError) {
    this.#link.onclick = (event) => {
      if (parent === window || event.ctrlKey || event.metaKey || event.shiftKey) return;
      // The next page should not open inside a small frame, but a sandbox may allow nothing else.
      const tab = origin !== "null" && open(this.#link.href);
      if (!tab) return;
      tab.opener = null;
      event.preventDefault();
    };
    const { enlarged } = this;
    enlarged.opener.append(icon("M10 4a6 6 0 1 0 .01 0M15 15l6 6M7 10h6m-3-3v6"));
    enlarged.thumbnail.part.add("picture");
    enlarged.thumbnail.onerror = () => enlarged.picture && onError(pictureFailed(enlarged.picture.src, "picture"));
  }

  focus() {
    (this.#card.hidden ? this.element : this.#card).focus();
  }

  /**
   * @param {import("./game.js").Game} game
   * @param {import("../words.js").Words} words
   */
  render({ status: { secret }, picture }, words) {
    this.element.hidden = !secret;
    this.#card.hidden = !(secret?.clue || secret?.reward || secret?.next || picture);
    showText(this.#text, secret?.clue);
    this.#reward.show(secret?.reward, words);
    showText(this.#link, !!secret?.next && words("next"));
    if (secret?.next) this.#link.href = secret.next;
    else this.#link.removeAttribute("href");
    this.enlarged.show(picture, words);
  }
}
