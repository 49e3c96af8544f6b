// The room's locks: choosing, adding, ordering, copying and removing them, and what each waits for.

import { make } from "../../lib/dom.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import {
  choose,
  editEntry,
  editRoom,
  entryDraft,
  isQuestion,
  lockDraft,
  newDraft,
  onDesign,
  replaceDesign,
  roomDraft,
} from "./draft.js";
import { MOST_LOCKS, nameOf, needsOf, swapped, unusedId, without } from "./room-edits.js";
import { workDone } from "./work.js";

/** @import { Entry } from "./design-file.js" */

const list = byId("div", "lock-list");
const needs = byId("div", "needs");

const locks = () => roomDraft()?.locks ?? [];
const chosenIndex = () => locks().findIndex(({ id }) => id === entryDraft()?.id);

/** @param {number} index @returns {import("../shared/language.js").Phrase} */
const numbered = (index) => (words) => {
  const { name, lock } = locks()[index] ?? {};
  return name || lock?.title
    ? `${index + 1}. ${nameOf(locks(), index, words)}`
    : words("lockNumber", { number: index + 1 });
};

/** Keeps one child for each lock, and so the focus. @type {(parent: HTMLElement, makeChild: (index: number) => Node) => HTMLElement[]} */
function childrenOf(parent, makeChild) {
  while (parent.children.length > locks().length) parent.lastChild?.remove();
  while (parent.children.length < locks().length) parent.append(makeChild(parent.children.length));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/** @param {number} index */
function makeTab(index) {
  const tab = make("button", { type: "button" });
  tab.onclick = () => choose(locks()[index].id);
  return tab;
}

/** @param {number} index */
function makeNeed(index) {
  const box = make("input", { type: "checkbox" });
  box.onchange = () => {
    const [{ id }, at] = [locks()[index], chosenIndex()];
    const wanted = [...needsOf(locks(), at).filter((need) => need !== id), ...(box.checked ? [id] : [])];
    const isUsual = `${wanted}` === (locks()[at - 1]?.id ?? "");
    editEntry({ needs: isUsual ? undefined : wanted });
  };
  return make("label", { class: "check" }, box, make("span"));
}

function show() {
  const [room, at] = [roomDraft(), chosenIndex()];
  const kind = !room ? "single" : isQuestion() ? "room question" : "room puzzle";
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when]")))
    part.hidden = !`${part.dataset.when}`.split(" ").some((when) => kind.includes(when));
  if (!room) return;
  for (const [index, tab] of childrenOf(list, makeTab).entries())
    say(tab, numbered(index)).ariaPressed = `${index === at}`;
  for (const [index, label] of childrenOf(needs, makeNeed).entries()) {
    const [box, name] = /** @type {HTMLInputElement[]} */ ([...label.children]);
    box.checked = needsOf(room.locks, at).includes(room.locks[index].id);
    // Only a file can make a lock wait for itself, and that must be mendable.
    label.hidden = index === at && !box.checked;
    say(name, numbered(index));
  }
  say(byId("h2", "entry-heading"), numbered(at));
  const isFull = room.locks.length >= MOST_LOCKS;
  const isOff = { earlier: at === 0, later: at === room.locks.length - 1, remove: room.locks.length === 1 };
  for (const [name, off] of Object.entries({ ...isOff, add: isFull, ask: isFull, copy: isFull }))
    byId("button", `lock-${name}`).disabled = off;
}

/** @param {Omit<Entry, "id">} entry @param {number} index */
function insert(entry, index) {
  if (locks().length >= MOST_LOCKS) return;
  const id = unusedId(locks());
  editRoom({ locks: locks().toSpliced(index, 0, { ...entry, id }) }, undefined, id);
}

async function newLock() {
  const { puzzle } = await newDraft();
  const { theme, hints } = lockDraft();
  return { lock: { puzzle, theme, hints } };
}

async function becomeRoom() {
  const second = await newLock();
  if (roomDraft()) return;
  const { version, lang, ...lock } = lockDraft();
  replaceDesign(
    {
      version,
      lang,
      locks: [
        { id: "lock-1", lock },
        { id: "lock-2", ...second },
      ],
    },
    undefined,
    "lock-2",
  );
}

/** @param {number} by */
function move(by) {
  const [all, at] = [locks(), chosenIndex()];
  if (all[at + by]) editRoom({ locks: swapped(all, at, at + by) });
}

function remove() {
  const left = without(locks(), chosenIndex());
  if (left.length > 0) editRoom({ locks: left }, undefined, left[Math.min(chosenIndex(), left.length - 1)].id);
}

/** @param {number | undefined} index */
export function markFaultyLock(index) {
  for (const [at, tab] of [...list.children].entries()) tab.classList.toggle("faulty", at === index);
}

export function connectLockList() {
  const actions = {
    "make-room": becomeRoom,
    "lock-add": async () => insert(await newLock(), locks().length),
    "lock-ask": () => insert({ question: "", answers: [] }, locks().length),
    "lock-copy": () => insert({ ...entryDraft(), spot: undefined }, chosenIndex() + 1),
    "lock-earlier": () => move(-1),
    "lock-later": () => move(1),
    "lock-remove": remove,
  };
  for (const [id, action] of Object.entries(actions)) {
    const button = byId("button", id);
    button.onclick = async ({ detail }) => {
      // The second half of a double click would remove the next lock too.
      if (action === remove && detail > 1) return;
      await workDone();
      await action();
      if (button.disabled || button.hidden) /** @type {HTMLElement} */ (list.children[chosenIndex()])?.focus();
    };
  }
  onDesign(show);
}
