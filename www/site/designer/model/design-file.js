// Reading a saved design. Only its shape is checked: any other fault is the author's to mend, in the designer.

import * as v from "valibot";
import { refusal } from "../../../lib/engine/errors.js";
import { loadEngine } from "../../../lib/engine/load.js";
import { ROOM_KEYS } from "../../../lib/room/words.js";
import { checkWords } from "../../../lib/words.js";
import { readDrawable } from "../../shared/boards.js";
import { draftOf, isRoom } from "./draft.js";
import { MOST_LOCKS } from "./room-edits.js";

/** @import { Design, Entry } from "./draft.js" */

// A schema's message is the kind of its error.
const text = v.string("not-a-string");
const flag = v.boolean("not-a-flag");
const texts = v.array(v.string("not-texts"), "not-texts");
const fraction = v.pipe(v.number("bad-spot"), v.minValue(0, "bad-spot"), v.maxValue(1, "bad-spot"));
const number = v.number("not-art");
/** A number may be half typed; words and puzzles have checks of their own. */
const any = v.unknown();
const version = v.literal(1, "unknown-version");

/** @type {(entries: v.ObjectEntries, required?: v.ObjectEntries) => v.GenericSchema} */
const fields = (entries, required) =>
  v.strictObject({ ...v.partial(v.object(entries)).entries, ...required }, ({ expected, path }) =>
    expected === "never" ? "unknown-field" : path ? "missing-field" : "not-an-object",
  );

const picture = fields({ alt: text }, { src: text });
const place = fields({}, { cell: v.strictTuple([number, number], "not-a-cell"), x: number, y: number, size: number });
const colours = v.record(v.string(), text, "not-art");
const art = fields({ backdrop: text, lights: texts, places: v.array(place, "not-art"), colours, font: text });
const lock = fields(
  {
    ...v.entriesFromList(["title", "theme", "lang", "clue", "reward", "next", "code", "origin"], text),
    ...v.entriesFromList(["hints", "pressLimit", "words"], any),
    ...{ version, art, picture, allowOpen: flag, sound: flag },
  },
  { puzzle: any },
);
const entry = fields(
  {
    ...v.entriesFromList(["name", "intro", "barred", "question", "clue"], text),
    ...{ lock, picture, needs: texts, answers: texts, hints: texts, exact: flag, allowOpen: flag },
    spot: fields({}, v.entriesFromList(["x", "y", "width", "height"], fraction)),
  },
  { id: v.pipe(text, v.nonEmpty("missing-field")) },
);
const room = fields(
  {
    ...v.entriesFromList(["title", "intro", "lang", "theme", "backdrop", "ending", "code"], text),
    ...{ version, minutes: any, words: any },
  },
  { locks: v.pipe(v.array(entry, "lock-count"), v.nonEmpty("lock-count"), v.maxLength(MOST_LOCKS, "lock-count")) },
);

/** @param {any} design @returns {asserts design is Design} */
function checkShape(design) {
  if (!design?.puzzle && !design?.locks) throw refusal("not-a-draft", "it is not a saved draft");
  const [issue] = v.safeParse(isRoom(design) ? room : lock, design, { abortEarly: true }).issues ?? [];
  if (!issue) return checkWords(design.words, isRoom(design) ? ROOM_KEYS : []);
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const name = `${keys.findLast((key) => typeof key === "string")}`;
  const field = issue.message === "unknown-field" ? undefined : name;
  const error = refusal(issue.message, issue.message, field, { name, version: issue.input });
  throw Object.assign(error, keys[0] === "locks" && { lock: keys[1] });
}

/** @type {(entry: Entry, index: number, locks: Entry[]) => void} */
function checkEntry({ id, needs, lock, name, intro, barred, spot, ...ofQuestion }, index, locks) {
  const ids = locks.map(({ id }) => id);
  if (ids.indexOf(id) < index) throw refusal("repeated-id", "an earlier lock has the same id", "id");
  const unknown = needs?.find((need) => !ids.includes(need));
  if (unknown !== undefined) throw refusal("unknown-lock", "there is no such lock", "needs", { id: unknown });
  if (lock && Object.values(ofQuestion).some((value) => value !== undefined))
    throw refusal("lock-or-question", "it must be either a puzzle or a question");
  checkWords(lock?.words);
}

/** Rejects what is no design, or has a puzzle that cannot be drawn. @param {unknown} design @returns {Promise<Design>} */
export async function readDesign(design) {
  checkShape(design);
  const [engine, { locks }] = [await loadEngine(), draftOf(design)];
  for (const [index, entry] of locks.entries()) {
    try {
      checkEntry(entry, index, locks);
      const { lock } = entry;
      if (lock) [lock.puzzle] = readDrawable(engine, lock.puzzle);
    } catch (error) {
      throw Object.assign(/** @type {Error} */ (error), isRoom(design) && { lock: index });
    }
  }
  return { version: 1, ...design };
}

/** @param {string} text */
export async function designFromFile(text) {
  let design;
  try {
    design = JSON.parse(text, (_, value) => value ?? undefined);
  } catch {
    if (/(^\s*|(lock|room)="?)\d+\.(room\.)?[\w-]{20}/.test(text))
      throw refusal("sealed-lock", "this is a sealed lock");
  }
  return readDesign(design);
}
