// The design, which is a lock or a room: its undo history, the lock in hand, and who follows them.

import { generate } from "../../lib/index.js";
import { History } from "../shared/history.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { PRESETS } from "../shared/presets.js";
import { withReadPuzzles } from "./design-file.js";
import { loadDraft, onOtherTab, saveDraft, tellOtherTabs } from "./draft-store.js";
import { rememberedPlaces, withFittedArt } from "./fitted-art.js";
import { isRoom, withSpots } from "./room-edits.js";
import { workDone } from "./work.js";

/** @import { Design, Draft, Entry, RoomDraft } from "./design-file.js" */

const OTHER_TAB = "other tab";
const OPENING = "opening";
/** @type {Draft} */
const STAND_IN = { version: 1, puzzle: PRESETS[0].puzzle };

/** @type {History<Design>} */
export let designs = new History(STAND_IN);
/** Edits made before the stored draft has come, to be laid over it. @type {Partial<Draft> | undefined} */
let earlyEdits = {};
/** The id of the room's lock that is in hand. */
let chosen = "";
/** @type {((design: Design, source?: string) => void)[]} */
const followers = [];

export const roomDraft = () => (isRoom(designs.value) ? designs.value : undefined);
export const entryDraft = () => roomDraft()?.locks.find(({ id }) => id === chosen);
export const isQuestion = () => !!roomDraft() && !entryDraft()?.lock;
/** While a question is in hand, the steps that need a puzzle are hidden. */
export const lockDraft = () => (isRoom(designs.value) ? (entryDraft()?.lock ?? STAND_IN) : designs.value);

/** @param {(design: Design, source?: string) => void} follower `source` is the field being typed in, if any. */
export const onDesign = (follower) => followers.push(follower);

/** @param {(draft: Draft, source?: string) => void} follower */
export const onDraft = (follower) => onDesign((_, source) => follower(lockDraft(), source));

/** @type {(source?: string, wanted?: string) => void} */
function show(source, wanted = chosen) {
  const ids = roomDraft()?.locks.map(({ id }) => id) ?? [""];
  const id = ids.includes(wanted) ? wanted : ids[0];
  if (id !== chosen) rememberedPlaces.clear();
  chosen = id;
  for (const follower of followers) follower(designs.value, source);
}

/** @type {(source?: string, wanted?: string) => void} */
function publish(source, wanted) {
  if (earlyEdits) return;
  const unsaved = byId("p", "unsaved");
  if (source !== OTHER_TAB)
    saveDraft(designs.value).then(
      () => say(unsaved),
      () => say(unsaved, "draftNotKept"),
    );
  // A tab that has just opened knows no more than the others, and less if their last save failed.
  if (source !== OTHER_TAB && source !== OPENING) tellOtherTabs(designs.value);
  show(source, wanted);
}

/** Takes another lock in hand. A board or a picture that is on its way belongs to this one. @param {string} id */
export async function choose(id) {
  await workDone();
  if (id !== chosen) show(undefined, id);
}

/**
 * @param {Design} design
 * @param {string} [source] Changes in a row from one source undo together.
 * @param {string} [wanted] The lock to take in hand.
 */
export function replaceDesign(design, source, wanted) {
  designs.set(design, source && `${source} ${chosen}`);
  publish(source, wanted);
}

/** @type {(fields: Partial<RoomDraft>, source?: string, wanted?: string) => void} */
export function editRoom(fields, source, wanted) {
  const room = roomDraft();
  if (room) replaceDesign(withSpots({ ...room, ...fields }), source, wanted);
}

/** @type {(fields: Partial<Entry>, source?: string, id?: string) => void} */
export const editEntry = (fields, source, id = chosen) =>
  editRoom({ locks: roomDraft()?.locks.map((entry) => (entry.id === id ? { ...entry, ...fields } : entry)) }, source);

/** @param {Partial<Draft>} fields @param {string} [source] */
export function edit(fields, source) {
  const lock = withFittedArt({ ...lockDraft(), ...fields }, lockDraft());
  if (earlyEdits) Object.assign(earlyEdits, fields);
  else if (!roomDraft()) replaceDesign(lock, source);
  else if (!isQuestion()) editEntry({ lock }, source);
}

/** @param {"undo" | "redo"} direction */
export function step(direction) {
  const before = roomDraft()?.locks;
  designs[direction]();
  // What was undone should be in sight.
  publish(undefined, roomDraft()?.locks.find((entry) => !before?.includes(entry))?.id);
}

/** @returns {Promise<Draft>} */
export const newDraft = async () => ({
  version: 1,
  puzzle: await generate({ ...PRESETS[0].puzzle, minimum: PRESETS[0].minimum }),
});

export async function openDraft() {
  // The stored draft may be half typed, so only its puzzles have to be sound.
  designs = new History(await loadDraft().then(withReadPuzzles).catch(newDraft));
  const edits = earlyEdits ?? {};
  earlyEdits = undefined;
  publish(OPENING);
  if (Object.keys(edits).length > 0) edit(edits);
  onOtherTab((design) => replaceDesign(design, OTHER_TAB));
}
