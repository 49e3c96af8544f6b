// The author's own words: a field for each text that a lock or a room shows or speaks.

import { lock, room } from "../../generated/texts.js";
import { make } from "../../lib/dom.js";
import { goalLine, ruleLine } from "../../lib/element/sentences.js";
import { ROOM_KEYS } from "../../lib/room/words.js";
import { LOCK_KEYS, wordsFor } from "../../lib/words.js";
import { onLanguage, pageWords, phrase, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { edit, editRoom, lockDraft, onDraft, roomDraft } from "./draft.js";

/** @import { Key } from "../../generated/texts.js" */

const FIRST = /** @type {const} */ ({ goal: "goalLine", rule: "ruleLine", unlocked: "unlockedLine" });

/** What the lock says where the author has said nothing. @param {Key} key */
function usualText(key) {
  const { puzzle, lang } = lockDraft();
  const words = wordsFor(lang || roomDraft()?.lang || pageWords().lang);
  if (key === "goal" || key === "rule") return (key === "goal" ? goalLine : ruleLine)(puzzle, lockDraft(), words);
  const entry = lock[words.lang][key] ?? room[words.lang][key];
  return typeof entry === "string" ? entry : (entry[`${puzzle.rule ?? "plus"}`] ?? Object.values(entry).at(-1));
}

/** The lock's texts that a room shows too. @type {Key[]} */
const SHARED_KEYS = ["newTeam", "keepPlaying", "newTeamConfirm"];

/** @param {Key} key @param {boolean} isRooms */
function makeRow(key, isRooms) {
  const id = `${isRooms ? "room-" : ""}word-${key}`;
  const ownWords = () => (isRooms ? roomDraft() : lockDraft())?.words;
  /** @type {(text: string | undefined, source?: string) => void} */
  const setText = (text, source) => {
    const entries = Object.entries({ ...ownWords(), [key]: text }).filter((entry) => entry[1] !== undefined);
    const words = /** @type {Record<string, string>} */ (Object.fromEntries(entries));
    (isRooms ? editRoom : edit)({ words: entries.length > 0 ? words : undefined }, source);
  };
  const name = make("span", { id: `${id}-name` });
  const input = make("input", { id, type: "text", dir: "auto" });
  const hides = make("input", { type: "checkbox", "aria-describedby": name.id });
  input.oninput = () => setText(input.value || undefined, input.id);
  hides.onchange = () => setText(hides.checked ? "" : undefined);
  const element = make(
    "div",
    { class: "word" },
    make("label", { class: "field" }, name, input),
    make("label", { class: "check" }, hides, say(make("span"), "hideText")),
  );
  /** @param {string} [source] */
  const show = (source) => {
    const own = ownWords()?.[key];
    say(name, FIRST[/** @type {keyof typeof FIRST} */ (key)] ?? phrase("inPlaceOf", { text: usualText(key) }));
    input.placeholder = key in FIRST ? usualText(key) : "";
    input.disabled = hides.checked = own === "";
    if (source !== input.id) input.value = own ?? "";
  };
  byId("div", isRooms ? "room-words" : key in FIRST ? "main-words" : "other-words").append(element);
  return show;
}

export function connectWords() {
  const rows = [
    ...LOCK_KEYS.map((key) => makeRow(key, false)),
    ...[...ROOM_KEYS, ...SHARED_KEYS].map((key) => makeRow(key, true)),
  ];
  /** @param {string} [source] */
  const show = (source) => {
    for (const showRow of rows) showRow(source);
  };
  onDraft((_, source) => show(source));
  onLanguage(() => show());
}
