// The designer's "Share it" buttons.

import { answerSheet } from "./answer-sheet.js";
import { fileName, iframeSnippet, isLocal, link, scriptSnippet, standalonePage } from "./exports.js";
import { download } from "./files.js";
import { say } from "./language.js";
import { byId, solve } from "./library.js";

/** @import { Draft } from "./lock-file.js" */
/** @import { Words } from "./language.js" */

const note = byId("p", "share-note");
const output = byId("textarea", "shared");

/**
 * @param {string} text
 * @param {Words} advice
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
  const lead = isCopied ? ["Copied.", "已复制。"] : ["Copy the text below.", "请复制下面的文字。"];
  const then = isLocal() ? ["It works on this computer only.", "它只能在这台电脑上使用。"] : advice;
  say(note, [`${lead[0]} ${then[0]}`, lead[1] + then[1]]);
}

/** @type {Record<string, (code: string, lock: Draft) => unknown>} */
const WAYS_OUT = {
  "share-file": (code, lock) => {
    download(`${fileName(lock)}.html`, "text/html", standalonePage(code, lock));
    say(note, [
      "Downloaded. Send the file, upload it, or open it with no internet.",
      "已下载。可以发送、上传，或离线打开这个文件。",
    ]);
  },
  "share-link": (code) => copy(link(code), ["Send it to your players.", "把它发给玩家即可。"]),
  "share-iframe": (code, lock) =>
    copy(iframeSnippet(code, lock), [
      "Paste it into your site builder's “Embed” or “HTML” block.",
      "把它粘贴到建站工具的“嵌入”或“HTML”模块中。",
    ]),
  "share-script": (code) =>
    copy(scriptSnippet(code), ["Paste it into your page's HTML.", "把它粘贴到页面的 HTML 中。"]),
  "share-sheet": async (_, lock) => {
    const result = await solve(lock.puzzle);
    if (!("presses" in result)) return;
    byId("section", "sheet").replaceChildren(...answerSheet(lock, result));
    document.body.classList.add("has-sheet");
    print();
  },
};

/** @param {() => Promise<{ code: string, lock: Draft } | undefined>} sealed The draft as it is now, if it can be sealed. */
export function connectSharing(sealed) {
  byId("p", "local-warning").hidden = !isLocal();
  byId("button", isLocal() ? "share-file" : "share-link").classList.add("primary");
  for (const [id, share] of Object.entries(WAYS_OUT)) {
    byId("button", id).onclick = async () => {
      const ready = await sealed();
      if (ready) share(ready.code, ready.lock);
    };
  }
}

/** What was shared before is of an older draft, and must not be copied by mistake. */
export function clearShared() {
  byId("label", "shared-field").hidden = true;
  document.body.classList.remove("has-sheet");
  say(note);
}

/** @param {boolean} isAllowed */
export function allowSharing(isAllowed) {
  for (const id of Object.keys(WAYS_OUT)) byId("button", id).disabled = !isAllowed;
}
