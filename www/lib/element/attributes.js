import { toJson } from "../engine/load.js";

/** @import { Reflection } from "../reflect.js" */

/** @type {Reflection} */
const flag = {
  read: (text) => text !== null && !/^(false|0)$/i.test(text),
  write: (value) => (value === true ? "" : value),
};

/** A name, or rows joined by slashes. @type {(usual: string) => Reflection} */
const nameOrRows = (usual) => ({
  read: (text) => text || usual,
  write: (value) => (Array.isArray(value) ? value.map((row) => [row].flat().join("")).join("/") : value),
});

/** @type {Reflection} */
const json = {
  read(text) {
    try {
      return JSON.parse(text || "null");
    } catch {
      // It is then refused, with its cause.
      return text;
    }
  },
  write: (value) => (typeof value === "object" ? toJson(value) : value),
};

/** The properties that reflect an attribute. `typings.d.ts` has their types. @satisfies {Record<string, Reflection>} */
export const ATTRIBUTES = {
  board: { write: (value) => (Array.isArray(value) ? JSON.stringify(value) : value) },
  states: { read: (text) => Number(text || 2) },
  rule: nameOrRows("plus"),
  wrap: flag,
  goal: nameOrRows("off"),
  lock: {},
  challenge: flag,
  theme: {},
  words: json,
  art: json,
  storageKey: {},
  newTeam: flag,
};

/** The puzzle that the attributes describe. A rule with no attribute is left to a board given as JSON. @param {any} element */
export const puzzleFields = (element) =>
  Object.fromEntries(
    ["board", "states", "rule", "wrap", "goal"].map((name) => [
      name,
      element.hasAttribute(name) ? element[name] : null,
    ]),
  );
