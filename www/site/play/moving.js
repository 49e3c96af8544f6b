// The page that takes the records to another device, and brings them from one.

import { renderSVG } from "uqr";
import { copyText } from "../../lib/clipboard.js";
import { clickOnEnter } from "../../lib/dom.js";
import { download, opensFiles, readText } from "../shared/files.js";
import { because, onLanguage, pageWords, phrase, say, together } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { LONGEST_LINK, publicSite } from "../shared/site.js";
import { streaks, today } from "./calendar.js";
import { LEVELS } from "./content/chapters.js";
import { allRecords, areNewer, merge, onRecords } from "./records.js";
import { codeOf, recordsIn } from "./records-code.js";
import { facts } from "./result.js";
import { starCount } from "./stars.js";

/** @import { Phrase } from "../shared/language.js" */

/** In characters: what a phone scans from another's screen. */
const LONGEST_QR = 1250;
const FILE_MIB = 1;

const link = byId("input", "records-link");
const pasted = byId("input", "records-pasted");
const copy = byId("button", "records-copy");
const news = byId("p", "records-news");

/** @param {string} code */
const linkFor = (code) => publicSite() && `${publicSite()}index.html#records=${code}`;

async function showRecords() {
  if (byId("section", "records").hidden) return;
  const records = allRecords();
  const address = linkFor(await codeOf(records)) ?? "";
  // Later records have a call of their own, which this one must not overwrite.
  if (JSON.stringify(records) !== JSON.stringify(allRecords())) return;
  const [words, days] = [pageWords(), Object.keys(records.days)];
  const held = [
    words("daysCleared", { count: days.length }),
    words("streak", { count: streaks(days, today()).current }),
  ];
  byId("p", "records-held").replaceChildren(starCount(LEVELS), ...facts(held));

  const isEmpty = days.length + Object.keys(records.levels).length === 0;
  const hasLink = !isEmpty && !!address && address.length <= LONGEST_LINK;
  const hasQr = hasLink && address.length <= LONGEST_QR;
  const way = isEmpty ? "empty" : !address ? "noSite" : !hasLink ? "noLink" : !hasQr ? "noQr" : "all";
  say(byId("p", "records-ways"), areNewer() ? "storedNewer" : phrase("waysOut", { form: way }));
  byId("div", "records-out").hidden = isEmpty;
  link.hidden = copy.hidden = !hasLink;
  link.value = hasLink ? address : "";
  say(copy, "copyRecordsLink");
  const qr = Object.assign(byId("img", "records-qr"), { hidden: !hasQr });
  if (hasQr) qr.src = `data:image/svg+xml,${encodeURIComponent(renderSVG(address, { border: 4, boostEcc: true }))}`;
}

/** @type {(text?: Phrase, isFault?: boolean) => void} */
function tell(text, isFault = false) {
  say(news, text).className = isFault ? "warning" : "success";
  if (text) news.scrollIntoView({ block: "nearest" });
}

/** @param {Awaited<ReturnType<typeof recordsIn>>} records */
function bring(records) {
  if (typeof records === "string") return tell(records, true);
  if (areNewer()) return tell("storedNewer", true);
  const { isKept, ...counts } = merge(records);
  const added = Object.entries(counts).flatMap(([form, count]) => (count ? phrase("addedOf", { form, count }) : []));
  const verdict = !isKept ? "recordsNotKept" : added.length > 0 ? "recordsAdded" : "nothingNew";
  tell(together([verdict, ...added]), !isKept);
  return showRecords();
}

/** @param {string | null} code A link's, to be merged. It stays in the address, as a second merge changes nothing. */
export async function openRecords(code) {
  tell();
  if (code !== null) {
    const records = await recordsIn(code);
    bring(records === "recordsMissing" ? "recordsDamaged" : records);
  }
  await showRecords();
}

copy.onclick = async () => say(copy, (await copyText(link.value, link)) ? "resultCopied" : "copyRecordsLink");
link.onfocus = () => link.select();
byId("button", "records-save").onclick = async () => {
  const code = await codeOf(allRecords());
  const text = `${pageWords()("recordsFile")}\n\n${linkFor(code) ?? code}\n`;
  download(`lights-out-records-${today()}.txt`, "text/plain;charset=utf-8", text);
};
byId("button", "records-add").onclick = async () => {
  const text = pasted.value.trim();
  // A second tap then leaves the news of the first.
  pasted.value = "";
  if (text) bring(await recordsIn(text));
  else pasted.focus({ preventScroll: true });
};
clickOnEnter(pasted, byId("button", "records-add"));
opensFiles(byId("button", "records-open"), (file) =>
  readText(file, FILE_MIB)
    .then(recordsIn)
    .then(bring, (error) => tell(because("notChanged", error), true)),
);
onLanguage(showRecords);
onRecords(showRecords);
