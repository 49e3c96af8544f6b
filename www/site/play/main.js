// index.html: the address says what is shown, and with which board.

import "../../lib/script.js";
import { game as gameTexts } from "../../generated/texts.js";
import { loadEngine } from "../../lib/engine/load.js";
import { pageParsed } from "../../lib/host.js";
import { recall } from "../../lib/storage.js";
import { addTexts } from "../../lib/words.js";
import { offerInstalling } from "../offline/install.js";
import { keepOffline } from "../offline/keep.js";
import { missedPage, standIn } from "../offline/stand-in.js";
import { showHeader, showPage } from "../shared/header.js";
import { lastKept, linkParameters } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { puzzleFrom } from "../shared/puzzle-link.js";
import { openSolve } from "../solve/solve.js";
import { openDaily } from "./daily.js";
import { leaveFree, openFree } from "./free.js";
import { openLevel } from "./levels.js";
import { showMap } from "./map.js";
import { openRecords } from "./moving.js";
import { markMode, RESUME_KEY } from "./table.js";

/** By the address's `mode`. Any other is a game. @type {Map<string | null, string>} */
const SECTIONS = new Map(Object.entries({ solve: "solve", levels: "map", records: "records" }));

const modes = byId("nav", "modes");
/** The element began to wait for the same before, so by then it starts a board at once, or says why it cannot. */
const loading = Promise.allSettled([loadEngine(), pageParsed()]);

/** @param {URLSearchParams} parameters @param {boolean} isFirst */
async function openGame(parameters, isFirst) {
  const [engine] = await loading;
  if (`${parameters}` !== `${linkParameters()}`) return;
  const wantsFree = parameters.get("mode") === "free";
  const isBare = !wantsFree && !["level", "daily", "board", "puzzle"].some((name) => parameters.has(name));
  // Today's address has no date, and midnight may have passed before a reload.
  const resumed = isBare ? (recall(RESUME_KEY) ?? "") : isFirst && parameters.get("daily") === "" && history.state;
  const wanted = typeof resumed === "string" ? new URLSearchParams(resumed) : parameters;
  if (wanted.has("level")) return openLevel(`${wanted.get("level")}`, isFirst || isBare);
  if (wanted.has("daily") && engine.status === "fulfilled")
    return openDaily(`${wanted.get("daily")}`, engine.value, wanted !== parameters);
  const puzzle = puzzleFrom(wanted) ?? puzzleFrom(new URLSearchParams(lastKept("play")));
  return puzzle || wantsFree ? openFree(puzzle) : openLevel("", true);
}

/** @param {boolean} isFirst */
function route(isFirst) {
  const parameters = linkParameters();
  if (parameters.has("lock")) return location.replace(`embed.html${location.hash}`);
  const mode = parameters.has("records") ? "records" : parameters.get("mode");
  const section = byId("section", SECTIONS.get(mode) ?? "play");
  const isFromLink = !!document.activeElement?.matches("main a") || (section.hidden && SECTIONS.has(mode) && !isFirst);
  leaveFree();
  for (const other of document.querySelectorAll("main > section")) other.toggleAttribute("hidden", other !== section);
  const place = section.querySelector(".for-modes");
  if (place && modes.parentNode !== place) place.append(modes);
  if (mode === "solve") {
    showPage();
    return openSolve();
  }
  if (mode === "levels") {
    markMode("level");
    showMap();
    showPage();
  } else if (mode === "records") {
    markMode();
    openRecords(parameters.get("records")).finally(showPage);
  } else openGame(parameters, isFirst).finally(showPage);
  if (!isFromLink) return;
  // The link that was followed may be gone, and on a phone it was below the board.
  section.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

function start() {
  showHeader();
  addEventListener("hashchange", () => route(false));
  // A link to the address that is showing causes no event, but the day may have changed.
  modes.addEventListener("click", ({ target }) => {
    if (/** @type {HTMLAnchorElement} */ (target).href === location.href) route(false);
  });
  route(true);
  offerInstalling();
  keepOffline("solver.html");
}

addTexts(gameTexts);
if (missedPage) standIn();
else start();
