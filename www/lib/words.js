// Every text that people read comes through here, from the catalogues in www/locales. The element brings its own
// sections, and a page adds those that it needs.

import { freePlay, lock, lockErrors } from "../generated/texts.js";
import { checkObject, refusal } from "./engine/errors.js";
import { nearestLanguage } from "./languages.js";

/** @import { Key } from "../generated/texts.js" */
/** @import { Refusal } from "./engine/errors.js" */

/** @typedef {Record<string, Record<string, string | Record<string, string>>>} Section Texts by language and key. */

/**
 * Gives a text, with `{names}` filled from `args`. Where it has several forms, `args.form` picks one, or else the
 * plural of `args.count` does.
 * @typedef {((key: Key, args?: Record<string, unknown>) => string) & { lang: string }} Words
 */

/** @type {Section} */
const catalogues = {};

/** @param {Section[]} sections */
export function addTexts(...sections) {
  for (const [lang, texts] of sections.flatMap(Object.entries)) catalogues[lang] = { ...catalogues[lang], ...texts };
}

addTexts(lock, freePlay, lockErrors);

/**
 * @param {string} wanted A language tag.
 * @param {Record<string, string>} [own] An author's texts, which win.
 * @returns {Words}
 */
export function wordsFor(wanted, own = {}) {
  const lang = nearestLanguage(wanted);
  /** @type {(key: string, args?: Record<string, unknown>) => string} */
  const words = (key, args = {}) => {
    const entry = /** @type {string | undefined} */ (own[key]) ?? catalogues[lang][key] ?? "";
    const text =
      typeof entry === "string"
        ? entry
        : (entry[`${args.form ?? new Intl.PluralRules(lang).select(Number(args.count))}`] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (whole, name) => {
      const value = Object.keys(args).includes(name) ? args[name] : whole;
      return Array.isArray(value) ? words("cell", { row: value[0] + 1, col: value[1] + 1 }) : `${value}`;
    });
  };
  return Object.assign(words, { lang });
}

/** The keys of the texts that a lock shows or speaks. */
export const LOCK_KEYS = /** @type {Key[]} */ (Object.keys(lock.en));

/** Throws unless these are an author's texts, or nothing. @param {unknown} words @param {string[]} [moreKeys] */
export function checkWords(words, moreKeys = []) {
  checkObject(words, "words");
  const keys = [...moreKeys, ...LOCK_KEYS, ...Object.keys(freePlay.en)];
  for (const [name, text] of Object.entries(words ?? {})) {
    if (!keys.includes(name))
      throw refusal("unknown-field", `unknown key "${name}"; the keys are ${keys.join(", ")}`, "words", { name });
    if (typeof (text ?? "") !== "string") throw refusal("not-a-string", `"${name}" must be text, in quotes`, "words");
  }
}

/** The texts in JSON that has not been checked, as in a lock code, which anyone can make. @param {string} [json] */
export function usableWords(json) {
  const entries = Object.entries((json && JSON.parse(json)) || {});
  return Object.fromEntries(entries.filter(([key, text]) => key in catalogues.en && typeof text === "string"));
}

/**
 * An error's cause, after its field, line and row. One that has no text here keeps its English message.
 * @param {unknown} error
 * @param {Words} words
 */
export function explain(error, words) {
  const { kind = "internal", fault, field, line, row, message } = /** @type {Refusal} */ (error);
  const cause = words(/** @type {Key} */ (kind), { message, ...fault?.[kind] });
  if (!cause) return message;
  const inRow = row ? words("inRow", { row, cause }) : cause;
  const onLine = line ? words("onLine", { line, cause: inRow }) : inRow;
  return (field && words("inField", { form: field, field, cause: onLine })) || onLine;
}
