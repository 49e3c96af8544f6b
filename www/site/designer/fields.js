// The form's plain fields. A field's id is the lock field that it edits, or has `room-` or `entry-` before the name.
// Its default is in `data-field`.

import { make } from "../../lib/dom.js";
import { languageOptions } from "../shared/header.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { edit, editEntry, editRoom, entryDraft, isQuestion, lockDraft, onDraft, roomDraft } from "./draft.js";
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
  if (id === "entry-answers") return value.split("\n").filter((answer) => answer.trim());
  if (id === "room-minutes") return Number(value.normalize("NFKC").replace(",", ".")) || value.trim() || undefined;
  if (inputMode === "numeric") return wholeOrText(value);
  return (id === "next" ? withScheme(value.trim()) : id === "origin" ? value.trim() : value) || undefined;
}

/** The name of a field's value, what holds it, and how that is edited. @param {string} id @returns {[string, any, (fields: object, source: string) => void]} */
function ownerOf(id) {
  const [scope, name] = id.split("-");
  if (scope === "room") return [name, roomDraft(), editRoom];
  // A question has its own clue, in the same field.
  if (scope === "entry" || (id === "clue" && isQuestion())) return [name ?? id, entryDraft(), editEntry];
  return [id, lockDraft(), edit];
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
 * @param {(string | undefined)[]} ids Those that it could have.
 * @param {import("../shared/language.js").Phrase} [refusal]
 */
export function markFaultyField(ids, refusal) {
  const id = ids.find((id) => [...fields].some((field) => field.id === id));
  say(fault, refusal).remove();
  for (const field of fields) {
    field.ariaInvalid = `${field.id === id}`;
    if (field.id === id) field.after(fault);
  }
}

export function connectFields() {
  for (const id of ["lang", "room-lang"]) byId("select", id).append(...languageOptions());
  for (const field of fields) {
    field.oninput = () => {
      const [name, , editOwner] = ownerOf(field.id);
      editOwner({ [name]: readField(field) }, field.id);
    };
  }
  byId("input", "next").onchange = () =>
    Object.assign(byId("input", "next"), { value: readField(byId("input", "next")) ?? "" });
  onDraft((draft, source) => {
    showDestination(draft.next);
    for (const field of [...fields].filter(({ id }) => id !== source)) {
      const [name, owner] = ownerOf(field.id);
      const value = owner?.[name] ?? (field.id === "theme" ? roomDraft()?.theme : undefined);
      if (field.type === "checkbox") field.checked = !!value;
      else field.value = [value ?? field.dataset.field].flat().join("\n");
    }
  });
}
