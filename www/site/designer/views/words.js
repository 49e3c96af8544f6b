// The author's own words: a field for each text that a lock or a room shows.

import { computed, effect } from "@preact/signals-core";
import { lock as lockTexts, room as roomTexts } from "../../../generated/texts.js";
import { make } from "../../../lib/dom.js";
import { goalLine, ruleLine } from "../../../lib/element/sentences.js";
import { ROOM_KEYS } from "../../../lib/room/words.js";
import { LOCK_KEYS, wordsFor } from "../../../lib/words.js";
import { phrase, say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { withWord } from "../model/edits.js";

/** @import { Key } from "../../../generated/texts.js" */
/** @import { Lock } from "../model/draft.js" */
/** @import { Store } from "../store.js" */

/** @type {Partial<Record<Key, Key>>} */
const FIRST = { goal: "goalLine", rule: "ruleLine", unlocked: "unlockedLine", next: "nextLine" };

/** What is meant for screen readers has a field only in a draft that has changed it. */
const SPOKEN_KEYS =
  `board place cell on off state any hole lever fixed target mark pressed undone restarted enlarge close
  spotReady spotWaiting spotOpen`.split(/\s+/);

/** The lock's texts that a room shows too. @type {Key[]} */
const SHARED_KEYS = ["newTeam", "keepPlaying", "newTeamConfirm"];

/** What is said where the author has said nothing. @type {(key: Key, lang: string, lock?: Omit<Lock, "theme"> & { theme: string }) => string} */
function usualText(key, lang, lock) {
  const words = wordsFor(lang);
  if (lock && (key === "goal" || key === "rule"))
    return (key === "goal" ? goalLine : ruleLine)(lock.puzzle, lock, words);
  const entry = lockTexts[words.lang][key] ?? roomTexts[words.lang][key];
  return typeof entry === "string" ? entry : (entry[`${lock?.puzzle.rule ?? "plus"}`] ?? Object.values(entry).at(-1));
}

/** @type {(store: Store, key: Key, isRooms: boolean) => void} */
function addRow(store, key, isRooms) {
  const id = `${isRooms ? "room-" : ""}word-${key}`;
  const name = make("span", { id: `${id}-name` });
  const input = make("input", { id, type: "text", dir: "auto" });
  const hides = make("input", { type: "checkbox", "aria-describedby": name.id });
  /** @type {(text: string | undefined, group?: string) => void} */
  const setText = (text, group) =>
    store.edit((draft, chosen) => withWord(draft, isRooms ? undefined : chosen, key, text), { group });
  input.oninput = () => setText(input.value || undefined, id);
  hides.onchange = () => setText(hides.checked ? "" : undefined);
  const row = make(
    "div",
    { class: "word" },
    make("label", { class: "field" }, name, input),
    make("label", { class: "check" }, hides, say(make("span"), "hideText")),
  );
  byId("div", isRooms ? "room-words" : key === "next" ? "onward" : FIRST[key] ? "main-words" : "other-words").append(
    row,
  );
  const usual = computed(() => {
    const lock = isRooms ? undefined : store.lock.value;
    const { lang, theme = "" } = isRooms ? store.draft.value : store.look.value;
    return usualText(key, lang || store.words.value.lang, lock && { ...lock, theme });
  });
  effect(() => {
    say(name, FIRST[key] ?? phrase("inPlaceOf", { text: usual.value }));
    input.placeholder = FIRST[key] ? usual.value : "";
  });
  const own = computed(() => (isRooms ? store.draft : store.lock).value?.words?.[key]);
  effect(() => {
    row.hidden = SPOKEN_KEYS.includes(key) && own.value === undefined && !row.matches(":focus-within");
    input.disabled = hides.checked = own.value === "";
    if (input.value !== (own.value ?? "")) input.value = own.value ?? "";
  });
}

/** @param {import("../main.js").Page} page */
export function words({ store }) {
  for (const key of LOCK_KEYS) addRow(store, key, false);
  for (const key of [...ROOM_KEYS, ...SHARED_KEYS]) addRow(store, key, true);
}
