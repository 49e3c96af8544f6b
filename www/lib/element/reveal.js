import { pictureFailed } from "../board/gallery.js";
import { icon, make, showText } from "../dom.js";
import { Enlarged } from "../enlarged.js";
import { leadOutOfFrames } from "../onward.js";
import { Reward } from "../reward.js";
import { result } from "./sentences.js";

/** About how many letters would take the room of each. */
const ROOM = { margins: 60, line: 12, picture: 260, reward: 80, link: 50 };

/** In pixels. Less is only the card's margin. */
const LEAST_HIDDEN = 8;

const SMOKE =
  "M18 24C26 19 0 17 9 11S20 4 12 0C26 5 8 8 13 12S22 20 18 24M15 21C18 16-5 14 4 8S3 3 6 1C3 4 13 5 6 9S21 16 15 21";

/** @param {string} name */
function leaf(name) {
  const smoke = icon(SMOKE);
  smoke.setAttribute("preserveAspectRatio", "none");
  return make("i", { class: `leaf ${name}` }, smoke);
}

/** What lies in an open box: a lock's clue, picture, reward and link onward, or the result of free play. */
export class Reveal {
  enlarged = new Enlarged();
  #padlock = icon("M9 11V7a3.5 3.5 0 0 0-7 0v1", "M7 11h13v10H7zm6.5 4v2");
  #tick = icon("M12 2a10 10 0 1 0 .01 0M7.5 12.5l3 3 6-7");
  #count = make("b");
  #praise = make("span");
  #text = make("p", { dir: "auto" });
  #reward = new Reward();
  #link = leadOutOfFrames(make("a", { part: "next", rel: "noopener", dir: "auto" }));
  #emblem = make("i", { class: "emblem" });
  /** A phone shows no scroll bar, and the reward or the link may lie out of sight. Keys scroll the card itself. */
  #more = make("i", { class: "more", hidden: "" }, icon("m6 9 6 6 6-6"));
  #card = make(
    "div",
    { class: "card", tabindex: 0 },
    this.#emblem,
    make("div", { class: "message" }, this.#count, this.#praise),
    this.enlarged.opener,
    this.#text,
    this.#reward.element,
    this.#link,
  );
  /** Each opening in openings.css makes its own scenery of the hollow and the two leaves. */
  element = make(
    "div",
    { part: "clue", hidden: "" },
    make("i", { class: "hollow" }),
    make("div", { class: "contents" }, this.#card, this.#more),
    leaf("first"),
    leaf("second"),
  );

  /** @param {(error: Error) => void} onError */
  constructor(onError) {
    const { enlarged } = this;
    const { opener, thumbnail } = enlarged;
    const outline = opener.appendChild(make("i", {}, icon("M10 4a6 6 0 1 0 .01 0M15 15l6 6M7 10h6m-3-3v6")));
    thumbnail.part.add("picture");
    thumbnail.onload = () => {
      outline.style.aspectRatio = `${thumbnail.naturalWidth} / ${thumbnail.naturalHeight}`;
    };
    thumbnail.onerror = () => enlarged.picture && onError(pictureFailed(enlarged.picture.src, "picture"));

    const card = this.#card;
    const showMore = () => {
      this.#more.hidden = card.scrollHeight - card.scrollTop - card.clientHeight < LEAST_HIDDEN;
    };
    card.onscroll = showMore;
    const resizes = new ResizeObserver(showMore);
    for (const part of [card, opener, this.#text]) resizes.observe(part);
    this.#more.onclick = () => card.scrollBy(0, 0.7 * card.clientHeight);
  }

  focus() {
    this.#card.focus({ preventScroll: true });
  }

  /**
   * @param {import("./game.js").Game} game
   * @param {import("../words.js").Words} words
   * @param {string} opening
   */
  render(game, words, opening) {
    const { lock, picture, status } = game;
    const { clue = "", reward, next } = status.secret ?? {};
    const [count, praise] = result(game, words);
    const label = next && words("next");
    const holdsSomething = !!(clue || reward || label || picture);
    // The host's own scene is not taken away for nothing.
    const staysShut = opening === "bare" ? !holdsSomething : opening === "backdrop" && !holdsSomething && !count;
    this.element.hidden = !status.won || staysShut;
    this.#emblem.hidden = holdsSomething;
    this.#emblem.replaceChildren(lock ? this.#padlock : this.#tick);
    showText(this.#count, count);
    showText(this.#praise, praise && ` ${praise}`);
    showText(this.#text, clue);
    this.#reward.show(reward, words);
    showText(this.#link, label);
    if (next) this.#link.href = next;
    else this.#link.removeAttribute("href");
    this.enlarged.show(picture, words);

    const letters = `${clue}${reward ?? ""}${count}${praise}`.length + ROOM.line * clue.split("\n").length;
    const others = (picture ? ROOM.picture : 0) + (reward ? ROOM.reward : 0) + (label ? ROOM.link : 0);
    this.#card.style.setProperty("--letters-across", `${Math.sqrt(ROOM.margins + letters + others)}`);
  }
}
