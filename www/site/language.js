// Each text stands beside its translation: in the HTML as `data-zh`, and in scripts as a pair.

import { make } from "../lib/dom.js";

/** @typedef {[english: string, chinese: string]} Words */

export const isChinese = () => document.documentElement.lang.startsWith("zh");

/** @param {Words} words */
export const translate = (words) => words[isChinese() ? 1 : 0];

/** Shows an element's text, or a text box's example, in the page's language. @param {HTMLElement} element */
export function localise(element) {
  const property = element.matches("input, textarea") ? "placeholder" : "textContent";
  const target = /** @type {HTMLInputElement} */ (element);
  element.dataset.en ??= target[property];
  const text = translate([element.dataset.en, element.dataset.zh ?? ""]);
  if (target[property] !== text) target[property] = text;
}

/**
 * Gives an element words that follow the page's language, or empties it.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {Words} [words]
 */
export function say(element, words = ["", ""]) {
  [element.dataset.en, element.dataset.zh] = words;
  localise(element);
  return element;
}

/**
 * The core's messages are in English, so the Chinese leads into them.
 * @param {Words} lead
 * @param {string} cause
 * @returns {Words}
 */
export const because = (lead, cause) => [`${lead[0]}: ${cause}.`, `${lead[1]}：${cause}`];

/**
 * @param {Words} words
 * @param {() => void} onClick
 */
export function button(words, onClick) {
  const element = say(make("button", { type: "button" }), words);
  element.onclick = onClick;
  return element;
}

/**
 * @param {Words} words
 * @param {HTMLElement} control
 */
export const labelled = (words, control) => make("label", { class: "field" }, say(make("span"), words), control);
