import { computed, signal } from "@preact/signals-core";
import { inherited } from "../../lib/room/inherited.js";
import { onLanguage, pageWords } from "../shared/language.js";
import { until } from "../shared/signals.js";
import { calm } from "./calm.js";
import { indexOf } from "./model/draft.js";
import { edited, noting } from "./model/state.js";

/** @import { Edit, State } from "./model/state.js" */

/** The owner of the designer's state. Views read what it shows, and send it what has happened. */
export class Store {
  #state;
  /** How many boards and pictures are on their way into the draft. */
  #underWay = signal(0);
  isWorking = computed(() => this.#underWay.value > 0);
  #words = signal(pageWords());
  words = computed(() => this.#words.value);

  /** @param {State} state */
  constructor(state) {
    this.#state = signal(state);
    /** These two are for work on the draft. Views read the rest, which hold still during a click. */
    this.latest = computed(() => this.#state.value);
    this.latestDraft = computed(() => this.#state.value.history.present);
    this.shown = calm(this.#state);
    this.draft = computed(() => this.shown.value.history.present);
    this.chosen = computed(() => this.shown.value.chosen);
    this.index = computed(() => indexOf(this.draft.value, this.chosen.value));
    this.entry = computed(() => this.draft.value.locks[this.index.value]);
    /** Nothing while a question is in hand. */
    this.lock = computed(() => this.entry.value.lock);
    this.puzzle = computed(() => this.lock.value?.puzzle);
    /** The lock's theme, language and words in its room. */
    this.look = computed(() => inherited(this.lock.value ?? {}, this.draft.value));
    onLanguage(() => {
      this.#words.value = pageWords();
    });
  }

  /** @param {(state: State) => State} change */
  send(change) {
    this.#state.value = change(this.#state.peek());
  }

  /** @param {Edit} edit @param {Parameters<typeof edited>[2]} [options] */
  edit(edit, options) {
    this.send((state) => edited(state, edit, options));
  }

  /** @param {import("../shared/language.js").Phrase} [note] */
  tell(note) {
    this.send((state) => noting(state, note));
  }

  /** @param {() => Promise<unknown>} work Work that ends in an edit. */
  async track(work) {
    this.#underWay.value++;
    await work().finally(() => this.#underWay.value--);
  }

  /** What leaves the designer, or could take a lock from under such work, waits for it. */
  workDone() {
    return until(() => !this.isWorking.value);
  }
}
