// The form's plain fields. Each has the id of the lock field that it edits, and its default in `data-field`.

import { make } from "../../lib/dom.js";
import { languageOptions } from "../shared/header.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { edit, onDraft } from "./draft.js";
import { link } from "./exports.js";
import { destination, withScheme } from "./onward.js";

/** @type {NodeListOf<HTMLInputElement>} */
const fields = document.querySelectorAll("[data-field]");
const fault = make("small", { class: "fault" });

/** What is not a whole number stays as it was typed, to be refused and not dropped. @param {string} text */
export function wholeOrText(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d{1,15}$/.test(digits) ? Number(digits) : digits || undefined;
}

/** @param {HTMLInputElement} field */
function readField({ id, type, inputMode, checked, value }) {
  if (type === "checkbox") return checked || undefined;
  if (inputMode === "numeric") return wholeOrText(value);
  return (id === "next" ? withScheme(value.trim()) : id === "origin" ? value.trim() : value) || undefined;
}

/** @param {string} [next] */
function showDestination(next) {
  let found;
  try {
    found = next && destination(next, link(""));
  } catch {
    // The refusal stands beside the field.
  }
  byId("p", "destination").hidden = !found;
  if (!found) return;
  const { href, isRelative } = found;
  say(byId("span", "destination-text"), (words) =>
    words(isRelative ? "leadsBeside" : "leadsTo", { link: next, address: href }),
  );
  byId("a", "try-link").href = href;
}

/**
 * Puts a refusal beside the field that it is about.
 * @param {string | undefined} name
 * @param {import("../shared/language.js").Phrase} [refusal]
 */
export function markFaultyField(name, refusal) {
  say(fault, refusal).remove();
  for (const field of fields) {
    field.ariaInvalid = `${field.id === name}`;
    if (field.id === name) field.after(fault);
  }
}

export function connectFields() {
  byId("select", "lang").append(...languageOptions());
  for (const field of fields) field.oninput = () => edit({ [field.id]: readField(field) }, field.id);
  byId("input", "next").onchange = () =>
    Object.assign(byId("input", "next"), { value: readField(byId("input", "next")) ?? "" });
  onDraft((draft, source) => {
    showDestination(draft.next);
    for (const field of [...fields].filter(({ id }) => id !== source)) {
      const value = draft[/** @type {keyof typeof draft} */ (field.id)];
      if (field.type === "checkbox") field.checked = !!value;
      else field.value = `${value ?? field.dataset.field}`;
    }
  });
}
