// designer.html: the draft, and everything on the page that follows from it.

import { make } from "../lib/dom.js";
import { recall, store } from "../lib/storage.js";
import { Dealer } from "./dealer.js";
import { Editor } from "./editor.js";
import { fileName } from "./exports.js";
import { download, opensFiles, readText } from "./files.js";
import { History } from "./history.js";
import { because, say } from "./language.js";
import { byId, generate, messageOf, seal } from "./library.js";
import { checkFields, draftFromFile } from "./lock-file.js";
import { PRESETS, presetPicker } from "./presets.js";
import { allowSharing, clearShared, connectSharing } from "./share.js";
import { luckWarning, refusal, repaired, verdict, withScheme } from "./verdict.js";

/** @import { ParsedPuzzle, Result } from "../lib/types.js" */
/** @import { Draft } from "./lock-file.js" */

const DRAFT_KEY = "lights-out:draft";
const OTHER_TAB = "other tab";

const preview = byId("lights-out", "preview");
const difficulty = byId("input", "difficulty");
const repair = byId("button", "repair");
const puzzleNote = byId("p", "puzzle-note");
const fileNote = byId("p", "file-note");
/** Each has the id of the lock field that it edits, and its default in `data-field`. @type {NodeListOf<HTMLInputElement>} */
const fields = document.querySelectorAll("[data-field]");
const fieldFault = make("small", { class: "fault" });
const dealer = new Dealer();
const editor = new Editor(setPuzzle, showResult);
const markPreset = presetPicker(byId("div", "presets"), ({ puzzle, minimum }) => deal(puzzle, minimum));
/** @type {History<Draft>} */
let drafts = new History({ version: 1, puzzle: PRESETS[0].puzzle });
/** @type {Promise<{ code: string, lock: Draft } | undefined>} */
let sealing = Promise.resolve(undefined);
/** @type {Result} */
let result = { status: "unknown" };

/** @param {Draft} draft @param {string} [group] */
function change(draft, group) {
  dealer.cancel();
  drafts.set(draft, group);
  show(group);
}

/** @param {ParsedPuzzle} puzzle */
function setPuzzle(puzzle) {
  change({ ...drafts.value, puzzle });
}

/** @param {string} [typedIn] The field being typed in, which must be left as it is; or `OTHER_TAB`. */
function show(typedIn) {
  const draft = drafts.value;
  if (typedIn !== OTHER_TAB) store(DRAFT_KEY, JSON.stringify(draft));
  for (const field of [...fields].filter(({ id }) => id !== typedIn)) {
    const value = draft[/** @type {keyof Draft} */ (field.id)];
    if (field.type === "checkbox") field.checked = !!value;
    else field.value = `${value ?? field.dataset.field}`;
  }
  editor.show(draft.puzzle);
  markPreset(draft.puzzle);
  byId("button", "undo").disabled = !drafts.canUndo;
  byId("button", "redo").disabled = !drafts.canRedo;
  byId("p", "no-clue").hidden = !!(draft.clue || draft.next || draft.code);
  say(puzzleNote);
  say(fileNote);
  clearShared();
  sealing = sealDraft(draft, sealing);
}

/**
 * Seals the draft and shows it in the preview, unless a newer draft has come meanwhile.
 * @param {Draft} lock
 * @param {Promise<unknown>} earlier One at a time, so that typing beside a hard puzzle cannot pile up searches.
 */
async function sealDraft(lock, earlier) {
  await earlier;
  if (lock !== drafts.value) return undefined;
  let message = "";
  const code = await seal(lock).catch((error) => {
    message = messageOf(error);
  });
  if (lock !== drafts.value) return undefined;
  showRefusal(message);
  allowSharing(!!code);
  byId("div", "preview-game").hidden = !code;
  say(byId("p", "luck"), code ? luckWarning(await editor.chanceOfLuck(lock.pressLimit)) : undefined);
  if (!code) return undefined;
  // An open preview stays open, so that the clue can be seen as it is typed.
  const progress = preview.solved && preview.progress;
  preview.lock = code;
  if (progress) preview.progress = progress;
  return { code, lock };
}

/** Says why the draft cannot be shared: by the buttons, in the preview, and at the field. @param {string} message */
function showRefusal(message) {
  const words = message ? refusal(message) : undefined;
  for (const place of [byId("p", "refusal"), byId("p", "preview-refusal"), fieldFault]) say(place, words);
  fieldFault.remove();
  for (const field of fields) {
    field.ariaInvalid = `${message.startsWith(`${field.id}:`)}`;
    if (field.ariaInvalid === "true") field.after(fieldFault);
  }
}

