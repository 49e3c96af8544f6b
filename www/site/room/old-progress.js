// The first release kept the example's progress under a key for each lock.

import { loadRoomEngine } from "../../lib/room/visit.js";
import { forget, recall } from "../../lib/storage.js";

const KEYS = ["chest", "fuses", "dials", "door"].map((id) => `lights-out:room:${id}`);

/** @param {import("../shared/page.js").RoomElement} element */
export async function takeOverOldProgress(element) {
  const saved = KEYS.map(recall);
  if (!saved.some(Boolean) || recall(`${element.storageKey}`)) return;
  const session = new (await loadRoomEngine()).Room(`${element.room}`);
  session.start();
  for (const [index, saves] of saved.slice(0, -1).entries()) {
    try {
      if (saves) session.played(index, saves.split(" ")[0]);
    } catch {
      // That lock starts afresh, as it would have before.
    }
  }
  element.progress = session.answer(saved.length - 1, saved.at(-1) ?? "").progress;
  session.free();
  if (recall(`${element.storageKey}`)) KEYS.forEach(forget);
}
