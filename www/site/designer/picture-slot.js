import { make } from "../../lib/dom.js";
import { opensFiles } from "../shared/files.js";
import { because, button, say } from "../shared/language.js";
import { calm } from "./calm.js";
import { shrunk } from "./shrink.js";
import { track } from "./work.js";

/** @type {WeakMap<Element, PictureSlot>} */
const slots = new WeakMap();

/** A place for one picture, which can be chosen, dropped or pasted. */
export class PictureSlot {
  #thumbnail = make("img", { alt: "", referrerpolicy: "no-referrer" });
  #note = make("p", { class: "fault", role: "alert" });
  #name;
  #phrase;
  #choose;
  #remove;
  #mostPixels;
  #onChange;
  /** @type {File | undefined} */
  #latest;

  /**
   * @param {string} id
   * @param {import("../shared/language.js").Phrase} name
   * @param {number} mostPixels
   * @param {(src: string) => void} onChange The address is empty when the picture is removed.
   */
  constructor(id, name, mostPixels, onChange) {
    this.#mostPixels = mostPixels;
    this.#onChange = onChange;
    this.#phrase = name;
    this.#name = say(make("b", { id: `${id}-name` }), name);
    const words = make("span", {}, this.#name, say(make("small"), "pictureWays"));
    this.#choose = make("button", { type: "button", class: "choose" }, this.#thumbnail, words);
    this.#remove = button("removePicture", () => {
      onChange("");
      this.#choose.focus();
    });
    this.#remove.setAttribute("aria-describedby", `${id}-name`);
    this.element = make("div", { id, class: "slot" }, this.#choose, this.#remove, this.#note);
    opensFiles(this.#choose, (file) => this.take(file), "image/*");
    slots.set(this.element, this);
  }

  /** @param {string | undefined} src */
  show(src) {
    say(this.#name, this.#phrase);
    this.#thumbnail.hidden = this.#remove.hidden = !src;
    if (src && this.#thumbnail.getAttribute("src") !== src) this.#thumbnail.src = src;
  }

  /** @param {File} file */
  take(file) {
    this.#latest = file;
    const work = async () => {
      const [src, error] = await shrunk(file, this.#mostPixels).then(
        (src) => [src],
        (error) => ["", error],
      );
      await calm();
      if (file !== this.#latest) return;
      say(this.#note, error && because("notOpened", error, { name: file.name }));
      if (src) this.#onChange(src);
      this.element.scrollIntoView({ block: "nearest" });
    };
    track(work());
  }
}

/**
 * Takes a picture that is dropped or pasted anywhere, so that the browser never leaves the page for it.
 * @param {() => PictureSlot} fallback For one that is not aimed at a slot.
 */
export function catchPictures(fallback) {
  /** @type {(event: Event, data: DataTransfer | null, aims: (EventTarget | null)[]) => void} */
  const deliver = (event, data, aims) => {
    const file = data?.files[0];
    if (!file) return;
    event.preventDefault();
    const aimed = aims.map((aim) => aim instanceof Element && aim.closest(".slot")).find(Boolean);
    ((aimed && slots.get(aimed)) || fallback()).take(file);
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => deliver(event, event.dataTransfer, [event.target]));
  addEventListener("paste", (event) => {
    // Text copied from a document comes with a picture of itself.
    const isText =
      document.activeElement?.matches("input, textarea") && event.clipboardData?.types.includes("text/plain");
    if (!isText) deliver(event, event.clipboardData, [document.querySelector(".slot:hover"), document.activeElement]);
  });
}
