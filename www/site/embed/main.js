// embed.html: a lock alone, from the address. The designer's one-file export is this page with a lock written in.

import { errors } from "../../generated/texts.js";
import { loadEngine } from "../../lib/engine/load.js";
import { addTexts, usableWords, wordsFor } from "../../lib/words.js";
import { linkParameters, puzzleFrom, storageKeyFor } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { talkToParent } from "./messages.js";

addTexts(errors);

const element = byId("lights-out", "lock");
const ownCode = element.lock;
const isFramed = parent !== window;
/** In a frame the host decides who may start afresh. A file has no such host. */
const offersNewTeam = !isFramed || !!ownCode;
const pageLanguage = ownCode ? document.documentElement.lang : navigator.language;
/** @type {import("../../lib/engine/load.js").Engine | undefined} */
let engine;
/** @type {import("../../lib/element/types.js").Labels | undefined} */
let labels;

function readLabels() {
  if (!engine) return;
  labels = undefined;
  try {
    const session = engine.Session.lock(element.lock ?? "");
    labels = session.labels();
    session.free();
  } catch {
    // The element says what is wrong with it.
  }
  document.title = byId("h1", "heading").textContent = labels?.title || "Lights Out";
  const words = wordsFor(element.lang || labels?.lang || pageLanguage, usableWords(labels?.words));
  document.documentElement.lang = words.lang;
  for (const part of document.querySelectorAll("main > [data-text], dialog [data-text]"))
    part.textContent = words(/** @type {import("../../generated/texts.js").Key} */ (part.getAttribute("data-text")));
  byId("button", "new-team").hidden = !labels || !offersNewTeam || !words("newTeam");
  element.classList.toggle("has-backdrop", !!labels?.art.backdrop);
}

function openLink() {
  const parameters = linkParameters();
  const code = ownCode ?? parameters.get("lock");
  element.theme = parameters.get("theme");
  element.lang = parameters.get("lang") ?? "";
  element.storageKey = parameters.get("storage-key") ?? (code && storageKeyFor(code));
  element.lock = code ?? "";
  element.puzzle = code === null ? puzzleFrom(parameters) : undefined;
  readLabels();
}

byId("button", "new-team").onclick = () => byId("dialog", "confirm").showModal();
byId("button", "start-afresh").onclick = () => element.newGame();
element.classList.add("whole-page");
document.documentElement.classList.add(isFramed ? "framed" : "alone");
if (isFramed) talkToParent(element, () => labels?.origin);
addEventListener("hashchange", openLink);
openLink();
// The element waits for the whole page as well, so this comes before its first event.
loadEngine().then(
  (loaded) => {
    engine = loaded;
    readLabels();
  },
  () => {},
);