/** @param {Result} latest */
function showResult(latest) {
  result = latest;
  say(byId("p", "verdict"), verdict(result));
  repair.hidden = result.status !== "unsolvable";
  if (!repair.hidden) byId("details", "own").open = true;
  if (result.status === "proven" && result.count > 0 && document.activeElement !== difficulty)
    difficulty.value = `${result.count}`;
}

/** @param {ParsedPuzzle} template @param {number} wanted */
async function deal(template, wanted) {
  say(puzzleNote, ["Making a board…", "正在生成灯板…"]);
  const dealt = await dealer.deal(template, wanted);
  if (dealt?.puzzle) {
    setPuzzle(dealt.puzzle);
    difficulty.value = `${dealt.minimum}`;
  }
  if (dealt) say(puzzleNote, dealt.note);
}

/** @returns {Promise<Draft>} */
const newDraft = async () => ({
  version: 1,
  puzzle: await generate({ ...PRESETS[0].puzzle, minimum: PRESETS[0].minimum }),
});

/** The stored draft may be half typed, so only its puzzle has to be sound. @returns {Promise<Draft>} */
async function storedDraft() {
  const draft = JSON.parse(recall(DRAFT_KEY) ?? "");
  return { ...draft, puzzle: (await editor.read(JSON.stringify(draft.puzzle)))[0] };
}

/** @param {HTMLInputElement} field */
function readField({ id, type, checked, value }) {
  if (type === "checkbox") return checked || undefined;
  if (type === "number") return value === "" ? undefined : Number(value);
  return (id === "next" || id === "origin" ? value.trim() : value) || undefined;
}

/** @param {"undo" | "redo"} direction */
function step(direction) {
  dealer.cancel();
  drafts[direction]();
  show();
}

for (const field of fields) field.oninput = () => change({ ...drafts.value, [field.id]: readField(field) }, field.id);
byId("button", "shuffle").onclick = difficulty.onchange = () => deal(drafts.value.puzzle, difficulty.valueAsNumber);
byId("input", "next").onchange = () => change({ ...drafts.value, next: withScheme(drafts.value.next) });
byId("button", "undo").onclick = () => step("undo");
byId("button", "redo").onclick = () => step("redo");
byId("button", "start-over").onclick = async () => change(await newDraft());
addEventListener("keydown", (event) => {
  const isTyping = document.activeElement?.matches("textarea, input:not([type=radio], [type=checkbox])");
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  step(event.shiftKey ? "redo" : "undo");
});

repair.onclick = () =>
  result.status === "unsolvable" &&
  repaired(drafts.value.puzzle, result.nearest).then(
    (puzzle) => {
      setPuzzle(puzzle);
      editor.focus();
    },
    () =>
      say(puzzleNote, [
        "No press changes any light. Free a fixed light, or wire a switch.",
        "没有任何按键能改变灯。请取消固定，或给开关接线。",
      ]),
  );

byId("button", "see-open").onclick = async () => {
  const answer = result;
  if (!(await sealing) || !("presses" in answer)) return;
  preview.reset();
  for (const [row, cells] of answer.presses.entries()) {
    for (const [col, times] of [...cells].entries())
      for (let left = Number(times); left > 0; left--) preview.press(row, col);
  }
};

byId("button", "save").onclick = () =>
  checkFields(drafts.value).then(
    () => download(`${fileName(drafts.value)}.json`, "application/json", `${JSON.stringify(drafts.value, null, 2)}\n`),
    (error) => say(fileNote, refusal(messageOf(error))),
  );
opensFiles(byId("button", "open"), async (file) => {
  try {
    change(await draftFromFile(await readText(file), editor));
  } catch (error) {
    say(fileNote, because([`“${file.name}” was not opened`, `未能打开“${file.name}”`], messageOf(error)));
  }
});

byId("div", "drawing").prepend(editor.element);
byId("div", "drawing").append(editor.rules);
// Two tabs edit one draft; otherwise the later save would silently replace the other's work.
addEventListener("storage", async ({ key }) => {
  if (key === DRAFT_KEY) change(await storedDraft().catch(() => drafts.value), OTHER_TAB);
});
connectSharing(() => sealing);
storedDraft()
  .catch(newDraft)
  .then(
    (draft) => {
      drafts = new History(draft);
      show();
    },
    (error) => say(fileNote, because(["The designer cannot start", "设计器无法启动"], messageOf(error))),
  );
