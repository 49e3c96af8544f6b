import { BoardView } from "../../../lib/board/view.js";
import { make } from "../../../lib/dom.js";
import { adoptPlateStyles } from "../../../lib/element/plate.js";
import { toJson } from "../../../lib/engine/load.js";
import { enlarge, isLarge } from "../../editor/enlarging.js";
import { onLanguage, pageWords } from "../../shared/language.js";

/** @import { Key } from "../../../generated/texts.js" */
/** @import { Cell, ParsedPuzzle } from "../../../lib/types.js" */

/**
 * @typedef {object} Role
 * @property {Partial<Record<Key, Key>>} texts Stand in for the view's own, for a screen reader.
 * @property {boolean} previews Whether a click is a press, whose reach is then outlined.
 * @property {(cell: Cell) => void} onActivate
 */

/** A board of the panel's own, with rings of any meaning. */
export class SmallBoard {
  #engine;
  #role;
  #view;
  #window = make("div");
  /** @type {{ puzzle: ParsedPuzzle, rings: string[] } | undefined} */
  #shown;

  /**
   * @param {import("../../../lib/engine/load.js").Engine} engine
   * @param {HTMLElement} host
   * @param {Role} role
   */
  constructor(engine, host, role) {
    this.#engine = engine;
    this.#role = role;
    this.#view = new BoardView(role.onActivate);
    const root = host.attachShadow({ mode: "open" });
    this.#window.append(this.#view.element);
    root.append(make("div", { class: "plate" }, make("div", { class: "game" }, this.#window)));
    adoptPlateStyles(root);
    this.#view.connect();
    onLanguage(() => this.#shown && this.show(this.#shown.puzzle, this.#shown.rings));
  }

  /** @param {ParsedPuzzle} puzzle @param {string[]} rings A digit for each cell. */
  show(puzzle, rings) {
    this.#shown = { puzzle, rings };
    // Small dials and rings are drawn without their numbers, which the reader must add up.
    enlarge(this.#window, this.#view, puzzle, !!puzzle.states && isLarge(puzzle));
    const usual = pageWords();
    /** @type {(key: Key, args?: Record<string, unknown>) => string} */
    const words = (key, args) => usual(this.#role.texts[key] ?? key, args);
    this.#view.show({
      engine: this.#engine,
      fill(stage) {
        stage.showPuzzle(toJson(puzzle));
        stage.mark(rings.join(""));
      },
      words: Object.assign(words, { lang: usual.lang }),
      theme: "lockbox",
      isFinished: !this.#role.previews,
    });
  }
}
