// designer.html. Every part follows the one design.

import { designer } from "../../generated/texts.js";
import { addTexts } from "../../lib/words.js";
import { showHeader } from "../shared/header.js";
import { because, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { connectArt } from "./art-step.js";
import { openDraft } from "./draft.js";
import { connectLockList } from "./lock-list.js";
import { connectSealing, sealedDesign } from "./sealing.js";
import { connectSpots } from "./spots.js";
import "../../lib/room/script.js";
import { connectFields } from "./fields.js";
import { connectPlacer } from "./placer.js";
import { connectPreview } from "./preview.js";
import { connectPuzzleStep } from "./puzzle-step.js";
import { connectSharing } from "./share.js";
import { connectToolbar, openLinkedExample } from "./toolbar.js";
import { connectWords } from "./words-step.js";

addTexts(designer);
showHeader();
connectToolbar();
connectLockList();
connectSpots();
connectPuzzleStep();
connectFields();
connectArt();
connectPlacer();
connectWords();
connectPreview(sealedDesign);
connectSealing();
connectSharing();
openDraft()
  .then(openLinkedExample)
  .catch((error) => say(byId("p", "file-note"), because("designerCannotStart", error)));
