import { loadEngine, plainCopy } from "../load.js";
import { recall, store } from "../storage.js";
import { pageLanguage, puzzleFields, upgradeProperties, WithAttributes } from "./attributes.js";
import { INTERNALS } from "./internals.js";
import { Panel } from "./panel.js";
import { Session } from "./session.js";
import { playClick, playUnlock } from "./sound.js";
import { stringsFor } from "./strings.js";

/** @import { Cell, ParsedPuzzle, Puzzle } from "../types.js" */

/** `<lights-out>`: a board to play, or a lock. This class owns its life cycle, methods and events. */
export class LightsOutElement extends WithAttributes {
  /** @type {import("../load.js").Engine | undefined} */
  #engine;
  /** The last game that started. It outlives a bad attribute, in case that is put right. @type {Session | undefined} */
  #session;
  /** @type {string | undefined} */
  #error;
  /** The last `puzzle` set, for the fields that no attribute holds. It stands until `board` changes. @type {any} */
  #puzzle;
  /** Progress that has been set, and waits for its puzzle. */
  #wantedProgress = "";
  /** What the session was started from, and the storage key that it has read. */
  #source = "";
  #readKey = "";
  #isStale = true;
  /** Calls made while the engine was loading. @type {(() => void)[]} */
  #waiting = [];
  #hasSound = false;
  #hitLimit = false;
  #news = "";
  /** @type {import("./internals.js").Editing | undefined} */
  #editing;
  #languageChanges = new MutationObserver(() => this.#render());
  #panel = new Panel(this.attachShadow({ mode: "open" }), (cell) => this.press(...cell), {
    undo: () => this.undo(),
    redo: () => this.#play((session) => session.status.redo && this.#press(session, session.status.redo, true)),
    restart: () => this.reset(),
    hint: () => this.hint(),
    answer: () => this.#play(({ board, status }) => board.showAnswer(!status.showsAnswer)),
    sound: () => {
      this.#hasSound = !this.#hasSound;
      if (this.#hasSound) playClick();
      this.#render();
    },
    search: () => this.#play((session) => (session.elapsed === undefined ? session.search() : session.stop())),
  });

  connectedCallback() {
    upgradeProperties(this);
    this.#panel.connect();
    this.#languageChanges.observe(this.ownerDocument.documentElement, { attributeFilter: ["lang"] });
    this.#render();
    // Scripts further down the page must have their chance to listen, or they would miss a restored opening.
    const parsed = new Promise((resolve) => {
      if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
      else resolve(0);
    });
    Promise.allSettled([loadEngine(), parsed]).then(([loaded]) => {
      if (loaded.status === "rejected") return this.#fail(loaded.reason);
      this.#engine = loaded.value;
      this.#update();
    });
  }

  disconnectedCallback() {
    this.#panel.view.disconnect();
    this.#languageChanges.disconnect();
    this.#session?.dropSearch();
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
    return this.#game?.board.start() ?? this.#puzzle;
  }
  /** @param {Puzzle | null | undefined} value */
  set puzzle(value) {
    if (!value && !this.#puzzle) return;
    const copy = plainCopy(value);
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
      if (![row, col].every((at) => at === (at & 0xffff)))
        throw new Error("a row and column must be whole numbers on the board");
      return this.#press(session, [row, col], false);
    });
  }

  undo() {
    this.#play(({ board }) => board.undo() && this.#tell(this.#strings.text.undone));
  }

  /** Back to the start, and locked again. Hints stay used. */
  reset() {
    this.#play(({ board, status }) => {
      board.reset();
      if (status.count || status.won) this.#tell(this.#strings.text.restarted);
    });
  }

  /** Marks one press of a shortest solution, if a hint is left. */
  hint() {
    this.#play((session) => session.hint());
  }

  /** Forces open a lock that was sealed with `allowOpen`. */
  open() {
    this.#play(({ board }) => board.forceOpen());
  }

  /** The game, with any change of attributes applied. */
  get #game() {
    if (this.#isStale) this.#update();
    return this.#error ? undefined : this.#session;
  }

  get #strings() {
    return stringsFor(this.lang || this.#session?.lock?.[2] || pageLanguage(this));
  }

  /** Frameworks set attributes one at a time, and the half-way states may not be valid puzzles. */
  #invalidate() {
    this.#isStale = true;
    queueMicrotask(() => this.#isStale && this.#update());
  }

  #update() {
    if (!this.#engine) return;
    this.#isStale = false;
    const isNew = this.#start(this.#engine);
    const session = this.#game;
    if (!session) return;
    const wasWon = session.status.won;
    const saves = this.#restore(session, isNew);
    this.#refresh(session);
    if (saves) this.#save(session);
    const { won, progress } = session.status;
    const waiting = this.#waiting.splice(0);
    if (isNew) this.#emit("ready", {});
    // A listener may have changed the game already.
    if (won && !wasWon && progress === this.progress) this.#emit("solved", solvedDetail(session, true));
    for (const call of waiting) call();
  }

  /**
   * Applies stored progress under a new key, then any that has been set. Returns whether the latter was applied.
   * @param {Session} session
   * @param {boolean} isNew
   */
  #restore(session, isNew) {
    const [key, wanted] = [this.storageKey ?? "", this.#wantedProgress];
    if (key && (isNew || key !== this.#readKey)) {
      // A game played under another key is not this key's.
      const hasNoSave = session.restore(recall(key) ?? "");
      if (hasNoSave && this.#readKey && key !== this.#readKey) session.restore(session.freshProgress);
    }
    this.#readKey = key;
    const message = wanted && session.restore(wanted);
    if (!message) this.#wantedProgress = "";
    // Its puzzle may be set later in the same tick.
    else {
      queueMicrotask(() => {
        if (!this.#game || this.#wantedProgress !== wanted) return;
        this.#wantedProgress = "";
        this.#emit("error", { message });
      });
    }
    return !!wanted && !message;
  }

  /**
   * Starts the game that the attributes describe, unless it is the one in play. Returns whether it did.
   * @param {import("../load.js").Engine} engine
   */
  #start(engine) {
    const { board, lock } = this;
    const previous = this.#session;
    if (board === null && lock === null && !this.#puzzle) {
      // No event: a script may be about to supply one.
      this.#fail(new Error(this.#strings.text.empty), false);
      return false;
    }
    try {
      const isLock = !!lock || (board === null && !this.#puzzle);
      const next = isLock
        ? engine.Board.lock(`${lock}`)
        : engine.Board.play({ ...this.#puzzle, ...puzzleFields(this) });
      const source = JSON.stringify(isLock ? lock : next.start());
      const isNew = source !== this.#source;
      const hadFailed = !!this.#error;
      if (isNew) this.#session = new Session(engine, next, () => this.#onSearchNews());
      (isNew ? previous : next)?.free();
      if (isNew) [this.#source, this.#news, this.#hitLimit] = [source, "", false];
      this.#error = undefined;
      return isNew || hadFailed;
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
      return false;
    }
  }

  /** @param {Error} error */
  #fail({ message }, emits = true) {
    const isNews = emits && message !== this.#error;
    this.#waiting = [];
    this.#error = message;
    this.#session?.dropSearch();
    this.#render();
    if (isNews) this.#emit("error", { message });
  }

  /**
   * Applies an action to the game, now or once it has loaded, then saves, shows and reports what it did.
   * @param {(session: Session) => unknown} action May return the detail of a press event.
   */
  #play(action) {
    const session = this.#game;
    if (!session) {
      // After a failure there is no game to wait for, and a later one is not the one that was meant.
      if (!this.#error) this.#waiting.push(() => this.#play(action));
      return;
    }
    const before = session.status;
    let press;
    try {
      this.#hitLimit = false;
      press = action(session);
    } catch (error) {
      this.#emit("error", { message: /** @type {Error} */ (error).message });
      return;
    }
    this.#refresh(session);
    const { won, lights, progress } = session.status;
    const isWin = won && !before.won;
    if (progress !== before.progress) this.#save(session);
    if (isWin || `${lights}` !== `${before.lights}`) this.#panel.view.animate(isWin);
    if (this.#hasSound && (isWin || press)) (isWin ? playUnlock : playClick)();
    // Both details are taken first, since a listener to the press may reset the game.
    const solved = isWin && solvedDetail(session, false);
    if (press && typeof press === "object") this.#emit("press", press);
    if (solved) this.#emit("solved", solved);
  }

  /**
   * @param {Session} session
   * @param {Cell} cell
   * @param {boolean} isRedo
   */
  #press({ board, status }, [row, col], isRedo) {
    const count = board.press(row, col, isRedo);
    if (!count) return;
    /** @type {import("./session.js").Status} */
    const now = board.status();
    const [before, after] = [status, now].map(({ lights }) => [...lights.join("")]);
    const changed = after.filter((state, index) => state !== before[index]).length;
    const { text } = this.#strings;
    this.#hitLimit = now.count < count;
    this.#tell(text.pressed(text.place(row + 1, col + 1), changed, after.filter((state) => +state > 0).length));
    return { row, col, count };
  }

  /** @param {string} news */
  #tell(news) {
    this.#news = news;
  }

  /** @param {Session} session */
  #refresh(session) {
    const solves = !session.lock && this.#editing?.solves !== false;
    if (this.#editing) session.board.showAnswer(solves);
    session.update(solves && this.isConnected);
    this.#render();
  }

  #onSearchNews() {
    if (this.#session?.status.hint) this.#save(this.#session);
    this.#render();
  }

  /** @param {Session} session */
  #save({ status }) {
    if (this.#readKey) store(this.#readKey, status.progress);
  }

  #render() {
    const [engine, editing, session] = [this.#engine, this.#editing, this.#error ? undefined : this.#session];
    const { lang, text } = this.#strings;
    const theme = this.theme || session?.lock?.[1] || "lockbox";
    const hint = session?.status.hint;
    const news = hint ? `${text.hint}: ${text.place(hint[0] + 1, hint[1] + 1)}.` : this.#news;
    this.#panel.render(
      { lang, text, theme, error: this.#error },
      engine &&
        session && { engine, session, text, theme, editing, news, hasSound: this.#hasSound, hitLimit: this.#hitLimit },
    );
    if (session && editing?.solves) editing.onResult(session.status.outcome);
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  #emit(type, fields) {
    const progress = this.#error ? undefined : this.#session?.status.progress;
    const detail = { ...(progress && { progress }), ...fields };
    if (!this.#editing)
      this.dispatchEvent(new CustomEvent(`lights-out-${type}`, { detail, bubbles: true, composed: true }));
  }

  static {
    /** @type {Record<symbol, (this: LightsOutElement, editing?: import("./internals.js").Editing) => import("./internals.js").Internals>} */
    const prototype = /** @type {any} */ (LightsOutElement.prototype);
    prototype[INTERNALS] = function (editing) {
      this.#editing = editing;
      return {
        origin: () => this.#game?.lock?.[3],
        loadEngine,
      };
    };
  }
}

/**
 * @param {Session} session
 * @param {boolean} restored
 * @returns {import("../types.js").SolvedDetail}
 */
function solvedDetail({ status: { count, hintsUsed, secret, forced, progress } }, restored) {
  return { count, hints: hintsUsed, clue: secret?.clue ?? "", code: secret?.code ?? "", forced, restored, progress };
}
