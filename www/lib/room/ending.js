import { copyText } from "../clipboard.js";
import { icon, make, showText } from "../dom.js";
import { mayPrint, printAlone } from "./print.js";
import { figures, resultText, smallPrint } from "./result.js";
import { TeamField } from "./team-field.js";
import { lockName } from "./words.js";

/** @import { Words } from "../words.js" */

/** @type {(kind: string, entries: { name: string, value: string }[]) => HTMLElement} */
const list = (kind, entries) =>
  make(
    "dl",
    { class: kind },
    ...entries.map(({ name, value }) => make("div", {}, make("dt", {}, name), " ", make("dd", {}, value), " ")),
  );

/** The end of the story, and the finish card. */
export class Ending {
  #text = make("p", { class: "story", dir: "auto" });
  #lines = make("div");
  #card = make(
    "div",
    { class: "finish" },
    make("i", { class: "seal" }, icon("M8 11V7a4 4 0 0 0-8 0v1", "M5 11h14v10H5zm7 4v2")),
    this.#lines,
  );
  #copy = make("button", { type: "button", class: "primary" });
  #print = make("button", { type: "button" });
  #outcome = make("p", { id: "copying", class: "quiet", role: "status" });
  #result = make("textarea", { readonly: "", rows: 8, dir: "auto", "aria-labelledby": "copying", hidden: "" });
  #canPrint = mayPrint();
  #team;
  element = make("div", { part: "ending", class: "card", tabindex: -1, hidden: "" });

  /** @param {import("./visit.js").Play} play */
  constructor(play) {
    this.#team = new TeamField(play);
    const actions = make("div", { class: "actions" }, this.#copy, this.#print);
    this.element.append(this.#text, this.#card, this.#team.element, actions, this.#outcome, this.#result);
  }

  focus() {
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: this.element.offsetHeight > innerHeight ? "start" : "nearest" });
  }

  /** @type {(visit: import("./visit.js").Visit, words: Words, isShown: boolean) => void} */
  render(visit, words, isShown) {
    const { plan, status } = visit;
    this.element.hidden = !isShown;
    showText(this.#text, isShown && status.ending?.text);
    showText(this.#copy, words("copyCard"));
    showText(this.#print, this.#canPrint && words("printCard"));
    this.#copy.onclick = () => this.#copyResult(words);
    this.#print.onclick = () => this.#printCard(words);
    this.#team.render(status.team, words);
    const result = isShown ? resultText(visit, words) : "";
    if (result === this.#result.value) return;
    // What was copied is no longer what the card says.
    Object.assign(this.#result, { value: result, hidden: true });
    this.#outcome.textContent = "";
    if (!isShown) return this.#lines.replaceChildren();
    // They are for the team alone, so the copied result leaves them out.
    const rewards = plan.locks
      .map(({ name }, index) => ({ name: lockName(name, index, words), value: visit.session.note(index).reward }))
      .filter(({ value }) => value);
    this.#lines.replaceChildren(
      make("h3", {}, words("finished")),
      make("p", { dir: "auto" }, plan.title),
      make("p", { class: "team", dir: "auto" }, status.team),
      list("figures", figures(visit, words)),
      ...(rewards.length > 0 ? [list("rewards", rewards)] : []),
      make("p", { class: "small-print", dir: "auto" }, smallPrint(words)),
    );
  }

  /** @param {Words} words */
  async #copyResult(words) {
    // Only a text that is laid out can be selected.
    Object.assign(this.#result, { hidden: false, className: "unseen" });
    const isCopied = await copyText(this.#result.value, this.#result);
    Object.assign(this.#result, { hidden: isCopied, className: "" });
    this.#outcome.textContent = words(isCopied ? "cardCopied" : "copyByHand");
    (isCopied ? this.#copy : this.#result).focus();
  }

  /** Some sandboxes show only by ignoring `print`. The copy then takes its place. @param {Words} words */
  #printCard(words) {
    this.#canPrint = parent === window;
    const onPrint = () => {
      this.#canPrint = true;
      this.#print.hidden = false;
    };
    addEventListener("beforeprint", onPrint, { once: true });
    printAlone(this.#card, words.lang);
    if (this.#canPrint) return;
    this.#print.hidden = true;
    this.#copy.focus();
    this.#copyResult(words);
  }
}
