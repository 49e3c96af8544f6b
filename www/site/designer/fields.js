// The form's plain fields. Each has the id of the lock field that it edits, and its default in `data-field`.

import { make } from "../../lib/dom.js";
import { languageOptions } from "../shared/header.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { drafts, edit, onDraft } from "./draft.js";

/** @type {NodeListOf<HTMLInputElement>} */
const fields = document.querySelectorAll("[data-field]");
const fault = make("small", { class: "fault" });

/** @param {HTMLInputElement} field */
function readField({ id, type, checked, value }) {
  if (type === "checkbox") return checked || undefined;
  if (type === "number") return value === "" ? undefined : Number(value);
  return (id === "next" || id === "origin" ? value.trim() : value) || undefined;
}

/** "example.com/room" is a valid relative link, but not what is meant. @param {string} [next] */
const withScheme = (next) =>
  next && /^(www\.|[\w.-]+\.(?!html?\b|php\b|pdf\b|png\b|jpe?g\b)[a-z]{2,}(\/|$))/i.test(next)
    ? `https://${next}`
    : next;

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
  byId("input", "next").onchange = () => edit({ next: withScheme(drafts.value.next) });
  onDraft((draft, source) => {
    for (const field of [...fields].filter(({ id }) => id !== source)) {
      const value = draft[/** @type {keyof typeof draft} */ (field.id)];
      if (field.type === "checkbox") field.checked = !!value;
      else field.value = `${value ?? field.dataset.field}`;
    }
  });
}
