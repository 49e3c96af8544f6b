import { detailOf } from "./engine/errors.js";
import { ENGINE_OFFERED, loadBestEngine } from "./engine/shared.js";
import { emitter, pageLanguage, pageParsed, upgradeProperties } from "./host.js";
import { Saver, storageFull } from "./saver.js";
import { wordsFor } from "./words.js";

/** @import { Engine } from "./engine/load.js" */

/**
 * A lock's game or a room's. Only one that is awake may work in the background.
 * @typedef {import("./saver.js").Game & {
 *   session: { restore(progress: string): unknown },
 *   isOver: boolean,
 *   free(): void,
 *   wake?(isAwake: boolean): void,
 * }} Playable
 */

/** Why there is no game in play. @typedef {Error | "loading" | "waiting"} Obstacle */

/**
 * What a panel is given to show.
 * @template Game
 * @typedef {{ words: import("./words.js").Words, game?: Game, obstacle?: Obstacle, isUnsaved: boolean, isRestored?: boolean }} State
 */

/**
 * All that is particular to one element.
 * @template Game
 * @typedef {object} Kind
 * @property {string[]} properties In the order in which those that were set early are applied.
 * @property {() => string | null} source The code or puzzle that the attributes give, if any.
 * @property {() => unknown} [patience] A promise of anything else to wait for, before the first game.
 * @property {(engine: Engine, source: string, last?: Game) => Game} start It may keep the last game, or throw.
 * @property {(game: Game) => void} [adjust] Applies the attributes that start no new game. It may throw.
 * @property {(game?: Game) => { lang?: string, words?: Record<string, string> }} wording The author's.
 * @property {(state: State<Game>) => void} render
 * @property {(game: Game, hasEnded: boolean, restored: boolean) => Record<string, object>} events Of a change, by name.
 */

/**
 * Takes an element from its attributes to a game in play, and stores, shows and tells each change of that game.
 * @template {Playable} Game
 */
export class LifeCycle {
  /** Whether the attributes have changed since they were applied. */
  isStale = true;
  #element;
  #kind;
  #emit;
  /** @type {Engine | undefined} */
  #engine;
  /** The last game that started. It outlives a bad attribute, in case that is put right. @type {Game | undefined} */
  #lastGame;
  /** What that game was started from. @type {string | undefined} */
  #source;
  /** @type {Obstacle | undefined} */
  #obstacle = "loading";
  /** What the obstacle was met in. @type {string | null} */
  #failedSource = null;
  /** Progress that has been set, and waits for its game. */
  #wantedProgress = "";
  /** Calls that wait for the first game. @type {(() => void)[]} */
  #earlyCalls = [];
  /** What the host has heard of the game. */
  #told = { revision: 0, isOver: false };
  #saver = new Saver(() => this.settle(true));
  #languageChanges = new MutationObserver(() => this.#render());

  /**
   * @param {HTMLElement} element
   * @param {Kind<Game>} kind
   */
  constructor(element, kind) {
    this.#element = element;
    this.#kind = kind;
    this.#emit = emitter(element);
  }

