import { icon, make } from "./dom.js";

/** @import { Picture } from "./types.js" */

/**
 * A small picture on a button, and the dialog that shows it over the whole screen. There a click on the picture zooms
 * it, and any other closes the dialog.
 */
export class Enlarged {
  thumbnail = make("img", { referrerpolicy: "no-referrer" });
  opener = make(
    "button",
    { type: "button", part: "button", class: "enlarge", "aria-haspopup": "dialog" },
    this.thumbnail,
  );
  #image = make("img", { referrerpolicy: "no-referrer" });
  #close = make("button", { type: "button", part: "button" }, icon("m5 5 14 14M19 5 5 19"));
  element = make("dialog", { class: "enlarged" }, this.#close, make("div", { tabindex: 0 }, this.#image));
  /** @type {Picture | undefined} */
  picture;

  constructor() {
    this.opener.onclick = () => {
      Object.assign(this.#image, { ...this.picture, className: "" });
      this.element.showModal();
    };
    this.element.onclick = ({ target }) => {
      if (target === this.#image) this.#image.classList.toggle("zoomed");
      else this.element.close();
    };
  }

  /** Nothing of the last picture stays in the DOM. @type {(picture: Picture | undefined, words: import("./words.js").Words) => void} */
  show(picture, words) {
    this.opener.hidden = !picture;
    this.opener.title = words("enlarge");
    this.#close.title = words("close");
    this.element.setAttribute("aria-label", picture?.alt || words("enlarge"));
    if (picture === this.picture) return;
    this.picture = picture;
    if (this.element.open) this.element.close();
    for (const image of [this.thumbnail, this.#image]) for (const name of ["src", "alt"]) image.removeAttribute(name);
    Object.assign(this.thumbnail, picture);
  }
}
