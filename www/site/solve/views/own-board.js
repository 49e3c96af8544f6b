// The puzzle with its editor and its answer, and the choice of its kind.

import { effect } from "@preact/signals-core";
import { make } from "../../../lib/dom.js";
import { goalLine, ruleLine } from "../../../lib/element/sentences.js";
import { Editor } from "../../editor/editor.js";
import { asWritten } from "../../shared/hexagons.js";
import { button, labelled, say } from "../../shared/language.js";
import { addressOf } from "../../shared/link.js";
import { byId } from "../../shared/page.js";
import { PRESETS } from "../../shared/presets.js";
import { hashFor } from "../../shared/puzzle-link.js";
import { editing } from "../model/editing.js";
import { KIND_IDS, KINDS } from "../model/kinds.js";
import { choosing } from "../model/problem.js";

/** @param {import("../store.js").Store} store */
export function ownBoard(store) {
  const options = [...PRESETS, KINDS.own].map(({ name }) =>
    say(make("option", { value: `${KIND_IDS.find((id) => KINDS[id].name === name)}` }), name),
  );
  options[PRESETS.length].disabled = true;
  const menu = make("select", { id: "kind" }, ...options);
  menu.onchange = () => store.edit(choosing(/** @type {import("../model/kinds.js").KindId} */ (menu.value)));
  const kindField = labelled("kindChoice", menu);
  kindField.classList.add("half");

  const editor = new Editor(
    (puzzle, action) => {
      const before = store.now.peek();
      store.edit(editing(puzzle, action));
      // A number out of range may have come back to what it was.
      if (store.now.peek() === before) editor.show(before.puzzle);
    },
    (result) => store.learn(result),
    kindField,
  );
  const undo = button("undo", () => store.undo());
  editor.actions.prepend(undo);
  byId("p", "no-answer").after(editor.element);
  byId("div", "own-rules").append(editor.rules);
  byId("button", "to-answer").onclick = () => {
    editor.focus();
    byId("div", "own-board").scrollIntoView();
  };

  /** @type {unknown} */
  let lastBrought;
  effect(() => {
    const [{ typed, picture }, { kind, puzzle, isAnswerable, name, fault, reading }] = [
      store.problem.value,
      store.now.value,
    ];
    // A board that has just been brought should be seen, with its answer.
    const brought = typed ?? picture?.id;
    if (brought && brought !== lastBrought) editor.useLights();
    lastBrought = brought;
    editor.withholdsAnswer = !isAnswerable;
    editor.show(puzzle);
    menu.value = kind;
    undo.ariaDisabled = `${!store.canUndo.value}`;
    say(byId("h2", "own-kind"), name);
    say(
      byId("p", "own-rule"),
      fault ? undefined : (words) => `${goalLine(puzzle, {}, words)} · ${ruleLine(puzzle, {}, words)}`,
    );
    say(byId("p", "no-answer"), fault ?? (reading.doubt && (picture ? "confirmFirst" : reading.doubt)));
    Object.assign(byId("a", "play-own"), { href: addressOf(hashFor(puzzle)), hidden: !isAnswerable });
  });

  effect(() => {
    editor.showPresses(store.now.peek().puzzle, store.chosen.value);
  });

  const repair = byId("button", "repair");
  repair.onclick = () => {
    const answer = store.answer.peek();
    if (answer?.status === "unsolvable")
      store.edit(editing({ ...store.now.peek().puzzle, board: answer.nearest }, "lights"));
    editor.focus();
  };
  effect(() => {
    const answer = store.answer.value;
    repair.hidden = answer?.status !== "unsolvable";
    byId("textarea", "answer").value =
      answer && "presses" in answer ? asWritten(store.now.peek().puzzle, answer.presses).join("\n") : "";
  });
}
