import { computed, signal } from "@preact/signals-core";
import { historyOf, recorded, undone } from "../shared/history.js";
import { posed } from "./model/posed.js";
import { traces } from "./model/traces.js";

/** @import { Result } from "../../lib/types.js" */

/** The owner of the Solve page's state: one problem, under Undo. Views read it, and send it edits. */
export class Store {
  #history;
  #found = signal(/** @type {{ puzzle?: object, result?: Result }} */ ({}));
  #chosen = signal(/** @type {{ puzzle?: object, presses?: string[] }} */ ({}));

  /**
   * @param {import("../../lib/engine/load.js").Engine} engine
   * @param {import("./model/problem.js").Problem} problem
   */
  constructor(engine, problem) {
    this.engine = engine;
    this.#history = signal(historyOf(problem));
    this.problem = computed(() => this.#history.value.present);
    this.canUndo = computed(() => this.#history.value.past.length > 0);
    this.now = computed(() => posed(this.problem.value, engine));
    this.found = computed(() => {
      const [{ puzzle, isAnswerable }, found] = [this.now.value, this.#found.value];
      return isAnswerable && found.puzzle === puzzle ? found.result : undefined;
    });
    this.chosen = computed(() => {
      const { puzzle, presses } = this.#chosen.value;
      return puzzle === this.now.value.puzzle ? presses : undefined;
    });
    this.answer = computed(() => {
      const [found, presses] = [this.found.value, this.chosen.value];
      return presses && found?.status === "proven" ? { ...found, presses } : found;
    });
    this.traces = computed(() => traces(this.problem.value, this.now.value));
  }

  /** @param {import("./model/problem.js").Edit} edit @param {string} [group] Edits in a row with one group undo together. */
  edit(edit, group) {
    this.#history.value = recorded(this.#history.peek(), edit(this.problem.peek(), this.now.peek()), group);
  }

  /** @param {Result} result What the editor's solver has found of the present puzzle. */
  learn(result) {
    this.#found.value = { puzzle: this.now.peek().puzzle, result };
  }

  /** @param {string[]} presses Another shortest solution of the present puzzle, to stand as its answer. */
  choose(presses) {
    this.#chosen.value = { puzzle: this.now.peek().puzzle, presses };
  }

  undo() {
    this.#history.value = undone(this.#history.peek());
  }
}
