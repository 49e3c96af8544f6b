// Seals each design, and the lock in hand for its preview, or says why that cannot be done.

import { seal } from "../../lib/index.js";
import { sealRoom } from "../../lib/room/seal.js";
import { explain, wordsFor } from "../../lib/words.js";
import { pageWords, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { calm } from "./calm.js";
import { entryDraft, isQuestion, lockDraft, onDesign, roomDraft } from "./draft.js";
import { link } from "./exports.js";
import { markFaultyField } from "./fields.js";
import { markFaultyLock } from "./lock-list.js";
import { offerWays } from "./offer.js";
import { destination } from "./onward.js";
import { showPreview } from "./preview.js";
import { isRoom, nameOf } from "./room-edits.js";
import { luckWarning } from "./verdict.js";
import { isWorking, workDone } from "./work.js";

/** @import { Refusal } from "../../lib/engine/errors.js" */
/** @import { Design, Draft, RoomDraft } from "./design-file.js" */
/** @typedef {{ code?: string, error?: Refusal }} Attempt */

/** In milliseconds. A room with pictures takes a while to seal, so that waits for a pause in the typing. */
const TYPING_PAUSE = 300;

/** The latest design with its code, if it can be sealed. @type {Promise<{ code: string, design: Design } | undefined>} */
let sealing = Promise.resolve(undefined);
let changes = 0;
/** Taking another lock in hand leaves the room as it was sealed. @type {{ room?: RoomDraft, attempt: Attempt }} */
let last = { attempt: {} };

/** @type {(work: Promise<string>) => Promise<Attempt>} */
const attempt = (work) =>
  work.then(
    (code) => ({ code }),
    (error) => ({ error }),
  );

/** @param {Draft} lock */
async function sealLock(lock) {
  const code = await seal(lock);
  if (lock.next) destination(lock.next, link(""));
  return code;
}

/** @param {RoomDraft} room */
async function sealWholeRoom(room) {
  for (const [index, { lock }] of room.locks.entries()) {
    try {
      if (lock?.next) destination(lock.next, link(""));
    } catch (error) {
      throw Object.assign(/** @type {Error} */ (error), { lock: index });
    }
  }
  return sealRoom(room);
}

/** A question is previewed as a room that holds nothing else. */
function sealInHand() {
  const [room, entry] = [roomDraft(), entryDraft()];
  if (!room || !entry || entry.lock) return sealLock(lockDraft());
  const { lang, theme, words, locks } = room;
  const name = nameOf(locks, locks.indexOf(entry), wordsFor(lang || pageWords().lang));
  return sealRoom({ lang, theme, words, locks: [{ ...entry, name, needs: [] }] });
}

/**
 * An error's cause, after the lock that it is in.
 * @type {(error: Refusal, words: import("../../lib/words.js").Words, design?: Design) => string}
 */
export function causeOf(error, words, design) {
  const [cause, index] = [explain(error, words), error.lock];
  if (index === undefined) return cause;
  const entry = design && isRoom(design) ? design.locks[index] : undefined;
  const name = entry?.name || entry?.lock?.title;
  return words("inLock", { form: name ? "named" : "other", number: index + 1, name, cause });
}

/** @param {Refusal | undefined} error @returns {import("../shared/language.js").Phrase | undefined} */
const fixFirst = (error) => error && ((words) => words("fixFirst", { cause: explain(error, words) }));

/** @type {(design: Design, whole: Attempt, inHand: Attempt) => void} */
function showVerdict(design, { code, error }, inHand) {
  for (const id of ["refusal", "room-refusal"])
    say(byId("p", id), error && ((words) => words("fixFirst", { cause: causeOf(error, words, design) })));
  markFaultyLock(error?.lock);
  offerWays(code);
  if (inHand.error || !error || !isRoom(design)) return;
  if (error.lock === undefined) markFaultyField([`room-${error.field}`], fixFirst(error));
  else if (design.locks[error.lock] === entryDraft()) markFaultyField([`entry-${error.field}`], fixFirst(error));
}

/**
 * @param {Design} design
 * @param {Promise<unknown>} earlier One at a time, so that typing beside a hard puzzle cannot pile up searches.
 */
async function sealDesign(design, earlier) {
  const change = ++changes;
  const isStale = () => calm().then(() => change !== changes);
  await earlier;
  if (change !== changes) return undefined;
  const inHand = await attempt(sealInHand());
  const luck = inHand.code && !isQuestion() ? await luckWarning(lockDraft()).catch(() => undefined) : undefined;
  if (await isStale()) return undefined;
  const { error } = inHand;
  say(byId("p", "preview-refusal"), fixFirst(error));
  markFaultyField([error?.field, `entry-${error?.field}`], fixFirst(error));
  say(byId("p", "luck"), luck);
  await showPreview(inHand.code);
  if (isRoom(design) && last.room !== design) {
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
    if (change !== changes) return undefined;
    last = { room: design, attempt: await attempt(sealWholeRoom(design)) };
    if (await isStale()) return undefined;
  }
  const whole = isRoom(design) ? last.attempt : inHand;
  showVerdict(design, whole, inHand);
  return whole.code ? { code: whole.code, design } : undefined;
}

/** The design that is shown once all work on it has ended, with its code; nothing if it cannot be sealed. */
export async function sealedDesign() {
  for (;;) {
    await workDone();
    const latest = sealing;
    const sealed = await latest;
    if (latest === sealing && !isWorking()) return sealed;
  }
}

export function connectSealing() {
  onDesign((design) => {
    sealing = sealDesign(design, sealing);
  });
}
