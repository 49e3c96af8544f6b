import { detailOf } from "../engine/errors.js";
import { Base, emitter, pageLanguage, pageParsed, upgradeProperties } from "../host.js";
import { Saver, storageFull } from "../saver.js";
import { wordsFor } from "../words.js";
import { Panel } from "./panel.js";
import { loadRoomEngine, Visit } from "./visit.js";

/** `<lights-out-room>`. This class owns its life cycle and its public names. */
export class RoomElement extends Base {
  static observedAttributes = ["room", "storage-key", "lang"];

  /** @type {Awaited<ReturnType<typeof loadRoomEngine>> | undefined} */
  #engine;
  /** @type {Visit | undefined} */
  #visit;
  /** Why there is no visit. @type {Error | "loading" | undefined} */
  #obstacle = "loading";
  #isStale = true;
  #hasNewCode = true;
  /** Calls made while the engine was loading. @type {(() => void)[]} */
  #earlyCalls = [];
  /** What the host has heard. */
  #told = { revision: 0, finished: false };
  #emit = emitter(this);
  #saver = new Saver(() => this.#settle(true));
  #languageChanges = new MutationObserver(() => this.#render());
  #panel = new Panel(
    this.attachShadow({ mode: "open" }),
    (action) => this.#play(action),
    (error) => this.#report(error),
  );

  connectedCallback() {
    upgradeProperties(this, ["room", "storageKey", "progress"]);
    this.#panel.connect();
    this.#saver.connect();
    this.#languageChanges.observe(this.ownerDocument.documentElement, { attributeFilter: ["lang"] });
    this.#render();
    Promise.allSettled([loadRoomEngine(), pageParsed()]).then(([loaded]) => {
      if (loaded.status === "rejected") return this.#fail(loaded.reason);
      this.#engine = loaded.value;
      this.#update();
    });
  }

  disconnectedCallback() {
    this.#panel.disconnect();
    this.#saver.disconnect();
    this.#languageChanges.disconnect();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    this.#hasNewCode ||= name === "room";
    this.#isStale = true;
    // Frameworks set attributes one at a time, and a room must not be saved under the last one's key.
    queueMicrotask(() => this.#isStale && this.#update());
  }

  /** The room code. @returns {string | null} */
  get room() {
    return this.getAttribute("room");
  }
  /** @param {string | null | undefined} value */
  set room(value) {
    this.#reflect("room", value);
  }

  /** @returns {string | null} */
  get storageKey() {
    return this.getAttribute("storage-key");
  }
  /** @param {string | null | undefined} value */
  set storageKey(value) {
    this.#reflect("storage-key", value);
  }

  /** The clock, the team's name and every lock's game, as an opaque string of at most 4,096 characters. @returns {string} */
  get progress() {
    return this.#current?.status.progress ?? "";
  }
  /** @param {string | null | undefined} value */
  set progress(value) {
    if (value) this.#play((session) => session.restore(`${value}`), true);
  }

  get finished() {
    return !!this.#current?.status.ending;
  }

  /** As if nobody had played: back at the intro, with every lock shut. */
  newGame() {
    this.#play((session) => session.newGame());
  }

  /** Forces open a lock that was sealed with `allowOpen`. @param {string} id */
  open(id) {
    this.#play((session) => session.open(`${id}`));
  }

  /** @type {(name: string, value: string | null | undefined) => void} */
  #reflect(name, value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  /** The visit, with any change of attributes applied. */
  get #current() {
    if (this.#isStale) this.#update();
    return this.#visit;
  }

  #update() {
    if (!this.#engine) return;
    const isNew = this.#hasNewCode;
    this.#isStale = this.#hasNewCode = false;
    if (isNew) this.#enter(this.#engine);
    if (!this.#visit) return;
    this.#saver.attach(this.storageKey ?? "", this.#visit);
    if (isNew) {
      this.#render();
      this.#emit({ ready: { progress: this.#visit.status.progress } });
    }
    this.#settle(true);
    for (const call of this.#earlyCalls.splice(0)) call();
  }

  /** @param {Awaited<ReturnType<typeof loadRoomEngine>>} engine */
  #enter(engine) {
    this.#saver.detach();
    this.#visit?.session.free();
    [this.#visit, this.#obstacle, this.#told] = [undefined, "loading", { revision: 0, finished: false }];
    // A script may be about to supply one.
    if (this.room === null) return this.#render();
    try {
      [this.#visit, this.#obstacle] = [new Visit(new engine.Room(this.room)), undefined];
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** @param {Error} error */
  #fail(error) {
    [this.#obstacle, this.#earlyCalls] = [error, []];
    this.#render();
    this.#report(error);
  }

  /** @param {unknown} error */
  #report(error) {
    const progress = this.#visit?.status.progress;
    this.#emit({ error: { ...(progress && { progress }), ...detailOf(/** @type {Error} */ (error)) } });
  }

  /**
   * Applies an action now, or once the room has loaded.
   * @param {Parameters<Visit["act"]>[0]} action
   * @param {boolean} [isRestore]
   */
  #play(action, isRestore = false) {
    const visit = this.#current;
    if (this.#obstacle === "loading") this.#earlyCalls.push(() => this.#play(action, isRestore));
    if (!visit) return;
    try {
      visit.act(action);
    } catch (error) {
      this.#report(error);
      return;
    }
    if (visit.status.revision !== this.#told.revision) this.#settle(isRestore);
  }

  /** Every change is stored, shown and told. @param {boolean} restored */
  #settle(restored) {
    const visit = this.#visit;
    if (!visit) return;
    const { revision, ending, presses, hints, progress } = visit.status;
    const [isSaved, told] = [this.#saver.save(), this.#told];
    this.#told = { revision, finished: !!ending };
    const finished = ending &&
      !told.finished && { seconds: visit.seconds, presses, hints, code: ending.code, restored };
    this.#render();
    if (revision !== told.revision)
      this.#emit({ "room-change": { open: visit.openIds, progress }, ...(finished && { "room-finished": finished }) });
    if (!isSaved) this.#report(storageFull());
  }

  #render() {
    const visit = this.#visit;
    const words = wordsFor(this.lang || visit?.plan.lang || pageLanguage(this), visit?.words);
    this.#panel.render({ words, visit, obstacle: this.#obstacle, isUnsaved: this.#saver.isFull });
  }
}
