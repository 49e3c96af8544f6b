// embed.html: a lock or a room alone, from the address. The designer's exports are this page with one written in.

import { MENDABLE } from "../../lib/room/storage-key.js";
import { keepOffline } from "../offline/keep.js";
import { linkParameters, storageKeyFor } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { attend, findCourse } from "./course.js";
import { Keeping } from "./keeping.js";
import { showLock } from "./lock.js";
import { talkToParent } from "./messages.js";
import { showRoom } from "./room.js";
import { loadScriptFor, retryWhenOnline } from "./scripts.js";

/**
 * @typedef {object} Page
 * @property {() => string | undefined} origin The only parent that may be told or obeyed.
 * @property {(code: string | null, parameters: URLSearchParams) => Promise<() => void>} prepare Gives what shows it.
 */

const [lock, room] = [byId("lights-out", "lock"), byId("lights-out-room", "room")];
const ownCode = room.getAttribute("room") ?? lock.getAttribute("lock");
const isRoom = () => (ownCode ? room.hasAttribute("room") : linkParameters().has("room"));
const isFramed = parent !== window;
const element = isRoom() ? room : lock;

function start() {
  (element === room ? lock : room).remove();
  const page = element === room ? showRoom(room, !!ownCode) : showLock(lock, !!ownCode);
  const course = "course" in document.body.dataset ? findCourse() : undefined;
  const keeping = new Keeping(element, isFramed);

  async function openLink() {
    if (isRoom() !== (element === room)) return location.reload();
    const [{ hash }, parameters] = [location, linkParameters()];
    const code = ownCode ?? parameters.get(isRoom() ? "room" : "lock");
    const isMendable = isRoom() && (ownCode || parameters.has("mendable"));
    const usualKey = isMendable ? MENDABLE : code && storageKeyFor(code);
    const show = await page.prepare(code, parameters);
    if (hash !== location.hash) return;
    // In a course the host keeps each learner's game. The browser may be shared by a whole class.
    if (!course) keeping.useKey(parameters.get("storage-key") ?? usualKey);
    show();
    if (!ownCode) keepOffline();
  }

  if (isFramed) talkToParent(element, page.origin, keeping);
  addEventListener("hashchange", openLink);
  openLink();
  if (course) attend(course, element);
}

document.documentElement.classList.add(isFramed ? "framed" : "alone");
// Without its script, the page's own text says what may be wrong.
loadScriptFor(isRoom() ? "room" : linkParameters().has("lock") ? "lock" : "board").then(start, () => {
  document.documentElement.classList.add("scriptless");
  addEventListener("hashchange", () => location.reload());
  retryWhenOnline();
});
