import { refusal } from "../engine/errors.js";
import { loadEngine, toJson } from "../engine/load.js";
import { pageLanguage, pageParsed, upgradeProperties } from "../host.js";
import { Saver, storageFull } from "../saver.js";
import { usableWords, wordsFor } from "../words.js";
import { PROPERTIES, puzzleFields, WithAttributes } from "./attributes.js";
import { decorOf } from "./decor.js";
import { Game } from "./game.js";
import { Panel } from "./panel.js";
import { Reporter } from "./reporter.js";

/** @import { Session } from "../../generated/wasm.js" */
/** @import { Engine } from "../engine/load.js" */
/** @import { ParsedPuzzle, Puzzle } from "../types.js" */
/** @import { Status } from "./types.js" */

/** `<lights-out>`: a board to play, or a lock. This class owns its life cycle and its public names. */
export class LightsOutElement extends WithAttributes {
  /** @type {Engine | undefined} */
  #engine;
  /** The last game that started. It outlives a bad attribute, in case that is put right. @type {Game | undefined} */
  #lastGame;
  /** What that game was started from. */
  #source = "";
  /** Why there is no game in play. @type {Error | "loading" | "waiting" | undefined} */
  #obstacle = "loading";
  /** @type {import("./decor.js").Decor} */
  #decor = {};
  #isStale = true;
  /** The last `puzzle` set, for the fields that no attribute holds. It stands until `board` changes. @type {any} */
  #puzzle;
  /** Progress that has been set, and waits for its puzzle. */
  #wantedProgress = "";
  /** Calls made while the engine was loading. @type {(() => void)[]} */
  #earlyCalls = [];
  #reporter = new Reporter(this);
  #saver = new Saver(() => this.#settle(true));
  #languageChanges = new MutationObserver(() => this.#render());
  #panel = new Panel(
    this.attachShadow({ mode: "open" }),
    (action) => this.#play(action),
    (error) => this.#reporter.error(error, this.#shownGame?.status),
  );

  connectedCallback() {
    upgradeProperties(this, PROPERTIES);
    this.#panel.connect();
    this.#saver.connect();
    this.#languageChanges.observe(this.ownerDocument.documentElement, { attributeFilter: ["lang"] });
    this.#render();
    Promise.allSettled([loadEngine(), pageParsed()]).then(([loaded]) => {
      if (loaded.status === "rejected") return this.#fail(loaded.reason);
      this.#engine = loaded.value;
      this.#update();
    });
  }

  disconnectedCallback() {
    this.#panel.disconnect();
    this.#saver.disconnect();
    this.#languageChanges.disconnect();
    this.#lastGame?.wake(false);
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    if (name === "board") this.#puzzle = undefined;
    this.#invalidate();
  }

  /** The puzzle as it starts. @returns {ParsedPuzzle | undefined} */
  get puzzle() {
    return this.#game?.session.start() ?? this.#puzzle;
  }
  /** @param {Puzzle | null | undefined} value */
  set puzzle(value) {
    if (!value && !this.#puzzle) return;
    const copy = JSON.parse(toJson(value));
    if (JSON.stringify(copy) === JSON.stringify(this.#isStale ? undefined : this.puzzle)) {
      this.#invalidate();
      return;
    }
    const puzzle = typeof copy === "object" && !Array.isArray(copy) ? copy : { board: copy };
    const { board, states, rule, wrap, goal } = puzzle ?? {};
    Object.assign(this, { board, states, rule, wrap, goal, lock: puzzle ? null : this.lock });
    this.#puzzle = puzzle ?? undefined;
    this.#invalidate();
  }

  /** The rows as they are now. @returns {string[]} */
  get lights() {
    return [...(this.#game?.status.lights ?? [])];
  }

  get solved() {
    return this.#game?.status.solved ?? false;
  }

  /** The presses, hints used and any forced opening, as an opaque string bound to the puzzle. @returns {string} */
  get progress() {
    return this.#game?.status.progress ?? "";
  }
  /** @param {string | null | undefined} value */
  set progress(value) {
    if (!value) return;
    this.#wantedProgress = `${value}`;
    if (!this.#isStale) this.#update();
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  press(row, col) {
    this.#play((session) => {
      if ([row, col].every((at) => at === (at & 0xffff))) return session.press(row, col);
      throw refusal("not-a-cell", "a row and column must be whole numbers on the board");
    });
  }

  undo() {
    this.#play((session) => session.undo());
  }

  /** Back to the start, and locked again. Hints stay used. */
  reset() {
    this.#play((session) => session.reset());
  }

  /** As if nobody had played: locked, with no presses and every hint back. */
  newGame() {
    this.#play((session) => session.newGame());
  }

  /** Marks one press of a shortest solution, if a hint is left. */
  hint() {
    this.#play((session) => session.hint());
  }

  /** Forces open a lock that was sealed with `allowOpen`. */
  open() {
    this.#play((session) => session.open());
  }

  /** The game in play, with any change of attributes applied. */
  get #game() {
    if (this.#isStale) this.#update();
    return this.#shownGame;
  }

  get #shownGame() {
    return this.#obstacle ? undefined : this.#lastGame;
  }

  /** Frameworks set attributes one at a time, and the half-way states may not be valid puzzles. */
  #invalidate() {
    this.#isStale = true;
    queueMicrotask(() => this.#isStale && this.#update());
  }

  #update() {
    if (!this.#engine) return;
    this.#isStale = false;
    const earlyCalls = this.#earlyCalls.splice(0);
    const isNew = this.#start(this.#engine);
    if (this.#lastGame) this.#saver.attach(this.storageKey ?? "", this.#lastGame);
    const game = this.#shownGame;
    if (!game) return;
    if (this.challenge !== game.status.challenge) game.act((session) => session.challenge(this.challenge));
    game.wake(this.isConnected);
    this.#restoreWanted(game);
    if (isNew) {
      this.#render();
      this.#reporter.ready(game.status);
    }
    this.#settle(true);
    for (const call of earlyCalls) call();
  }

  /** Starts the game that the attributes describe, unless it is in play. Returns whether it did. @param {Engine} engine */
  #start(engine) {
    const { lock } = this;
    const hasBoard = this.board !== null || !!this.#puzzle;
    // A script may be about to supply one.
    if (!hasBoard && lock === null) return this.#fail("waiting");
    try {
      const game = this.#gameFor(engine, lock || (hasBoard ? undefined : ""));
      if (game !== this.#lastGame) {
        this.#lastGame?.free();
        this.#reporter.startGame();
        [this.#lastGame, this.#obstacle] = [game, "loading"];
      }
      this.#decor = decorOf(this, game);
    } catch (error) {
      return this.#fail(/** @type {Error} */ (error));
    }
    const isNew = !!this.#obstacle;
    this.#obstacle = undefined;
    return isNew;
  }

  /**
   * The last game if it has the same lock or puzzle, or else a new one.
   * @param {Engine} engine
   * @param {string | undefined} code Undefined in free play.
   */
  #gameFor(engine, code) {
    if (this.#lastGame && code === this.#source) return this.#lastGame;
    const session =
      code === undefined
        ? engine.Session.play(toJson({ ...this.#puzzle, ...puzzleFields(this) }))
        : engine.Session.lock(code);
    const source = code ?? toJson(session.start());
    if (this.#lastGame && source === this.#source) {
      session.free();
      return this.#lastGame;
    }
    this.#source = source;
    return new Game(engine, session, () => this.#settle(false));
  }

  /** @param {Game} game */
  #restoreWanted(game) {
    const wanted = this.#wantedProgress;
    try {
      if (wanted) game.act((session) => session.restore(wanted));
      this.#wantedProgress = "";
    } catch (error) {
      // Its puzzle may be set later in the same tick.
      queueMicrotask(() => {
        if (!this.#game || this.#wantedProgress !== wanted) return;
        this.#wantedProgress = "";
        this.#reporter.error(error, this.#game.status);
      });
    }
  }

  /** @param {Error | "waiting"} obstacle */
  #fail(obstacle) {
    const isNews = obstacle !== "waiting" && `${obstacle}` !== `${this.#obstacle}`;
    this.#obstacle = obstacle;
    this.#lastGame?.wake(false);
    this.#render();
    if (isNews) this.#reporter.error(obstacle);
    return false;
  }

  /** Applies an action to the game, now or once it has loaded. @param {(session: Session) => Status} action */
  #play(action) {
    const game = this.#game;
    // After a failure there is no game to wait for, and a later one is not the one that was meant.
    if (this.#obstacle === "loading") this.#earlyCalls.push(() => this.#play(action));
    if (!game) return;
    try {
      game.act(action);
    } catch (error) {
      this.#reporter.error(error, game.status);
      return;
    }
    this.#settle(false);
  }

  /** Every change is stored, shown and told. @param {boolean} isRestored */
  #settle(isRestored) {
    const game = this.#shownGame;
    if (!game) return;
    const isSaved = this.#saver.save();
    this.#render();
    this.#reporter.change(game, isRestored);
    if (!isSaved) this.#reporter.error(storageFull(), this.#shownGame?.status);
  }

  #render() {
    const game = this.#shownGame;
    const own = game ? this.#decor.words : usableWords(toJson(this.words));
    const words = wordsFor(this.lang || game?.lock?.lang || pageLanguage(this), own);
    const theme = this.theme || game?.lock?.theme || "lockbox";
    this.#panel.render({
      words,
      theme,
      art: this.#decor.art,
      game,
      obstacle: this.#obstacle,
      isUnsaved: this.#saver.isFull,
    });
  }
}
