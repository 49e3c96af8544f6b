// room.html: the example room, in the page's language. The build seals it from keeper.json.

import "../../lib/room/script.js";
import { showHeader, showPage } from "../shared/header.js";
import { onLanguage } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { takeOverOldProgress } from "./old-progress.js";

/** Its code in each language, put here by the build. @type {Record<string, string>} */
// @ts-expect-error
const CODES = KEEPER_CODES;

const element = byId("lights-out-room", "room");

/** The puzzles are the same in every language, so the progress carries over, also where nothing can be stored. */
function followLanguage() {
  const { progress } = element;
  Object.assign(element, { room: CODES[document.documentElement.lang] }, { progress });
}

showHeader();
onLanguage(followLanguage);
followLanguage();
element.addEventListener("lights-out-ready", () => takeOverOldProgress(element), { once: true });
for (const type of ["ready", "error"]) element.addEventListener(`lights-out-${type}`, showPage);
