// Each way in which a design leaves the designer.

import { copyText } from "../../../lib/clipboard.js";
import { download } from "../../shared/files.js";
import { phrase, together } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { fileAt, framedFile, linkTo } from "../model/addresses.js";
import { digestOf } from "../model/offer.js";
import { plan } from "../sharing-plan.js";
import { coursePackage } from "./course.js";
import { fileName, scriptFor } from "./pages.js";
import { showQr } from "./qr.js";
import { gameMastersSheet } from "./room-sheet.js";
import { iframeSnippet, scriptSnippet } from "./snippets.js";
import { standalonePage } from "./standalone.js";

/** @import { Phrase } from "../../shared/language.js" */

/**
 * @typedef {object} Parcel
 * @property {string} code
 * @property {import("../model/draft.js").Design} design
 * @property {string} site Empty where there is none. A script is then looked for beside the author's page.
 * @property {string} [uploaded] The uploaded file's address, which wins over the site's.
 * @property {boolean} isForUpload
 * @property {boolean} hasNewTeam
 */

/** @type {(text: string, ...advice: (Phrase | false)[]) => Promise<Phrase>} */
async function copy(text, ...advice) {
  const output = Object.assign(byId("textarea", "shared"), { value: text });
  byId("label", "shared-field").hidden = false;
  return together([(await copyText(text, output)) ? "copied" : "copyBelow", ...advice]);
}

/** Each gives what to tell the author. @type {Record<string, (parcel: Parcel) => Promise<Phrase | undefined>>} */
export const WAYS_OUT = {
  async script({ code, design, site, hasNewTeam }) {
    const name = await scriptFor(code, design);
    const snippet = await scriptSnippet(site + name, code, design, hasNewTeam);
    return copy(snippet, "snippetAdvice", !site && phrase("scriptBeside", { name }));
  },
  async iframe({ code, design, site, uploaded, hasNewTeam }) {
    const address = uploaded ? framedFile(uploaded, code, hasNewTeam) : linkTo(site, code, hasNewTeam);
    const snippet = await iframeSnippet(address, design, hasNewTeam);
    return copy(snippet, "snippetAdvice");
  },
  link: ({ code, site, uploaded }) => copy(uploaded ?? linkTo(site, code), "linkAdvice"),
  async qr({ code, design, site, uploaded }) {
    await showQr(uploaded ?? linkTo(site, code), fileName(design));
    return "qrAdvice";
  },
  async file({ code, design, uploaded, isForUpload }) {
    // Under a new title's name it would not replace the uploaded one.
    const name = (uploaded && fileAt(uploaded)) ?? `${fileName(design)}.html`;
    download(name, "text/html", await standalonePage(code, design));
    if (!isForUpload) return "downloaded";
    plan({ downloaded: digestOf(design) });
    return uploaded ? phrase("uploadAgain", { address: uploaded }) : "uploadNow";
  },
  async course({ code, design }) {
    download(`${fileName(design)}.zip`, "application/zip", await coursePackage(code, design));
    return "courseAdvice";
  },
  async sheet({ design }) {
    const sheet = byId("section", "sheet");
    sheet.replaceChildren(...(await gameMastersSheet(design)));
    document.body.classList.add("has-sheet");
    await Promise.allSettled([...sheet.querySelectorAll("img")].map((image) => image.decode()));
    print();
    return undefined;
  },
};
