import { toJson } from "../engine/load.js";
import { Base } from "../host.js";

/** @import { Art, Board } from "../types.js" */

const RULE_ATTRIBUTES = ["states", "rule", "wrap", "goal"];

/** In the order in which those that were set early are applied. */
export const PROPERTIES = [
  "board",
  ...RULE_ATTRIBUTES,
  "lock",
  "challenge",
  "theme",
  "words",
  "art",
  "storageKey",
  "puzzle",
  "progress",
];

/** The element's attributes, each with a property that reflects it. `lang` has one already. */
export class WithAttributes extends Base {
  static observedAttributes = [
    "board",
    ...RULE_ATTRIBUTES,
    "lock",
    "challenge",
    "theme",
    "lang",
    "words",
    "art",
    "storage-key",
  ];

  /** @returns {string | null} */
  get board() {
    return this.getAttribute("board");
  }
  /** @param {Board | null | undefined} value */
  set board(value) {
    this.#reflect("board", Array.isArray(value) ? JSON.stringify(value) : value);
  }

  /** @returns {number} */
  get states() {
    return Number(this.getAttribute("states") || 2);
  }
  /** @param {number | string | null | undefined} value */
  set states(value) {
    this.#reflect("states", value);
  }

  /** @returns {string} */
  get rule() {
    return this.getAttribute("rule") || "plus";
  }
  /** @param {string | string[] | null | undefined} value */
  set rule(value) {
    this.#reflect("rule", value);
  }

  /** @returns {boolean} */
  get wrap() {
    return this.#isOn("wrap");
  }
  /** @param {boolean | string | null | undefined} value */
  set wrap(value) {
    this.#reflect("wrap", value === true ? "" : value);
  }

  /** @returns {string} */
  get goal() {
    return this.getAttribute("goal") || "off";
  }
  /** @param {string | string[] | null | undefined} value */
  set goal(value) {
    this.#reflect("goal", value);
  }

  /** @returns {string | null} */
  get lock() {
    return this.getAttribute("lock");
  }
  /** @param {string | null | undefined} value */
  set lock(value) {
    this.#reflect("lock", value);
  }

  /** @returns {boolean} */
  get challenge() {
    return this.#isOn("challenge");
  }
  /** @param {boolean | string | null | undefined} value */
  set challenge(value) {
    this.#reflect("challenge", value === true ? "" : value);
  }

  /** @returns {string | null} */
  get theme() {
    return this.getAttribute("theme");
  }
  /** @param {string | null | undefined} value */
  set theme(value) {
    this.#reflect("theme", value);
  }

  /** @returns {Record<string, string> | null} */
  get words() {
    return this.#parsed("words");
  }
  /** @param {Record<string, string> | string | null | undefined} value */
  set words(value) {
    this.#reflect("words", value && typeof value === "object" ? toJson(value) : value);
  }

  /** @returns {Art | null} */
  get art() {
    return this.#parsed("art");
  }
  /** @param {Art | string | null | undefined} value */
  set art(value) {
    this.#reflect("art", value && typeof value === "object" ? toJson(value) : value);
  }

  /** @param {string} name */
  #isOn(name) {
    return this.hasAttribute(name) && !/^(false|0)$/i.test(`${this.getAttribute(name)}`);
  }

  /** Text that is not JSON comes back as it is, to be refused with its cause. @param {string} name */
  #parsed(name) {
    const json = this.getAttribute(name);
    try {
      return JSON.parse(json || "null");
    } catch {
      return json;
    }
  }

  /** @returns {string | null} */
  get storageKey() {
    return this.getAttribute("storage-key");
  }
  /** @param {string | null | undefined} value */
  set storageKey(value) {
    this.#reflect("storage-key", value);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #reflect(name, value) {
    if (value === null || value === undefined || value === false) this.removeAttribute(name);
    else
      this.setAttribute(name, Array.isArray(value) ? value.map((row) => [row].flat().join("")).join("/") : `${value}`);
  }
}

/** The puzzle that the attributes describe. A rule with no attribute is left to a board given as JSON. @param {any} element */
export const puzzleFields = (element) =>
  Object.fromEntries(
    ["board", ...RULE_ATTRIBUTES].map((name) => [name, element.hasAttribute(name) ? element[name] : null]),
  );
