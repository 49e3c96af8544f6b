// The ways out of the designer, and which of them suit a design of this size.

import { effect } from "@preact/signals-core";
import { download } from "../../shared/files.js";
import { phrase, say, together } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { coursePackage } from "../exports/course.js";
import { fileName, iframeSnippet, isLocal, link, scriptSnippet } from "../exports/pages.js";
import { showQr } from "../exports/qr.js";
import { gameMastersSheet } from "../exports/room-sheet.js";
import { standalonePage } from "../exports/standalone.js";
import { designOf, picturesOf } from "../model/draft.js";
import { destination, withScheme } from "../model/onward.js";
import { causeOf } from "../model/seal-design.js";

/** @import { Design } from "../model/draft.js" */
/** @import { Phrase } from "../../shared/language.js" */

/** In characters. Chat and mail programs cut a longer link, a phone cannot scan a denser code, and site builders a longer snippet. */
const LONGEST = { link: 2000, qr: 2000, iframe: 30_000 };

/** @type {(text: string, advice: Phrase) => Promise<Phrase>} */
async function copy(text, advice) {
  const output = Object.assign(byId("textarea", "shared"), { value: text });
  byId("label", "shared-field").hidden = false;
  // The clipboard is missing on plain http, and may be refused anywhere.
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!isCopied) output.select();
  return together([isCopied ? "copied" : "copyBelow", isLocal() ? "localOnly" : advice]);
}

/** Each gives what to tell the author. @type {Record<string, (code: string, design: Design) => Promise<Phrase | undefined>>} */
const WAYS_OUT = {
  async file(code, design) {
    download(`${fileName(design)}.html`, "text/html", await standalonePage(code, design));
    return "downloaded";
  },
  link: (code) => copy(link(code), "linkAdvice"),
  async qr(code, design) {
    showQr(link(code), fileName(design));
    return isLocal() ? "localOnly" : "qrAdvice";
  },
  async course(code, design) {
    download(`${fileName(design)}.zip`, "application/zip", await coursePackage(code, design));
    return "courseAdvice";
  },
  iframe: (code, design) => copy(iframeSnippet(code, design), "iframeAdvice"),
  script: (code) => copy(scriptSnippet(code), "scriptAdvice"),
  async sheet(_, design) {
    const sheet = byId("section", "sheet");
    sheet.replaceChildren(...(await gameMastersSheet(design)));
    document.body.classList.add("has-sheet");
    await Promise.allSettled([...sheet.querySelectorAll("img")].map((image) => image.decode()));
    print();
    return undefined;
  },
};

/** @param {import("../main.js").Page} page */
export function share({ store, sealing, dealing }) {
  const [note, uploaded] = [byId("p", "share-note"), byId("input", "uploaded")];
  /** What was shared before may be of an older draft, and must not be copied by mistake. */
  function clear() {
    const found = destination(withScheme(uploaded.value.trim()), link(""));
    const isWhole = found && !found.isRelative && found.href.length <= LONGEST.qr;
    showQr(isWhole ? found.href : undefined, fileName(designOf(store.draft.peek())));
    byId("label", "shared-field").hidden = true;
    document.body.classList.remove("has-sheet");
    say(byId("p", "share-shortfall"));
    say(note);
  }
  uploaded.oninput = clear;
  uploaded.onchange = () => uploaded.value.trim() && byId("figure", "qr").hidden && say(note, "notUploaded");
  byId("p", "local-warning").hidden = !isLocal();

  for (const [way, send] of Object.entries(WAYS_OUT)) {
    const button = byId("button", `share-${way}`);
    button.onclick = async () => {
      if (!sealing.isCurrent) say(note, "finishingFirst");
      const { code, design } = (await sealing.ready()) ?? {};
      clear();
      if (!code || !design || button.disabled) return;
      say(byId("p", "share-shortfall"), dealing.note.value);
      say(note, await send(code, design));
    };
  }

  effect(() => {
    const draft = store.draft.value;
    const { clue, next, code, picture } = draft.locks[0].lock ?? {};
    byId("p", "no-clue").hidden = !draft.isLone || !!(clue || next || code || picture);
    byId("p", "outside-pictures").hidden = picturesOf(draft).every((src) => /^data:/i.test(src));
    clear();
  });

  effect(() => {
    const { design, code, error } = sealing.whole.value ?? {};
    for (const id of ["refusal", "room-refusal"])
      say(byId("p", id), error && ((words) => words("fixFirst", { cause: causeOf(error, words, design) })));
    const { length } = link(code ?? "");
    const tooLong = Object.entries(LONGEST).flatMap(([way, limit]) => (length > limit ? way : []));
    const needsFile = isLocal() || tooLong.length > 0;
    for (const way of Object.keys(WAYS_OUT)) {
      const button = byId("button", `share-${way}`);
      button.disabled = !!error || tooLong.includes(way);
      button.classList.toggle("primary", way === (needsFile ? "file" : "link"));
    }
    byId("label", "uploaded-field").hidden = !code || !needsFile;
    const form = tooLong.includes("iframe") ? "iframe" : "link";
    say(byId("p", "too-long"), tooLong.length > 0 ? phrase("tooLongToSend", { form }) : undefined);
  });
}
