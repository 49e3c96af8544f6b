// embed.html: the lock alone, and the messages between it and the page that frames it.

import { byId, internalsOf } from "./library.js";
import { linkParameters, puzzleFrom, storageKeyFor } from "./link.js";

const element = byId("lights-out", "lock");
const isFramed = parent !== window;
const internals = internalsOf(element);

/** The origin that may be told and obeyed. A lock that cannot be read has none to state, and no secret to lose. */
function allowedOrigin() {
  const origin = internals.origin();
  try {
    return origin ? new URL(origin).origin : "*";
  } catch {
    return undefined;
  }
}

function openLink() {
  const parameters = linkParameters();
  const code = parameters.get("lock");
  element.theme = parameters.get("theme");
  element.lang = parameters.get("lang") ?? "";
  element.storageKey = parameters.get("storage-key") ?? (code && storageKeyFor(code));
  element.lock = code ?? "";
  element.puzzle = code === null ? puzzleFrom(parameters) : undefined;
}

for (const name of ["ready", "press", "solved", "error"]) {
  element.addEventListener(`lights-out-${name}`, (event) => {
    const origin = allowedOrigin();
    if (isFramed && origin)
      parent.postMessage({ type: event.type, .../** @type {CustomEvent} */ (event).detail }, origin);
  });
}

/** The lock's origin is not known until the lock has been read. */
const started = new Promise((resolve) => element.addEventListener("lights-out-ready", resolve));

addEventListener("message", async ({ source, origin, data }) => {
  if (!isFramed || source !== parent) return;
  await started;
  if (element.lights.length === 0) return;
  if (![origin, "*"].includes(allowedOrigin() ?? "")) return;
  if (data?.type === "lights-out-reset") element.reset();
  if (data?.type === "lights-out-open") element.open();
  if (data?.type === "lights-out-restore") element.progress = data.progress;
});

document.documentElement.lang = navigator.language;
document.documentElement.classList.toggle("alone", !isFramed);
addEventListener("hashchange", openLink);
openLink();
