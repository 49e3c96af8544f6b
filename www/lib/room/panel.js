import { styles } from "../../generated/room-styles.js";
import { absorbDoubleTap, make, showText } from "../dom.js";
import { adoptStyles } from "../host.js";
import { NewTeam } from "../new-team.js";
import { explain } from "../words.js";
import { Clock } from "./clock.js";
import { CloseUp } from "./close-up.js";
import { Ending } from "./ending.js";
import { HistoryEntry } from "./history-entry.js";
import { Intro } from "./intro.js";
import { ownHeading } from "./note.js";
import { Notebook } from "./notebook.js";
import { Scene } from "./scene.js";

/** @import { Play, Visit } from "./visit.js" */
/** @typedef {import("../life-cycle.js").State<Visit>} State */

/** The room's shadow DOM, and which lock is being looked at. */
export class Panel {
  #root;
  #title = make("h2", { dir: "auto" });
  #tally = make("p", { class: "tally" });
  #unsaved = make("p", { class: "unsaved", role: "status" });
  #waiting = make("p", { class: "obstacle" });
  #error = make("p", { part: "error", class: "obstacle", role: "alert" });
  #clock;
  #scene;
  #intro;
  #closeUp;
  #ending;
  #notebook;
  #newTeam;
  #stage;
  #body;
  #frame;
  /** @type {State | undefined} */
  #state;
  /** @type {import("./types.js").Status | undefined} */
  #shown;
  /** @type {number | undefined} */
  #looking;
  /** Only where the history is the room's own. A frame shares its host's. @type {HistoryEntry | undefined} */
  #entry;
  #listening = new AbortController();

