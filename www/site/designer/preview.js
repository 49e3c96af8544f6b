// The design as players will see it: the lock in hand beside the form, and the whole room over it. Nothing is stored.

import { make } from "../../lib/dom.js";
import { loadRoomEngine } from "../../lib/room/visit.js";
import { LOCK_KEYS } from "../../lib/words.js";
import { pageWords } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { entryDraft, isQuestion, lockDraft, roomDraft } from "./draft.js";
import { result } from "./puzzle-step.js";
import { nameOf } from "./room-edits.js";

const preview = byId("lights-out", "preview");
const questionPreview = byId("lights-out-room", "question-preview");
const rehearsal = byId("lights-out-room", "rehearsal-room");
const jump = byId("select", "jump");
/** The id of the lock whose preview is shown. @type {string | undefined} */
let shown;

/** Opens all that a lock waits for. @type {(element: typeof rehearsal, index: number) => Promise<void>} */
async function skipTo(element, index) {
  const session = new (await loadRoomEngine()).Room(`${element.room}`);
  element.progress = session.skipTo(index).progress;
  session.free();
}

/** @param {string | undefined} code That of the lock in hand, or of a room with only its question. */
export async function showPreview(code) {
  byId("div", "preview-game").hidden = !code || isQuestion();
  questionPreview.hidden = !code || !isQuestion();
  if (!code) return;
  if (isQuestion()) {
    questionPreview.room = code;
    return skipTo(questionPreview, 0);
  }
  const [room, lock] = [roomDraft(), lockDraft()];
  const shared = LOCK_KEYS.filter((key) => room?.words?.[key] !== undefined && lock.words?.[key] === undefined);
  // An open preview stays open, so that the clue can be seen as it is typed.
  const progress = preview.solved && shown === entryDraft()?.id && preview.progress;
  shown = entryDraft()?.id;
  Object.assign(preview, {
    lock: code,
    theme: lock.theme ?? room?.theme,
    lang: lock.lang ?? room?.lang ?? "",
    words: Object.fromEntries(shared.map((key) => [key, room?.words?.[key]])),
  });
  if (progress) preview.progress = progress;
}

function openPreview() {
  if (!("presses" in result) || byId("div", "preview-game").hidden) return;
  preview.newGame();
  for (const [row, cells] of result.presses.entries()) {
    for (const [col, times] of [...cells].entries())
      for (let left = Number(times); left > 0; left--) preview.press(row, col);
  }
}

/** @param {string} code */
function rehearse(code) {
  const [locks, words] = [roomDraft()?.locks ?? [], pageWords()];
  const options = locks.map((_, index) => make("option", { value: index }, nameOf(locks, index, words)));
  jump.replaceChildren(
    make("option", { value: "" }, words("jumpTo")),
    make("option", { value: -1 }, words("theIntro")),
    ...options,
  );
  rehearsal.room = code;
  rehearsal.newGame();
  byId("dialog", "rehearsal").showModal();
}

async function jumpTo() {
  const index = Number(jump.value || Number.NaN);
  if (index < 0) rehearsal.newGame();
  if (!(index >= 0)) return;
  await skipTo(rehearsal, index);
  /** @type {HTMLElement | undefined} */ (rehearsal.shadowRoot?.querySelectorAll("[part=spot]")[index])?.click();
  // The arrow keys choose at once, and must be able to go on.
  jump.focus();
}

/** @param {() => Promise<{ code: string } | undefined>} sealedDesign */
export function connectPreview(sealedDesign) {
  byId("button", "see-open").onclick = () => sealedDesign().then(openPreview);
  byId("button", "play-room").onclick = async () => {
    const sealed = await sealedDesign();
    if (sealed) rehearse(sealed.code);
    else byId("p", "room-refusal").scrollIntoView({ block: "center" });
  };
  jump.onchange = jumpTo;
  // The same lock can then be chosen again.
  rehearsal.addEventListener("pointerdown", () => Object.assign(jump, { value: "" }));
  byId("button", "end-rehearsal").onclick = () => byId("dialog", "rehearsal").close();
}
