import { make } from "../dom.js";

/** Folds the kinds of help behind one button. The style sheet shows that button only where room is short. */
export class Help {
  #opener;

  /**
   * @param {HTMLElement} opener
   * @param {HTMLElement[]} kinds
   */
  constructor(opener, kinds) {
    this.#opener = opener;
    const list = make("div", {}, ...kinds);
    this.element = make("div", { class: "help" }, opener, list);
    list.onclick = () => this.#chosen();
    this.element.onkeydown = (event) => {
      if (event.key !== "Escape" || !this.#isOpen) return;
      // The host may have the element in a dialog, which would close too.
      event.preventDefault();
      this.#chosen();
    };
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget && !this.element.contains(/** @type {Node} */ (relatedTarget))) this.toggle(false);
    });
    this.toggle(false);
  }

  get #isOpen() {
    return this.#opener.getAttribute("aria-expanded") === "true";
  }

  toggle(isOpen = !this.#isOpen) {
    this.#opener.setAttribute("aria-expanded", `${isOpen}`);
  }

  #chosen() {
    if (this.#isOpen) this.#opener.focus();
    this.toggle(false);
  }
}
