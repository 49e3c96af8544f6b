const MOST_STEPS = 200;

/**
 * Undo and redo over whole values.
 * @template Value
 */
export class History {
  /** @type {Value[]} */
  #past = [];
  /** @type {Value[]} */
  #future = [];
  /** @type {unknown} */
  #group;

  /** @param {Value} value */
  constructor(value) {
    this.value = value;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Value} value
   * @param {unknown} [group] Changes in a row with one group, such as typing in one field, undo together.
   */
  set(value, group) {
    if (JSON.stringify(value) === JSON.stringify(this.value)) return;
    if (group === undefined || group !== this.#group) this.#past = [...this.#past.slice(1 - MOST_STEPS), this.value];
    [this.value, this.#group, this.#future] = [value, group, []];
  }

  /** Completes the last change, so that the two undo together. @param {Value} value */
  amend(value) {
    this.value = value;
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Value[]} from
   * @param {Value[]} to
   */
  #move(from, to) {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.value);
    [this.value, this.#group] = [value, undefined];
  }
}
