import { followStrokes } from "../../lib/board/strokes.js";
import { BoardView } from "../../lib/board/view.js";
import { make } from "../../lib/dom.js";
import { Game } from "../../lib/element/game.js";
import { adoptPlateStyles } from "../../lib/element/plate.js";
import { Readout } from "../../lib/element/readout.js";
import { loadEngine, toJson } from "../../lib/engine/load.js";
import { because, onLanguage, pageWords, say } from "../shared/language.js";
import { enlarge } from "./enlarging.js";

/** @import { Cell, ParsedPuzzle, Result } from "../../lib/types.js" */

/**
 * @typedef {object} Sketch
 * @property {ParsedPuzzle} puzzle
 * @property {"lights" | "goal"} [only] Shown alone, with no answer.
 * @property {boolean} isEnlarged
 * @property {Cell} [selected] The switch whose wires are marked.
 * @property {boolean} searchesLong Whether a long search may begin.
 */

/** The editor's board: a view to paint on, with the solver's answer. */
export class AnswerBoard {
  element = make("div", { class: "answer-board" });
  #view;
  #window = make("div");
  #readout = new Readout();
  #spoken = make("div", { class: "unseen", role: "status" });
  #onResult;
  /** @type {import("../../lib/engine/load.js").Engine | undefined} */
  #engine;
  /** @type {Sketch | undefined} */
  #sketch;
  /** @type {Game | undefined} */
  #game;
  #solving = "";
  /** @type {{ of: string, presses: string[] } | undefined} */
  #chosen;

  /**
   * @param {import("../../lib/board/strokes.js").Brush} brush
   * @param {(result: Result) => void} onResult
   */
  constructor(brush, onResult) {
    this.#onResult = onResult;
    this.#view = new BoardView((cell, isByPointer) => {
      if (isByPointer) return;
      brush.onStroke(cell, true);
      brush.onStrokeEnd();
    });
    followStrokes(this.#view.board, (point) => this.#view.cellAt(point), brush);
    this.#window.append(this.#view.element);
    const foot = make("div", { class: "foot" }, this.#readout.minimum.element, this.#readout.message);
    const root = this.element.attachShadow({ mode: "open" });
    root.append(make("div", { class: "plate" }, make("div", { class: "game" }, this.#window, foot), this.#spoken));
    adoptPlateStyles(root);
    this.#view.connect();
    onLanguage(() => this.#render());
    loadEngine().then(
      (engine) => {
        this.#engine = engine;
        if (this.#sketch) this.show(this.#sketch);
      },
      (error) =>
        this.element.replaceWith(say(make("p", { class: "fault", role: "alert" }), because("cannotStart", error))),
    );
  }

  focus() {
    this.#view.focus();
  }

  /** The next `show` has them. @param {ParsedPuzzle} puzzle @param {string[]} [presses] */
  usePresses(puzzle, presses) {
    this.#chosen = presses && { of: toJson(puzzle), presses };
  }

  /** @param {Sketch} sketch */
  show(sketch) {
    this.#sketch = sketch;
    enlarge(this.#window, this.#view, sketch.puzzle, sketch.isEnlarged);
    // An enlarged board scrolls, so there a finger only taps.
    this.#view.board.style.touchAction = sketch.isEnlarged ? "auto" : "pan-y pinch-zoom";
    const json = toJson(sketch.puzzle);
    if (this.#engine && json !== this.#solving) {
      const game = new Game(this.#engine, this.#engine.Session.play(json), () => this.#render());
      game.act((session) => session.showAnswer(true));
      this.#game?.free();
      [this.#game, this.#solving] = [game, json];
    }
    this.#game?.wake(sketch.searchesLong);
    this.#render();
  }

  #render() {
    const [game, words] = [this.#game, pageWords()];
    if (!game || !this.#sketch) return;
    const { only, selected } = this.#sketch;
    this.#view.show({
      engine: game.engine,
      fill: (stage) => {
        if (only) return stage[only === "goal" ? "showGoal" : "showPuzzle"](this.#solving);
        game.session.showOn(stage);
        if (this.#chosen?.of === this.#solving) stage.mark(this.#chosen.presses.join(""));
      },
      words,
      theme: "lockbox",
      editing: { selected },
    });
    this.#readout.render(only ? undefined : game, words, "minimumOfBoard");
    if (this.#spoken.textContent !== this.#readout.sentence) this.#spoken.textContent = this.#readout.sentence;
    if (game.status.outcome) this.#onResult(game.status.outcome);
  }
}
