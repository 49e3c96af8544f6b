// Which ways out suit a design of this size.

import { phrase, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { isLocal, link } from "./exports.js";

/** In characters. Chat and mail programs cut a longer link, a phone cannot scan a denser code, and site builders a longer snippet. */
export const LONGEST = { link: 2000, qr: 2000, iframe: 30_000 };

/** @param {string | undefined} code Nothing if the draft cannot be sealed. */
export function offerWays(code) {
  const { length } = link(code ?? "");
  const tooLong = Object.entries(LONGEST)
    .filter(([, limit]) => length > limit)
    .map(([way]) => `share-${way}`);
  for (const way of document.querySelectorAll(".ways button")) {
    way.toggleAttribute("disabled", !code || tooLong.includes(way.id));
    way.classList.toggle("primary", way.id === (isLocal() || tooLong.length > 0 ? "share-file" : "share-link"));
  }
  byId("label", "uploaded-field").hidden = !code || !(isLocal() || tooLong.length > 0);
  say(
    byId("p", "too-long"),
    tooLong.length > 0
      ? phrase("tooLongToSend", { form: tooLong.includes("share-iframe") ? "iframe" : "link" })
      : undefined,
  );
}
