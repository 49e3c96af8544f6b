// The draft as players will see it: the lock in hand beside the form, and the whole room over it. Nothing is stored.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { make } from "../../../lib/dom.js";
import { solve } from "../../../lib/index.js";
import { loadRoomEngine } from "../../../lib/room/visit.js";
import { because, say } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { draftOf, isRoom, nameOf } from "../model/draft.js";

/** Opens all that a lock waits for. @type {(element: import("../../shared/page.js").RoomElement, index: number) => Promise<void>} */
async function skipTo(element, index) {
  const session = new (await loadRoomEngine()).Room(`${element.room}`);
  element.progress = session.skipTo(index).progress;
  session.free();
}

/** @param {import("../main.js").Page} page */
function lockInHand({ store, sealing }) {
  const [board, question] = [byId("lights-out", "preview"), byId("lights-out-room", "question-preview")];
  effect(() => {
    const { design, code, error, id } = sealing.preview.value ?? {};
    say(byId("p", "preview-refusal"), error && because("fixFirst", error));
    byId("div", "preview-game").hidden = !design || !code || isRoom(design);
    question.hidden = !design || !code || !isRoom(design);
    if (!question.hidden) skipTo(Object.assign(question, { room: code }), 0);
    if (byId("div", "preview-game").hidden) return;
    untracked(() => {
      // An open preview stays open, so that the clue can be seen as it is typed.
      const progress = board.solved && board.dataset.id === id && board.progress;
      Object.assign(board, { lock: code }, progress && { progress }).dataset.id = id;
    });
  });
  const look = computed(() => JSON.stringify(store.look.value));
  effect(() => {
    Object.assign(board, JSON.parse(look.value));
  });
  effect(() => {
    board.classList.toggle("in-room", !store.draft.value.isLone);
  });
  // A picture that is dropped on an open lock is meant for what it reveals.
  for (const type of ["ready", "change"])
    board.addEventListener(`lights-out-${type}`, () =>
      board.setAttribute("data-slot", board.solved ? "picture" : "backdrop"),
    );

  byId("button", "see-open").onclick = async () => {
    await sealing.ready();
    const result = board.puzzle && (await solve(board.puzzle, { timeLimit: 1 }));
    if (!result || !("presses" in result)) return;
    board.newGame();
    for (const [row, cells] of result.presses.entries()) {
      for (const [col, times] of [...cells].entries())
        for (let left = Number(times); left > 0; left--) board.press(row, col);
    }
  };
}

/** An answer is tried on the sealed question, just as a player's is. @param {import("../main.js").Page} page */
async function trial({ store, sealing }) {
  const [{ Room }, field, typed] = [await loadRoomEngine(), byId("input", "try-answer"), signal("")];
  field.oninput = () => {
    typed.value = field.value;
  };
  effect(() => {
    store.chosen.value;
    typed.value = field.value = "";
  });
  effect(() => {
    const [{ design, code, error } = {}, verdict] = [sealing.preview.value, byId("p", "try-verdict")];
    if (!typed.value.trim() || !design || !isRoom(design)) return void say(verdict);
    if (!code) return void say(verdict, because("fixFirst", error)).classList.add("fault");
    const session = new Room(code);
    session.skipTo(0);
    const opens = session.answer(0, typed.value).locks[0] === "open";
    session.free();
    say(verdict, opens ? "answerOpens" : "answerFails").classList.toggle("fault", !opens);
  });
}

/** @param {import("../main.js").Page} page */
function rehearsal({ store, sealing }) {
  const [dialog, jump] = [byId("dialog", "rehearsal"), byId("select", "jump")];
  const room = byId("lights-out-room", "rehearsal-room");
  byId("button", "play-room").onclick = async () => {
    const { design, code } = (await sealing.ready()) ?? {};
    if (!design || !code) return byId("p", "room-refusal").scrollIntoView({ block: "center" });
    const [{ locks }, words] = [draftOf(design), store.words.value];
    jump.replaceChildren(
      make("option", { value: "" }, words("jumpTo")),
      make("option", { value: -1 }, words("theIntro")),
      ...locks.map((_, index) => make("option", { value: index }, nameOf(locks, index, words))),
    );
    room.room = code;
    room.newGame();
    dialog.showModal();
  };
  jump.onchange = async () => {
    const index = Number(jump.value || Number.NaN);
    if (index < 0) room.newGame();
    if (!(index >= 0)) return;
    await skipTo(room, index);
    /** @type {HTMLElement | undefined} */ (room.shadowRoot?.querySelectorAll("[part=spot]")[index])?.click();
    // The arrow keys choose at once, and must be able to go on.
    jump.focus();
  };
  // The same lock can then be chosen again.
  room.addEventListener("pointerdown", () => Object.assign(jump, { value: "" }));
  byId("button", "end-rehearsal").onclick = () => dialog.close();
}

/** @param {import("../main.js").Page} page */
export function preview(page) {
  lockInHand(page);
  trial(page);
  rehearsal(page);
}
