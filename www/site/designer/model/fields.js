// The form's plain fields. A field's id is the lock's field that it edits, or has its owner before the name:
// `room-`, `entry-` or `art-`.

import { entryOf, secretOf } from "./draft.js";
import { withArt, withEntry, withLock, withRoom, withSecret } from "./edits.js";
import { withScheme } from "./onward.js";

/** @import { Draft } from "./draft.js" */

/** What is not a whole number stays as it was typed, to be refused and not dropped. @param {string} text */
export function wholeOrText(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d{1,15}$/.test(digits) ? Number(digits) : digits || undefined;
}

/** @param {string} text */
const address = (text) => withScheme(text.trim());

/** @param {string} text */
const lines = (text) => text.split("\n").filter((line) => line.trim());

/** @type {Record<string, (text: string) => unknown>} */
const READERS = {
  hints: wholeOrText,
  pressLimit: wholeOrText,
  next: address,
  origin: address,
  "entry-answers": lines,
  "entry-hints": (text) => (text.trim() ? lines(text) : undefined),
  "room-minutes": (text) => Number(text.normalize("NFKC").replace(",", ".")) || text.trim(),
};

/** What a field's text or tick means; undefined where it says nothing. @type {(field: string, given: string | boolean) => unknown} */
export function meaning(field, given) {
  const value = READERS[field] ? READERS[field](`${given}`) : given;
  return value === "" || value === false ? undefined : value;
}

/** @type {(draft: Draft, id: string, field: string) => unknown} */
export function fieldValue(draft, id, field) {
  const [scope, name = field] = field.split("-");
  const entry = entryOf(draft, id);
  const owner = { room: draft, entry, art: entry.lock?.art ?? {} }[scope] ?? secretOf(entry);
  return field === "alt" ? secretOf(entry).picture?.alt : /** @type {any} */ (owner)[name];
}

/** @type {(draft: Draft, id: string, field: string, value: any) => Draft} */
export function withValue(draft, id, field, value) {
  const [scope, name] = field.split("-");
  if (scope === "room") return withRoom(draft, { [name]: value });
  if (scope === "entry") return withEntry(draft, id, { [name]: value });
  if (scope === "art") return withArt(draft, id, { [name]: value });
  if (field === "clue") return withSecret(draft, id, { clue: value });
  if (field !== "alt") return withLock(draft, id, { [field]: value });
  const { picture } = secretOf(entryOf(draft, id));
  return withSecret(draft, id, { picture: picture && { src: picture.src, ...(value && { alt: value }) } });
}
