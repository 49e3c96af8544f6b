// index.html: the address says which half is shown, and with which board.

import { byId } from "./library.js";
import { lastPuzzle, linkParameters, puzzleFrom } from "./link.js";
import { openPlay } from "./play.js";
import { openSolve } from "./solve-own.js";

function route() {
  const parameters = linkParameters();
  if (parameters.has("lock")) return location.replace(`embed.html${location.hash}`);
  const solves = parameters.get("mode") === "solve";
  byId("section", "play").hidden = solves;
  byId("section", "solve").hidden = !solves;
  (solves ? openSolve : openPlay)(puzzleFrom(parameters) ?? lastPuzzle(parameters.get("mode")));
}

addEventListener("hashchange", route);
route();
