// designer.html: one state, what is derived from it, and the views of both.

import { designer } from "../../generated/texts.js";
import { loadEngine } from "../../lib/engine/load.js";
import { addTexts } from "../../lib/words.js";
import "../../lib/room/script.js";
import { showHeader } from "../shared/header.js";
import { because, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { Dealing } from "./dealing.js";
import { keepDraft, keptDesign } from "./keeping.js";
import { readDesign } from "./model/design-file.js";
import { stateOf } from "./model/state.js";
import { Sealing } from "./sealing.js";
import { newLock, openExample } from "./starting.js";
import { Store } from "./store.js";
import { watchUnfiled } from "./unfiled.js";
import { colours } from "./views/colours.js";
import { fields } from "./views/fields.js";
import { lockList } from "./views/lock-list.js";
import { notices } from "./views/notices.js";
import { pictures } from "./views/pictures.js";
import { placer } from "./views/placer.js";
import { preview } from "./views/preview.js";
import { puzzleStep } from "./views/puzzle-step.js";
import { share } from "./views/share.js";
import { spots } from "./views/spots.js";
import { themes } from "./views/themes.js";
import { toolbar } from "./views/toolbar.js";
import { words } from "./views/words.js";

/**
 * @typedef {object} Page What a view is given.
 * @property {Store} store
 * @property {Sealing} sealing
 * @property {Dealing} dealing
 * @property {import("@preact/signals-core").ReadonlySignal<boolean>} isUnsaved
 * @property {import("@preact/signals-core").ReadonlySignal<boolean>} isUnfiled
 * @property {import("../../lib/engine/load.js").Engine} engine
 */

const VIEWS = [
  toolbar,
  notices,
  lockList,
  spots,
  puzzleStep,
  fields,
  themes,
  pictures,
  placer,
  words,
  preview,
  colours,
  share,
];

async function start() {
  const reading = keptDesign().then((design) => design && readDesign(design));
  const [[kept], engine] = await Promise.all([Promise.allSettled([reading]), loadEngine()]);
  const design = kept.status === "fulfilled" && kept.value;
  const store = new Store(stateOf(design || (await newLock()), design === null));
  if (kept.status === "rejected") store.tell(because("draftNotRead", kept.reason));
  const isUnsaved = keepDraft(store, kept.status === "fulfilled");
  const isUnfiled = watchUnfiled(store);
  const page = { store, sealing: new Sealing(store), dealing: new Dealing(store), isUnsaved, isUnfiled, engine };
  byId("div", "designing").hidden = false;
  for (const view of VIEWS) view(page);
  // The link opens the example once, so that a reload keeps the author's changes.
  if (location.hash !== "#example") return;
  history.replaceState(null, "", location.pathname + location.search);
  openExample(store);
}

addTexts(designer);
showHeader();
start().catch((error) => say(byId("p", "cannot-start"), because("designerCannotStart", error)));
