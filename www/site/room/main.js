// The room's whole logic. Each lock keeps its own progress, by its storage-key, and fires lights-out-solved again
// after a reload, so the room only has to listen.

import { room } from "../../generated/texts.js";
import { forget, recall, store } from "../../lib/storage.js";
import { addTexts } from "../../lib/words.js";
import { showHeader } from "../shared/header.js";
import { onLanguage, pageWords } from "../shared/language.js";
import "../shared/page.js";

addTexts(room);
showHeader();

const DOOR_KEY = "lights-out:room:door";
/** The locks, in the order in which each leads to the next. */
const LOCKS = ["chest", "fuses", "dials"];

/** What each open lock gave up. @type {Map<string, { clue: string, code: string }>} */
const found = new Map();
const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const lockIn = (/** @type {string} */ id) =>
  /** @type {import("../../lib/element/index.js").Element} */ (find(`#${id} lights-out`));
const form = /** @type {HTMLFormElement} */ (find("form"));

/** @param {string} id */
const lookAt = (id) => {
  for (const section of document.querySelectorAll(".close-up > section"))
    section.toggleAttribute("hidden", section.id !== id);
  for (const spot of document.querySelectorAll(".scene button"))
    spot.ariaPressed = `${spot.matches(`[data-shows=${id}]`)}`;
};

/** @param {unknown} digits */
const tryDoor = (digits) => {
  const opens =
    found.size === LOCKS.length && digits === ["dials", "chest", "fuses"].map((id) => found.get(id)?.code).join("");
  form.hidden = opens;
  find("#ending").hidden = !opens;
  document.body.classList.toggle("escaped", opens);
  return opens;
};

const update = () => {
  for (const [index, id] of LOCKS.entries()) {
    find(`#${id}`).classList.toggle("is-open", found.has(id));
    find(`#${id}`).classList.toggle("is-barred", index > 0 && !found.has(LOCKS[index - 1]));
    find(`.scene [data-shows=${id}]`).classList.toggle("is-open", found.has(id));
  }
  document.body.classList.toggle("lit", found.has("fuses"));
  // A clue is set as text, never as HTML.
  const notes = LOCKS.flatMap((id) => found.get(id) ?? []).map(({ clue }) =>
    Object.assign(document.createElement("li"), { textContent: clue }),
  );
  find("#notes").replaceChildren(...notes);
  tryDoor(recall(DOOR_KEY));
};

for (const id of LOCKS) {
  const lock = lockIn(id);
  lock.addEventListener("lights-out-solved", (event) => {
    const { clue, code, restored } = /** @type {CustomEvent} */ (event).detail;
    const isNews = !found.has(id);
    found.set(id, { clue, code });
    update();
    if (restored && isNews) lookAt(LOCKS.find((other) => !found.has(other)) ?? "door");
  });

  // Each lock is sealed once for each language. The puzzle is the same, so its progress carries over.
  const followLanguage = () => {
    const { progress } = lock;
    lock.lock = pageWords()("sealedLock", { form: id });
    lock.progress = progress;
  };
  onLanguage(followLanguage);
  followLanguage();
}

for (const button of document.querySelectorAll("[data-shows]")) {
  button.addEventListener("click", () => {
    const id = `${button.getAttribute("data-shows")}`;
    lookAt(id);
    find(`#${id} h2`).focus();
    find(`#${id}`).scrollIntoView({ block: "nearest" });
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const digits = `${new FormData(form).get("digits")}`.normalize("NFKC");
  find("#stuck").hidden = tryDoor(digits);
  if (!form.hidden) return;
  store(DOOR_KEY, digits);
  find("#ending").focus();
});
form.addEventListener("input", () => find("#stuck").toggleAttribute("hidden", true));

find("#start-over").addEventListener("click", () => {
  if (found.size > 0 && !confirm(pageWords()("startOverQuestion"))) return;
  for (const key of [DOOR_KEY, ...LOCKS.map((id) => `${lockIn(id).storageKey}`)]) forget(key);
  location.reload();
});

lookAt("chest");
update();
