import { refusal } from "../engine/errors.js";
import { toJson } from "../engine/load.js";
import { onlyPlaysLocks } from "../engine/shared.js";
import { pageLoaded } from "../host.js";
import { LifeCycle } from "../life-cycle.js";
import { reflecting } from "../reflect.js";
import { usableWords } from "../words.js";
import { ATTRIBUTES, puzzleFields } from "./attributes.js";
import { decorOf } from "./decor.js";
import { changeEvents } from "./events.js";
import { Game } from "./game.js";
import { Panel } from "./panel.js";

/** @import { ParsedPuzzle, Puzzle } from "../types.js" */

/** @type {import("../reflect.js").Reflecting<import("./typings.js").Attributes>} */
const WithAttributes = reflecting(ATTRIBUTES);

/** `<lights-out>`, a board to play or a lock: its public names, and what is particular to it in the life cycle. */
export class LightsOutElement extends WithAttributes {
  /** @type {import("./decor.js").Decor} */
  #decor = {};
  /** The last `puzzle` set, for the fields that no attribute holds. It stands until `board` changes. @type {any} */
  #puzzle;
  /** @type {LifeCycle<Game>} */
  #life = new LifeCycle(this, {
    properties: [...Object.keys(ATTRIBUTES), "puzzle", "progress"],
    source: () => (this.#isFreePlay ? toJson({ ...this.#puzzle, ...puzzleFields(this) }) : this.lock),
    patience: () => this.#isFreePlay && onlyPlaysLocks() && pageLoaded(),
    start: (engine, source, last) => this.#start(engine, source, last),
    adjust: (game) => {
      this.#decor = decorOf(this, game);
      if (this.challenge !== game.status.challenge) game.act((session) => session.challenge(this.challenge));
    },
    wording: (game) => ({
      lang: game?.lock?.lang,
      words: game ? { ...game.status.secret?.words, ...this.#decor.words } : usableWords(toJson(this.words)),
    }),
    render: (state) =>
      this.#panel.render({
        ...state,
        // Until a lock has been read its theme is not known, and the wrong one would flash.
        theme: this.theme || state.game?.lock?.theme || (typeof state.obstacle === "string" ? "bare" : "lockbox"),
        art: this.#decor.art,
        offersNewTeam: this.newTeam,
      }),
    events: changeEvents,
  });
  #panel = new Panel(
    this.attachShadow({ mode: "open" }),
    (action) => this.#life.play(action),
    (error) => this.#life.report(error),
  );

  connectedCallback() {
    this.#panel.connect();
    this.#life.connect();
  }

  disconnectedCallback() {
    this.#panel.disconnect();
    this.#life.disconnect();
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    if (name === "board") this.#puzzle = undefined;
    this.#life.invalidate();
  }

  /** The puzzle as it starts. @returns {ParsedPuzzle | undefined} */
  get puzzle() {
    return this.#life.game?.session.start() ?? this.#puzzle;
  }
  /** @param {Puzzle | null | undefined} value */
  set puzzle(value) {
    if (!value && !this.#puzzle) return;
    const copy = JSON.parse(toJson(value));
    if (JSON.stringify(copy) === JSON.stringify(this.#life.isStale ? undefined : this.puzzle)) {
      this.#life.invalidate();
      return;
    }
    const puzzle = typeof copy === "object" && !Array.isArray(copy) ? copy : { board: copy };
    const { board, states, rule, wrap, goal } = puzzle ?? {};
    Object.assign(this, { board, states, rule, wrap, goal, lock: puzzle ? null : this.lock });
    this.#puzzle = puzzle ?? undefined;
    this.#life.invalidate();
  }

  /** The rows as they are now. @returns {string[]} */
  get lights() {
    return [...(this.#life.game?.status.lights ?? [])];
  }

  get solved() {
    return this.#life.game?.status.solved ?? false;
  }

  /** The presses, hints used and any forced opening, as an opaque string bound to the puzzle. @returns {string} */
  get progress() {
    return this.#life.game?.status.progress ?? "";
  }
  /** @param {string | null | undefined} value */
  set progress(value) {
    this.#life.restore(value);
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  press(row, col) {
    this.#life.play((session) => {
      if ([row, col].every((at) => at === (at & 0xffff))) return session.press(row, col);
      throw refusal("not-a-cell", "a row and column must be whole numbers on the board");
    });
  }

  undo() {
    this.#life.play((session) => session.undo());
  }

  /** Back to the start, and locked again. Hints stay used. */
  reset() {
    this.#life.play((session) => session.reset());
  }

  /** As if nobody had played: locked, with no presses and every hint back. */
  newGame() {
    this.#life.play((session) => session.newGame());
  }

  /** Marks one press of a shortest solution, if a hint is left. */
  hint() {
    this.#life.play((session) => session.hint());
  }

  /** Forces open a lock that was sealed with `allowOpen`. */
  open() {
    this.#life.play((session) => session.open());
  }

  get #isFreePlay() {
    return !this.lock && (this.board !== null || !!this.#puzzle);
  }

  /** @type {import("../life-cycle.js").Kind<Game>["start"]} */
  #start(engine, source, last) {
    if (this.#isFreePlay && !engine.Session.play)
      throw refusal(
        "locks-only",
        "lights-out-lock.js plays only locks; a board needs lights-out.js, of the same release",
      );
    const session = this.#isFreePlay ? engine.Session.play(source) : engine.Session.lock(source);
    // One puzzle can be written in many ways.
    if (this.#isFreePlay && last && !last.lock && toJson(session.start()) === toJson(last.puzzle)) {
      session.free();
      return last;
    }
    return new Game(engine, session, () => this.#life.settle(false));
  }
}
