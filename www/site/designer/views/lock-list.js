// The room's locks: choosing, adding, ordering, copying and removing them, and what each waits for.

import { effect } from "@preact/signals-core";
import { make } from "../../../lib/dom.js";
import { byId, childrenOf } from "../../shared/page.js";
import { entryOf, needsOf, numbered } from "../model/draft.js";
import { withLooksOf } from "../model/edits.js";
import { added, duplicated, MOST_LOCKS, moved, removed, retagged, waitingFor } from "../model/room-edits.js";
import { choosing } from "../model/state.js";
import { newPuzzle, newTag, USUAL_HINTS } from "../starting.js";

/** @import { Edit } from "../model/state.js" */

const newId = () => `lock-${newTag()}`;

/** A new lock looks and behaves like the one in hand. @returns {Promise<Edit>} */
async function addLock() {
  const puzzle = await newPuzzle();
  return (draft, id) => {
    const [model, newcomer] = [entryOf(draft, id).lock, newId()];
    const lock = { puzzle, hints: model?.hints ?? USUAL_HINTS };
    return withLooksOf(added(draft, { id: newcomer, lock }), newcomer, model);
  };
}

/** @type {Record<string, () => Edit | Promise<Edit>>} */
const ACTIONS = {
  "make-room": addLock,
  "lock-add": addLock,
  "lock-ask": () => (draft) => added(draft, { id: newId(), question: "", answers: [] }),
  "lock-copy": () => (draft, id) => duplicated(draft, id, newId()),
  "lock-earlier": () => (draft, id) => moved(draft, id, -1),
  "lock-later": () => (draft, id) => moved(draft, id, 1),
  "lock-remove": () => removed,
};

/** @param {import("../main.js").Page} page */
export function lockList({ store, sealing }) {
  const list = byId("div", "lock-list");
  for (const [id, action] of Object.entries(ACTIONS)) {
    const button = byId("button", id);
    button.onclick = async ({ detail }) => {
      // The second half of a double click would remove the next lock too.
      if (id === "lock-remove" && detail > 1) return;
      const { chosen } = store.latest.peek();
      await store.workDone();
      await store.track(async () => {
        const edit = await action();
        store.edit((draft) => (entryOf(draft, chosen) ? edit(draft, chosen) : draft));
      });
      if (button.disabled || button.hidden) /** @type {HTMLElement} */ (list.children[store.index.peek()])?.focus();
    };
  }

  byId("button", "separate").onclick = async () => {
    await store.workDone();
    store.edit((draft) => retagged(draft, newTag()), { note: "separated" });
  };

  const idAt = (/** @type {number} */ index) => store.draft.peek().locks[index].id;
  /** @param {number} index */
  const makeTab = (index) =>
    Object.assign(make("button", { type: "button" }), {
      onclick: () => store.send((state) => choosing(state, idAt(index))),
    });
  /** @param {number} index */
  function makeNeed(index) {
    const box = make("input", { type: "checkbox" });
    box.onchange = () => store.edit((draft, id) => waitingFor(draft, id, idAt(index), box.checked));
    return make("label", { class: "check" }, box, make("span"));
  }

  effect(() => {
    const [{ isLone, locks }, at, words] = [store.draft.value, store.index.value, store.words.value];
    const kinds = isLone ? ["single", "puzzle"] : ["room", locks[at].lock ? "puzzle" : "question"];
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when]")))
      part.hidden = !kinds.includes(`${part.dataset.when}`);
    const [tabs, needs] = [childrenOf(list, locks, makeTab), childrenOf(byId("div", "needs"), locks, makeNeed)];
    for (const [index, { id }] of locks.entries()) {
      const [box, name] = /** @type {HTMLInputElement[]} */ ([...needs[index].children]);
      const text = numbered(locks, index, words);
      if (name.textContent !== text) name.textContent = tabs[index].textContent = text;
      tabs[index].ariaPressed = `${index === at}`;
      tabs[index].classList.toggle("faulty", index === sealing.whole.value?.error?.lock);
      box.checked = needsOf(locks, at).includes(id);
      // Only a file can make a lock wait for itself, and that must be mendable.
      needs[index].hidden = index === at && !box.checked;
    }
    byId("h2", "entry-heading").textContent = numbered(locks, at, words);
    const isNamed = !isLone && (locks[at].lock ?? locks[at]).allowOpen;
    for (const line of document.querySelectorAll(".entry-id"))
      line.textContent = isNamed ? words("idForScript", { id: locks[at].id }) : "";
    const isFull = locks.length >= MOST_LOCKS;
    const isOff = { earlier: at === 0, later: at === locks.length - 1, remove: locks.length === 1 };
    for (const [name, off] of Object.entries({ ...isOff, add: isFull, ask: isFull, copy: isFull }))
      byId("button", `lock-${name}`).disabled = off;
  });
}
