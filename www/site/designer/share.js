// The designer's "Share it" buttons.

import { download } from "../shared/files.js";
import { say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { coursePackage } from "./course.js";
import { designs, onDesign } from "./draft.js";
import { fileName, iframeSnippet, isLocal, link, scriptSnippet, standalonePage } from "./exports.js";
import { LONGEST } from "./offer.js";
import { destination, withScheme } from "./onward.js";
import { shortfall } from "./puzzle-step.js";
import { showQr } from "./qr.js";
import { isRoom } from "./room-edits.js";
import { gameMastersSheet } from "./room-sheet.js";
import { sealedDesign } from "./sealing.js";
import { isWorking } from "./work.js";

/** @import { Design } from "./design-file.js" */

const note = byId("p", "share-note");
const output = byId("textarea", "shared");

/**
 * @param {string} text
 * @param {import("../../generated/texts.js").Key} advice
 */
async function copy(text, advice) {
  output.value = text;
  byId("label", "shared-field").hidden = false;
  // The clipboard is missing on plain http, and may be refused anywhere.
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!isCopied) output.select();
  say(note, (words) => `${words(isCopied ? "copied" : "copyBelow")} ${words(isLocal() ? "localOnly" : advice)}`);
}

/** @type {Record<string, (code: string, design: Design) => unknown>} */
const WAYS_OUT = {
  "share-file": (code, design) => {
    download(`${fileName(design)}.html`, "text/html", standalonePage(code, design));
    say(note, "downloaded");
  },
  "share-link": (code) => copy(link(code), "linkAdvice"),
  "share-qr": (code, design) => {
    showQr(link(code), fileName(design));
    say(note, isLocal() ? "localOnly" : "qrAdvice");
  },
  "share-course": (code, design) => {
    download(`${fileName(design)}.zip`, "application/zip", coursePackage(code, design));
    say(note, "courseAdvice");
  },
  "share-iframe": (code, design) => copy(iframeSnippet(code, design), "iframeAdvice"),
  "share-script": (code) => copy(scriptSnippet(code), "scriptAdvice"),
  "share-sheet": async (_, design) => {
    byId("section", "sheet").replaceChildren(...(await gameMastersSheet(design)));
    document.body.classList.add("has-sheet");
    await Promise.allSettled([...byId("section", "sheet").querySelectorAll("img")].map((image) => image.decode()));
    print();
  },
};

/** A QR code for wherever the author has put the file. */
function showUploaded() {
  const address = withScheme(byId("input", "uploaded").value.trim());
  let found;
  try {
    found = destination(address, link(""));
  } catch {
    // It is still being typed.
  }
  showQr(
    found && !found.isRelative && found.href.length <= LONGEST.qr ? found.href : undefined,
    fileName(designs.value),
  );
}

export function connectSharing() {
  const uploaded = byId("input", "uploaded");
  uploaded.oninput = () => {
    say(note);
    showUploaded();
  };
  uploaded.onchange = () => uploaded.value.trim() && byId("figure", "qr").hidden && say(note, "notUploaded");
  byId("p", "local-warning").hidden = !isLocal();
  for (const [id, share] of Object.entries(WAYS_OUT)) {
    byId("button", id).onclick = async () => {
      if (isWorking()) say(note, "finishingFirst");
      const ready = await sealedDesign();
      say(note);
      if (!ready || byId("button", id).disabled) return;
      say(byId("p", "share-shortfall"), shortfall);
      byId("label", "shared-field").hidden = true;
      showUploaded();
      share(ready.code, ready.design);
    };
  }
  onDesign((design) => {
    const locks = isRoom(design) ? design.locks.map((entry) => entry.lock ?? { ...entry, art: undefined }) : [design];
    const pictures = locks.flatMap(({ picture, art }) => [picture?.src, art?.backdrop, ...(art?.lights ?? [])]);
    byId("p", "no-clue").hidden = isRoom(design) || !!(design.clue || design.next || design.code || design.picture);
    byId("p", "outside-pictures").hidden = [isRoom(design) && design.backdrop, ...pictures].every(
      (src) => !src || /^data:/i.test(src),
    );
    showUploaded();
    say(byId("p", "share-shortfall"));
    // What was shared before is of an older draft, and must not be copied by mistake.
    byId("label", "shared-field").hidden = true;
    document.body.classList.remove("has-sheet");
    say(note);
  });
}