  /**
   * @param {ShadowRoot} root
   * @param {Play} play
   * @param {() => void} tick
   * @param {(error: Error) => void} onError Called when a picture cannot be loaded.
   */
  constructor(root, play, tick, onError) {
    this.#root = root;
    const onBackdropError = (/** @type {Error} */ error) => {
      this.#draw();
      onError(error);
    };
    this.#clock = new Clock(tick);
    this.#scene = new Scene((index) => this.#lookAt(index), onBackdropError);
    this.#intro = new Intro(play);
    this.#closeUp = new CloseUp(play, () => this.#stepBack(), onError);
    this.#ending = new Ending(play);
    this.#notebook = new Notebook();
    this.#newTeam = new NewTeam(() => play((session) => session.newGame()));
    const over = make("div", { class: "over" }, this.#intro.element, this.#closeUp.element, this.#ending.element);
    over.onclick = ({ target }) => {
      if (target === over && this.#scene.hasBackdrop) this.#stepBack();
    };
    // A warning above the board would move it when it comes.
    this.#stage = make("div", { class: "stage" }, this.#scene.element, over, this.#unsaved);
    const side = make("div", { class: "side" }, this.#notebook.element, this.#newTeam.element);
    this.#body = make(
      "div",
      { hidden: "" },
      make("div", { class: "bar" }, this.#clock.alarm, this.#title, this.#tally, this.#clock.element),
      make("div", { class: "floor" }, this.#stage, side),
    );
    this.#frame = root.appendChild(make("div", { class: "room" }, this.#body, this.#waiting, this.#error));
    this.#frame.addEventListener("click", ({ target }) => {
      // A dialog that has just closed may have lain over the board.
      if (target instanceof Element && target.closest("dialog:not([open])")) absorbDoubleTap(this.#frame);
    });
  }

  connect() {
    adoptStyles(this.#root, styles);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#clock.connect(signal);
    addEventListener("popstate", () => this.#followHistory(), { signal });
  }

  disconnect() {
    this.#listening.abort();
  }

  /** @param {State} state */
  render(state) {
    const { words, game: visit, obstacle, isUnsaved } = state;
    if (visit !== this.#state?.game) this.#enter(visit);
    const [before, hadFocus] = [this.#shown, this.#root.activeElement];
    [this.#state, this.#shown] = [state, visit?.status];
    this.#frame.lang = words.lang;
    this.#body.hidden = !visit;
    showText(this.#waiting, typeof obstacle === "string" && words("loading"));
    showText(
      this.#error,
      typeof obstacle === "object" && words("roomCannotStart", { cause: explain(obstacle, words) }),
    );
    showText(this.#unsaved, isUnsaved && words("notSaved"));
    this.#clock.show(visit, words);
    this.#draw();
    if (!visit || !before) return;
    const { started, ending } = visit.status;
    if (ending && !before.ending) this.#turnToEnding();
    if (hadFocus && (started !== before.started || !this.#root.activeElement?.getClientRects().length)) this.#refocus();
  }

  /**
   * The site's own pages say by a class that they hold the room alone. A reload opens the same close-up again, or
   * the ending once there is one.
   * @param {Visit | undefined} visit
   */
  #enter(visit) {
    const isWholePage = this.#root.host.classList.contains("whole-page");
    this.#frame.classList.toggle("framed", isWholePage && parent !== window);
    if (isWholePage && parent === window) this.#entry ??= new HistoryEntry(history);
    [this.#shown, this.#looking] = [
      undefined,
      visit && !visit.isOver ? this.#entry?.lockIn(visit.plan.key) : undefined,
    ];
  }

  #followHistory() {
    if (!this.#entry) return;
    const index = this.#entry.arrive();
    if (!this.#scene.hasBackdrop || index === this.#looking) return;
    for (const dialog of this.#root.querySelectorAll("dialog")) dialog.close();
    this.#lookAt(index);
  }

  #draw() {
    const { game: visit, words } = this.#state ?? {};
    if (!visit || !words) return this.#closeUp.hide();
    const { plan, status } = visit;
    this.#frame.dataset.theme = plan.theme;
    this.#scene.render(visit, words);
    const { hasBackdrop } = this.#scene;
    if (!status.started) this.#looking = undefined;
    else if (!hasBackdrop && !status.ending) this.#looking ??= status.locks.indexOf("ready");
    const showsEnding = !!status.ending && this.#looking === undefined;
    const isCovered = !status.started || !!status.ending || this.#looking !== undefined;
    this.#body.classList.toggle("started", status.started);
    this.#body.classList.toggle("ended", showsEnding);
    this.#stage.classList.toggle("pictured", hasBackdrop);
    this.#stage.classList.toggle("covered", isCovered);
    this.#scene.element.inert = hasBackdrop && isCovered;
    this.#scene.mark(this.#looking);
    // Without a picture there is nothing to go back to.
    this.#entry?.show(plan.key, hasBackdrop ? this.#looking : undefined);
    showText(this.#title, plan.title);
    showText(this.#tally, words("locksOpen", { open: visit.openIds.length, total: plan.locks.length }));
    this.#intro.render(visit, words);
    this.#ending.render(visit, words, showsEnding);
    this.#notebook.render(visit, words);
    this.#newTeam.render(status.started, words, "newTeamInRoom");
    if (this.#looking === undefined) this.#closeUp.hide();
    else this.#closeUp.show({ visit, words, index: this.#looking, hasBackdrop });
  }

  /** @param {number | undefined} index */
  #lookAt(index) {
    const left = this.#looking;
    this.#looking = index;
    this.#draw();
    this.#refocus(left);
  }

  /** Back to the picture. Without one, on to the next lock. */
  #stepBack() {
    if (this.#looking !== undefined) this.#lookAt(undefined);
  }

  /** The last lock stays until the team chooses the ending. Only a question that gives up nothing leads straight there. */
  #turnToEnding() {
    if (this.#looking === undefined || this.#closeUp.hasBoard) return;
    /** @type {import("./types.js").Note} */
    const note = this.#state?.game?.session.note(this.#looking);
    if (note.clue || note.picture || note.next || ownHeading(note)) return;
    this.#looking = undefined;
    this.#draw();
  }

  /** @param {number} [left] The lock that the team has just stepped back from. */
  #refocus(left) {
    const status = this.#shown;
    if (!status) return;
    absorbDoubleTap(this.#frame);
    if (!status.started) this.#intro.element.focus();
    else if (this.#looking !== undefined) this.#closeUp.focus();
    else if (status.ending) this.#ending.focus();
    else this.#scene.focus(left ?? status.locks.indexOf("ready"));
  }
}
