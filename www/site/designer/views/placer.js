// Placing the lights on the backdrop.

import { computed, effect, signal } from "@preact/signals-core";
import { asDrawn } from "../../../lib/board/hexagon.js";
import { BoardView } from "../../../lib/board/view.js";
import { make } from "../../../lib/dom.js";
import { adoptPlateStyles, dressPlate } from "../../../lib/element/plate.js";
import { toJson } from "../../../lib/engine/load.js";
import { resized, settled, withSymbol } from "../../editor/edits.js";
import { makeHandle, placeHandle, shifted } from "../../shared/handle.js";
import { phrase, say } from "../../shared/language.js";
import { byId, childrenOf } from "../../shared/page.js";
import { inGrid, withArt } from "../model/edits.js";
import { MOST_PLACED, placeableCells } from "../model/fitted-art.js";
import { hasLevers, linked, relinked } from "../model/nearest-wiring.js";

/** @import { ParsedPuzzle, Place } from "../../../lib/types.js" */

/** The room that a small phone has for the backdrop, and the least that is easy to tap, in pixels. */
const PHONE = { width: 320, height: 440, finger: 26 };

/** Keeps a whole light on the backdrop. @type {(at: number, half: number) => number} */
const inside = (at, half) => Math.max(Math.min(half, 0.5), Math.min(1 - half, at));

/** @param {import("../main.js").Page} page */
export function placer({ store, dealing, engine }) {
  const [handles, size] = [byId("div", "handles"), byId("input", "light-size")];
  const [rows, cols] = [byId("input", "placer-rows"), byId("input", "placer-cols")];
  const [selected, hasFocus, picturesHeard] = [signal(0), signal(false), signal(0)];
  const view = new BoardView(
    () => {},
    undefined,
    () => picturesHeard.value++,
  );
  const root = byId("div", "placer-board").attachShadow({ mode: "open" });
  const plate = root.appendChild(make("div", { class: "plate" }, view.element));
  Object.assign(plate.style, { padding: 0, background: "none", boxShadow: "none" });
  view.element.style.maxHeight = "none";
  adoptPlateStyles(root);
  view.connect();

  const art = computed(() => store.lock.value?.art);
  const theme = computed(() => store.lock.value?.theme || store.draft.value.theme || "lockbox");
  const cells = computed(() => (art.value?.backdrop && store.puzzle.value ? placeableCells(store.puzzle.value) : []));
  const index = computed(() => Math.min(selected.value, cells.value.length - 1));
  const puzzle = () => /** @type {ParsedPuzzle} */ (store.puzzle.value);
  const ratio = () => Number(view.element.style.getPropertyValue("--ratio"));
  /** The lights as they are drawn: in their grid, until one is moved. */
  const drawn = () => {
    const wanted = new Set(cells.value.map(String));
    return view.cells.filter(({ cell }) => wanted.has(`${cell}`));
  };
  const places = () =>
    drawn().map(({ cell, bounds: [left, top, width, height] }) =>
      shifted({ cell, x: left + width / 2, y: top + height / 2, size: width }, {}),
    );

  /** @type {(at: number, place: Place, group: string) => void} */
  function move(at, place, group) {
    const moved = { ...place, x: inside(place.x, place.size / 2), y: inside(place.y, (place.size * ratio()) / 2) };
    store.edit((draft, id) => withArt(draft, id, { places: places().with(at, moved) }), { group: `${group} ${at}` });
  }
  /** @param {number} at */
  const handleFor = (at) =>
    makeHandle(make("span", { class: "unseen" }), "placer-help", {
      place: () => places()[at],
      onShift: (start, by) => move(at, shifted(start, by), "place"),
      onSelect: () => {
        [selected.value, hasFocus.value] = [at, true];
      },
    });
  handles.addEventListener("focusout", () =>
    // A handle that is removed loses the focus in mid-drawing.
    queueMicrotask(() => {
      hasFocus.value = handles.matches(":focus-within");
    }),
  );
  size.oninput = () => move(index.value, { ...places()[index.value], size: size.valueAsNumber }, "size");
  byId("button", "same-size").onclick = () => {
    const sized = places().map((place, _, all) => ({ ...place, size: all[index.value].size }));
    store.edit((draft, id) => withArt(draft, id, { places: sized }));
  };
  byId("button", "back-to-grid").onclick = () => store.edit(inGrid);
  byId("button", "link-nearest").onclick = () => dealing.deal(linked(puzzle(), places(), ratio()));

  /** @param {ParsedPuzzle} shape */
  function reshape(shape) {
    const wired = relinked(store.entry.value, shape, ratio());
    dealing.deal(wired ?? shape, { note: wired && "linkedAgain" });
  }
  byId("button", "remove-light").onclick = () => {
    const cell = cells.value[index.value];
    const wiring = puzzle().wiring?.filter(({ button }) => `${button}` !== `${cell}`);
    reshape(settled({ ...puzzle(), board: withSymbol(puzzle().board, cell, "_"), wiring }));
  };
  rows.onchange = cols.onchange = () => {
    if (rows.reportValidity() && cols.reportValidity())
      reshape(resized(puzzle(), rows.valueAsNumber, cols.valueAsNumber));
  };
  for (const [field, count] of /** @type {const} */ ([
    [rows, computed(() => store.puzzle.value?.board.length)],
    [cols, computed(() => store.puzzle.value?.board[0].length)],
  ]))
    effect(() => {
      field.value = `${count.value}`;
    });

  effect(() => {
    const [panel, count] = [byId("div", "placer"), cells.value.length];
    picturesHeard.value;
    panel.hidden = count === 0 || count > MOST_PLACED;
    byId("p", "too-many-lights").hidden = count <= MOST_PLACED;
    byId("p", "backdrop-awaited").hidden = true;
    if (panel.hidden) return;
    dressPlate(plate, theme.value, art.value);
    const json = toJson({ ...puzzle(), goal: undefined });
    view.show({
      engine,
      fill: (stage) => stage.showPuzzle(json),
      words: store.words.value,
      theme: theme.value,
      art: art.value,
      // The lights that the chosen one reaches are marked, so that the author can keep them near it.
      editing: hasFocus.value ? { selected: cells.value[index.value] } : undefined,
    });
    // The grid stands in meanwhile, and one move would save it over the author's places.
    panel.inert = view.lacksBackdrop;
    byId("p", "backdrop-awaited").hidden = !view.lacksBackdrop;
    if (view.lacksBackdrop) return;
    const lights = drawn();
    for (const [at, handle] of childrenOf(handles, lights, handleFor).entries()) {
      const { cell, bounds } = lights[at];
      placeHandle(handle, bounds, at === index.value);
      const [row, col] = asDrawn(puzzle(), cell);
      say(/** @type {HTMLElement} */ (handle.firstChild), phrase("place", { row: row + 1, col: col + 1 }));
    }
    handles.parentElement?.style.setProperty("--ratio", `${ratio()}`);
    byId("button", "link-nearest").hidden = hasLevers(puzzle());
    const onPhone = Math.min(PHONE.width, PHONE.height * ratio());
    byId("p", "small-lights").hidden = places().every((place) => place.size * onPhone >= PHONE.finger);
    size.value = `${places()[index.value].size}`;
  });
}
