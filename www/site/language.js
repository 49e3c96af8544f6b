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

/** The core's everyday messages. Rarer ones stay in English. @type {[RegExp, string][]} */
const CHINESE_CAUSES = [
  [/^line (\d+): /, "第 $1 行："],
  [/it is already solved.*/, "它一开始就是解开的。"],
  [/it is unsolvable.*/, "它无解，锁永远打不开。"],
  [/(\d+) is below the minimum.* (\d+) presses/, "$1 次不够，至少需要 $2 次。"],
  [/too long: the limit is (\d+) characters/, "最多 $1 个字符。"],
  [/must be a whole number, not negative/, "必须是非负整数。"],
  [/(".*") is not an http.*/, "$1 不是 http、https 或相对链接。"],
  [/(".*") is not an origin.*/, "$1 应当写成 https://example.com 这样，不带路径。"],
  [/it has (\d+) cells?, but (?:the first row|line \d+) has (\d+)/, "有 $1 格，而前面的行有 $2 格。"],
  [/(".*") in cell (\d+) is too high for (\d+) states.*/, "第 $2 格的 $1 超出了 $3 种状态，请在下方调高状态数。"],
  [/(".*") in cell (\d+) is a stray.*/, "第 $2 格的 $1 不是数字。"],
  [/it is unclear whether.*/, "无法判断哪个符号表示亮，请在下方填写。"],
  [/this is a sealed lock.*/, "这是给玩家的密封锁，请打开作者保存的 .json 草稿。"],
];

/**
 * @param {Words} lead
 * @param {string} cause In English, as the core gives it.
 * @returns {Words}
 */
export const because = (lead, cause) => [
  `${lead[0]}: ${cause}.`,
  `${lead[1]}：${CHINESE_CAUSES.reduce((text, [english, chinese]) => text.replace(english, chinese), cause)}`,
];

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
