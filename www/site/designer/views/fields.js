// The form's plain fields, and the refusal beside the one at fault.

import { effect } from "@preact/signals-core";
import { dequal } from "dequal/lite";
import { make } from "../../../lib/dom.js";
import { languageOptions } from "../../shared/header.js";
import { because, phrase, say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { fieldValue, meaning, withValue } from "../model/fields.js";
import { destination } from "../model/onward.js";

/** @param {HTMLInputElement} field */
const read = ({ id, type, checked, value }) => meaning(id, type === "checkbox" ? checked : value);

/** @param {import("../main.js").Page} page */
export function fields({ store, sealing }) {
  const all = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[data-field]")]);
  for (const id of ["lang", "room-lang"]) byId("select", id).append(...languageOptions());
  for (const field of all) {
    field.oninput = () => store.edit((draft, id) => withValue(draft, id, field.id, read(field)), { group: field.id });
    if (field.inputMode === "url") field.onchange = () => Object.assign(field, { value: read(field) ?? "" });
  }

  effect(() => {
    const draft = store.draft.value;
    for (const field of all) {
      const value = fieldValue(draft, store.chosen.value, field.id);
      // What is being typed already means the value, and keeps its form and its caret.
      if (dequal(read(field), value)) continue;
      if (field.type === "checkbox") field.checked = !!value;
      else field.value = [value ?? ""].flat().join("\n");
    }
  });

  effect(() => {
    const next = store.lock.value?.next;
    const found = next && destination(next, location.href);
    byId("p", "destination").hidden = !found;
    if (!found) return;
    const leads = phrase(found.isRelative ? "leadsBeside" : "leadsTo", { link: next, address: found.href });
    say(byId("span", "destination-text"), leads);
    Object.assign(byId("a", "try-link"), { href: found.href, hidden: found.isRelative });
  });

  const fault = make("small", { class: "fault" });
  effect(() => {
    const [inHand, whole] = [sealing.preview.value, sealing.whole.value?.error];
    const isHere = whole?.lock === undefined || whole.lock === store.index.value;
    const error = (inHand?.id === store.chosen.value && inHand.error) || (isHere ? whole : undefined);
    const isOfRoom = error === whole && error?.lock === undefined && !store.draft.value.isLone;
    const ids = isOfRoom ? [`room-${error?.field}`] : [error?.field, `entry-${error?.field}`];
    const faulty = all.find(({ id }) => ids.includes(id));
    say(fault, because("fixFirst", error ?? {}));
    if (faulty === (fault.previousElementSibling ?? undefined)) return;
    for (const field of all) field.ariaInvalid = `${field === faulty}`;
    fault.remove();
    faulty?.after(fault);
    faulty?.closest("details")?.setAttribute("open", "");
  });
}
