// index.html: the address says which half is shown, and with which board.

import { showHeader } from "../shared/header.js";
import { lastPuzzle, linkParameters, puzzleFrom } from "../shared/link.js";
import { byId } from "../shared/page.js";
import { openSolve } from "../solve/solve.js";
import { openPlay } from "./play.js";

function route() {
  const parameters = linkParameters();
  if (parameters.has("lock")) return location.replace(`embed.html${location.hash}`);
  const solves = parameters.get("mode") === "solve";
  byId("section", "play").hidden = solves;
  byId("section", "solve").hidden = !solves;
  (solves ? openSolve : openPlay)(puzzleFrom(parameters) ?? lastPuzzle(parameters.get("mode")));
}

showHeader();
addEventListener("hashchange", route);
route();
