// The element's scripts, of which this page loads the least that will do. An exported file has its own written in.

import { addScript } from "../shared/scripts.js";

/** @typedef {"lock" | "board" | "room"} Use */

const choices = /** @type {HTMLTemplateElement | null} */ (document.getElementById("scripts"))?.content;

/** @type {Partial<Record<Use, Promise<unknown>>>} */
const added = {};

/** For a link that lacks its script. Another link, by then, may be in mid-game. */
export function retryWhenOnline() {
  const { hash } = location;
  addEventListener("online", () => hash === location.hash && location.reload());
}

/** @param {Use} use */
export async function loadScriptFor(use) {
  const address = choices?.getElementById(`for-${use}`)?.getAttribute("href");
  if (!address) return;
  added[use] ??= addScript(address);
  await added[use];
}
