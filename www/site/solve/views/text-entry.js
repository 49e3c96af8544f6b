// The box for a board's text, and what the page says of any board that was brought.

import { effect } from "@preact/signals-core";
import { asWritten } from "../../shared/hexagons.js";
import { phrase, say, together } from "../../shared/language.js";
import { byId } from "../../shared/page.js";
import { editing } from "../model/editing.js";
import { asPainted, confirming, typing } from "../model/problem.js";

/** A board as it is typed. @type {(board: string[], puzzle: import("../../../lib/types.js").ParsedPuzzle) => string} */
function textOf(board, puzzle) {
  const { states = 2, countFrom = 0 } = puzzle;
  const shown = (/** @type {string} */ cell) => (cell === "_" ? cell : Number(cell) + countFrom);
  return asWritten(puzzle, board)
    .map((cells) => [...cells].map(shown).join(states + countFrom > 10 ? " " : ""))
    .join("\n");
}

/** @param {import("../store.js").Store} store */
export function textEntry(store) {
  const [pasted, lit, fromOne] = [
    byId("textarea", "pasted"),
    byId("input", "lit-symbol"),
    byId("button", "count-from-one"),
  ];
  pasted.oninput = lit.oninput = () =>
    store.edit(pasted.value.trim() ? typing({ text: pasted.value, on: lit.value }, store.engine) : asPainted, "text");
  fromOne.onclick = () => {
    pasted.focus();
    store.edit(editing({ ...store.now.peek().puzzle, countFrom: 1 }, "countFrom"));
  };
  byId("button", "confirm-board").onclick = () => {
    store.edit(confirming);
    byId("button", "open-picture").focus();
  };
  // Text may have been typed before the engine came.
  if (pasted.value) pasted.dispatchEvent(new Event("input"));

  effect(() => {
    const [{ typed, picture, unread }, now] = [store.problem.value, store.now.value];
    const { reading, puzzle, fault } = now;
    // Text that stands beside another board would seem to be that board, so it follows it.
    const text = typed?.text ?? unread ?? (pasted.value.trim() ? textOf(now.brought, puzzle) : pasted.value);
    if (pasted.value !== text.replace(/\r\n?/g, "\n")) pasted.value = text;
    byId("label", "lit-field").hidden = !reading.needsLit;
    if (lit.value !== typed?.on || !reading.needsLit) lit.value = (reading.needsLit && typed?.on) || "";
    fromOne.hidden = !reading.fitsFromOne;

    const read = (typed || picture) && !fault ? reading.board : undefined;
    const size = { rows: read?.length, cols: read?.[0].length, lit: `${read}`.match(/[1-9]/g)?.length ?? 0 };
    say(byId("p", "paste-fault"), fault ?? (picture ? undefined : reading.doubt));
    byId("button", "confirm-board").hidden = !reading.doubt || !!fault || !!picture;
    say(
      byId("p", "paste-note"),
      together([
        read && phrase(puzzle.states ? "readAsDials" : "readAs", { ...size, states: puzzle.states }),
        ...(reading.notes ?? []),
        !fault && now.leavesPainting && "paintingUnused",
        !fault && now.kind === "levers" && !now.usesWires && "exampleLevers",
        !!unread && "textNotUsed",
        read && (typed ? !puzzle.states && "invertAdvice" : !reading.doubt && "checkReading"),
      ]),
    );
    byId("button", "to-answer").hidden = !read;
  });
}
