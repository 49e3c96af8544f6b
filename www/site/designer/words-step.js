// The author's own words: a field for each text that a lock shows or speaks.

import { lock } from "../../generated/texts.js";
import { make } from "../../lib/dom.js";
import { goalLine, ruleLine } from "../../lib/element/sentences.js";
import { LOCK_KEYS, wordsFor } from "../../lib/words.js";
import { onLanguage, pageWords, phrase, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { drafts, edit, onDraft } from "./draft.js";

/** @import { Key } from "../../generated/texts.js" */

const FIRST = /** @type {const} */ ({ goal: "goalLine", rule: "ruleLine", unlocked: "unlockedLine" });

/** What the lock says where the author has said nothing. @param {Key} key */
function usualText(key) {
  const { puzzle, lang } = drafts.value;
  const words = wordsFor(lang || pageWords().lang);
  if (key === "goal" || key === "rule") return (key === "goal" ? goalLine : ruleLine)(puzzle, drafts.value, words);
  const entry = lock[words.lang][key];
  return typeof entry === "string" ? entry : (entry[`${puzzle.rule ?? "plus"}`] ?? Object.values(entry).at(-1));
}

/** @type {(key: Key, text: string | undefined, source?: string) => void} */
function setText(key, text, source) {
  const entries = Object.entries({ ...drafts.value.words, [key]: text }).filter((entry) => entry[1] !== undefined);
  edit(
    { words: entries.length > 0 ? /** @type {Record<string, string>} */ (Object.fromEntries(entries)) : undefined },
    source,
  );
}

/** @param {Key} key */
function makeRow(key) {
  const name = make("span", { id: `word-${key}-name` });
  const input = make("input", { id: `word-${key}`, type: "text", dir: "auto" });
  const hides = make("input", { type: "checkbox", "aria-describedby": name.id });
  input.oninput = () => setText(key, input.value || undefined, input.id);
  hides.onchange = () => setText(key, hides.checked ? "" : undefined);
  const element = make(
    "div",
    { class: "word" },
    make("label", { class: "field" }, name, input),
    make("label", { class: "check" }, hides, say(make("span"), "hideText")),
  );
  /** @param {string} [source] */
  const show = (source) => {
    const own = drafts.value.words?.[key];
    say(name, FIRST[/** @type {keyof typeof FIRST} */ (key)] ?? phrase("inPlaceOf", { text: usualText(key) }));
    input.placeholder = key in FIRST ? usualText(key) : "";
    input.disabled = hides.checked = own === "";
    if (source !== input.id) input.value = own ?? "";
  };
  byId("div", key in FIRST ? "main-words" : "other-words").append(element);
  return show;
}

export function connectWords() {
  const rows = LOCK_KEYS.map(makeRow);
  /** @param {string} [source] */
  const show = (source) => {
    for (const showRow of rows) showRow(source);
  };
  onDraft((_, source) => show(source));
  onLanguage(() => show());
}
