import { styles } from "../../generated/room-styles.js";
import { icon, make, showText } from "../dom.js";
import { adoptStyles } from "../host.js";
import { TeamField } from "./team-field.js";
import { duration } from "./words.js";

const PRINT_CARD_ALONE = `
  .lights-out-card { display: none }
  @media print {
    html, body { background: none !important; color-scheme: light !important }
    body > :not(.lights-out-card) { display: none !important }
    .lights-out-card { display: block }
  }`;

/** Takes the last card out of the page again. */
let endPrinting = () => {};

/** Prints a copy of the card and nothing else of the host's page. @type {(card: Node, lang: string) => void} */
function printAlone(card, lang) {
  endPrinting();
  const [holder, sheet] = [make("div", { class: "lights-out-card" }), new CSSStyleSheet()];
  const root = document.body.appendChild(holder).attachShadow({ mode: "open" });
  adoptStyles(root, styles);
  root.append(make("div", { class: "room printed", lang }, card.cloneNode(true)));
  sheet.replaceSync(PRINT_CARD_ALONE);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  endPrinting = () => {
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
  // Phones lay out the pages after `print` has returned, and some after `afterprint` too.
  addEventListener("pointerdown", endPrinting, { once: true });
  addEventListener("keydown", endPrinting, { once: true });
  print();
}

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
  #print = make("button", { type: "button", class: "primary" });
  #team;
  element = make("div", { part: "ending", class: "card", tabindex: -1, hidden: "" });

  /** @param {import("./visit.js").Play} play */
  constructor(play) {
    this.#team = new TeamField(play);
    this.element.append(this.#text, this.#card, this.#team.element, this.#print);
  }

  focus() {
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @type {(visit: import("./visit.js").Visit, words: import("../words.js").Words) => void} */
  render({ plan, status: { ending, team, presses, hints }, seconds }, words) {
    this.element.hidden = !ending;
    showText(this.#text, ending?.text);
    showText(this.#print, words("printCard"));
    this.#print.onclick = () => printAlone(this.#card, words.lang);
    this.#team.render(team, words);
    if (!ending) return this.#lines.replaceChildren();
    const over = seconds - (plan.seconds ?? seconds);
    const figures = [
      [words("time"), duration(seconds)],
      [words("overtime"), over > 0 && duration(over)],
      [words("presses"), `${presses}`],
      [words("hintsUsed"), `${hints}`],
    ].filter((figure) => figure.every(Boolean));
    this.#lines.replaceChildren(
      make("h3", {}, words("finished")),
      make("p", { dir: "auto" }, plan.title),
      make("p", { class: "team", dir: "auto" }, team),
      make(
        "dl",
        {},
        ...figures.map(([name, value]) =>
          make("div", {}, make("dt", {}, `${name}`), " ", make("dd", {}, `${value}`), " "),
        ),
      ),
    );
  }
}