  connect() {
    upgradeProperties(this.#element, this.#kind.properties);
    this.#saver.connect();
    this.#languageChanges.observe(this.#element.ownerDocument.documentElement, { attributeFilter: ["lang"] });
    this.#render();
    addEventListener(ENGINE_OFFERED, this.#load);
    this.#load();
  }

  #load = () => {
    const loading = loadBestEngine();
    Promise.allSettled([loading, pageParsed(), this.#kind.patience?.()]).then(([loaded]) => {
      // A better engine has come meanwhile, and has called this again.
      if (loading !== loadBestEngine()) return;
      if (loaded.status === "rejected") return this.#stop(loaded.reason, null);
      this.#engine = loaded.value;
      this.#update();
    });
  };

  disconnect() {
    removeEventListener(ENGINE_OFFERED, this.#load);
    this.#saver.disconnect();
    this.#languageChanges.disconnect();
    this.#lastGame?.wake?.(false);
  }

  /**
   * Frameworks set attributes one at a time. A half-way state may be no valid puzzle, or have the last game's storage
   * key, so they are applied once the script has run, or when it asks for the game.
   */
  invalidate() {
    this.isStale = true;
    queueMicrotask(() => this.isStale && this.#update());
  }

  /** The game in play, with any change of attributes applied. */
  get game() {
    if (this.isStale && this.#engine) this.#update();
    return this.#shownGame;
  }

  get #shownGame() {
    return this.#obstacle ? undefined : this.#lastGame;
  }

  /** Applies an action to the game, now or once the first has started. @param {(session: Game["session"]) => unknown} action */
  play(action) {
    const { game } = this;
    if (!game) {
      // After an error, or once a game has been taken away, the next is not the one that was meant.
      if (!this.#lastGame && typeof this.#obstacle === "string") this.#earlyCalls.push(() => this.play(action));
      return;
    }
    const { revision } = game.status;
    try {
      game.act(action);
    } catch (error) {
      this.report(error);
      return;
    }
    // If this changed nothing, then whatever is still to be told was restored.
    this.settle(game.status.revision === revision);
  }

  /**
   * Applies an action that no player asked for. A page that has slept must not save its old game over a newer one.
   * @param {(session: Game["session"]) => unknown} action
   */
  playUnasked(action) {
    if (!this.game) return;
    this.#saver.catchUp();
    this.play(action);
  }

  /** @param {string | null | undefined} progress */
  restore(progress) {
    if (!progress) return;
    if (this.#earlyCalls.length > 0) {
      this.#earlyCalls.push(() => this.restore(progress));
      return;
    }
    this.#wantedProgress = `${progress}`;
    if (!this.isStale) this.#update();
  }

  /** Stores, shows and tells any change of the game. @param {boolean} isRestored */
  settle(isRestored) {
    if (!this.#shownGame) return;
    const isSaved = this.#saver.save();
    this.#render(isRestored);
    this.#tell(isRestored);
    if (!isSaved) this.report(storageFull());
  }

  /** Tells the host of an error. @param {unknown} error */
  report(error) {
    const progress = this.#shownGame?.status.progress;
    this.#emit({ error: { ...(progress && { progress }), ...detailOf(/** @type {Error} */ (error)) } });
  }

  #update() {
    if (!this.#engine) return this.#render();
    this.isStale = false;
    const [before, source] = [this.#shownGame, this.#kind.source()];
    // A script may be about to supply one.
    if (source === null) return this.#stop("waiting", source);
    let game;
    try {
      game = this.#gameFor(this.#engine, source);
      this.#kind.adjust?.(game);
    } catch (error) {
      return this.#stop(/** @type {Error} */ (error), source);
    }
    this.#obstacle = undefined;
    const earlyCalls = this.#earlyCalls.splice(0);
    this.#useStorageKey();
    game.wake?.(this.#element.isConnected);
    this.#restoreWanted(game);
    if (game !== before) {
      this.#render();
      this.#emit({ ready: { progress: game.status.progress } });
    }
    this.settle(true);
    for (const call of earlyCalls) call();
  }

  /** @type {(engine: Engine, source: string) => Game} */
  #gameFor(engine, source) {
    const last = this.#lastGame;
    const game = last && source === this.#source ? last : this.#kind.start(engine, source, last);
    if (game !== last) {
      last?.free();
      this.#told = { revision: 0, isOver: false };
    }
    [this.#lastGame, this.#source] = [game, source];
    return game;
  }

  /** @type {(obstacle: Error | "waiting", source: string | null) => void} */
  #stop(obstacle, source) {
    const isRepeat = source === this.#failedSource && `${obstacle}` === `${this.#obstacle}`;
    [this.#obstacle, this.#failedSource] = [obstacle, source];
    if (obstacle !== "waiting") this.#earlyCalls = [];
    this.#useStorageKey();
    this.#lastGame?.wake?.(false);
    this.#render();
    if (obstacle !== "waiting" && !isRepeat) this.report(obstacle);
  }

  #useStorageKey() {
    if (this.#lastGame) this.#saver.attach(this.#element.getAttribute("storage-key") ?? "", this.#lastGame);
  }

  /** @param {Game} game */
  #restoreWanted(game) {
    const wanted = this.#wantedProgress;
    try {
      if (wanted) game.act((session) => session.restore(wanted));
      this.#wantedProgress = "";
    } catch (error) {
      // Its own game may be set later in the same tick.
      queueMicrotask(() => {
        if (!this.game || this.#wantedProgress !== wanted) return;
        this.#wantedProgress = "";
        this.report(error);
      });
    }
  }

  /** @param {boolean} isRestored */
  #tell(isRestored) {
    const [game, told] = [this.#shownGame, this.#told];
    if (!game || game.status.revision === told.revision) return;
    this.#told = { revision: game.status.revision, isOver: game.isOver };
    this.#emit(this.#kind.events(game, game.isOver && !told.isOver, isRestored));
  }

  /** @param {boolean} [isRestored] Whether any change since the last time was made elsewhere, or earlier. */
  #render(isRestored = true) {
    const game = this.#shownGame;
    const own = this.#kind.wording(game);
    const words = wordsFor(this.#element.lang || own.lang || pageLanguage(this.#element), own.words);
    this.#kind.render({ words, game, obstacle: this.#obstacle, isUnsaved: this.#saver.isFailing, isRestored });
  }
}
