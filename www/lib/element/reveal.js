import { icon, make, showText } from "../dom.js";

/** What an open lock shows: the clue, and the link onward. */
export class Reveal {
  #text = make("p", { dir: "auto" });
  #link = make("a", { rel: "noopener" });
  #padlock = icon("M8 11V7a4 4 0 0 1 8 0v1", "M5 11h14v10H5zm7 4v2");
  element = make("div", { part: "clue", tabindex: 0, hidden: "" }, this.#padlock, this.#text, this.#link);

  constructor() {
    this.#link.onclick = (event) => {
      if (parent === window || event.ctrlKey || event.metaKey || event.shiftKey) return;
      // The next page should not open inside a small frame, but a sandbox may allow nothing else.
      const tab = origin !== "null" && open(this.#link.href);
      if (!tab) return;
      tab.opener = null;
      event.preventDefault();
    };
  }

  /**
   * @param {import("./types.js").Status["secret"]} secret
   * @param {import("../words.js").Words} words
   */
  render(secret, words) {
    this.element.hidden = !secret;
    showText(this.#text, secret?.clue);
    showText(this.#link, !!secret?.next && words("next"));
    if (secret?.next) this.#link.href = secret.next;
    else this.#link.removeAttribute("href");
  }
}
