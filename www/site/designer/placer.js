// Placing the lights on the backdrop.

import { BoardView } from "../../lib/board/view.js";
import { make } from "../../lib/dom.js";
import { adoptPlateStyles } from "../../lib/element/plate.js";
import { loadEngine, toJson } from "../../lib/engine/load.js";
import { resized, settled, withSymbol } from "../editor/edits.js";
import { makeHandle, shifted } from "../shared/handle.js";
import { pageWords, phrase, say } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { editArt } from "./art-step.js";
import { lockDraft, onDraft, roomDraft } from "./draft.js";
import { placeableCells, placesFor, rememberedPlaces } from "./fitted-art.js";
import { nearestWiring } from "./nearest-wiring.js";
import { dealLike } from "./puzzle-step.js";

/** @import { Place } from "../../lib/types.js" */

/** Past this many, handles would be too small and too many to be of use. */
const MOST_PLACED = 150;
/** The room that a small phone has for the backdrop, and the least that is easy to tap, in pixels. */
const PHONE = { width: 320, height: 440, finger: 26 };

const handles = byId("div", "handles");
const size = byId("input", "light-size");
const [rows, cols] = [byId("input", "placer-rows"), byId("input", "placer-cols")];
const view = new BoardView(
  () => {},
  undefined,
  () => show(),
);
/** @type {import("../../lib/engine/load.js").Engine | undefined} */
let engine;
/** The places as they are drawn, which during a drag are not yet the draft's. @type {Place[]} */
let places = [];
let isMoved = false;
let selected = 0;

const hasLevers = () => places.some(({ cell: [row, col] }) => lockDraft().puzzle.board[row]?.[col] === "_");
const ratio = () => Number(view.element.style.getPropertyValue("--ratio"));

/** @param {Place[] | undefined} wanted Without any, the lights stand in their grid. */
function show(wanted = lockDraft().art?.places) {
  const { art, puzzle, theme = roomDraft()?.theme ?? "lockbox" } = lockDraft();
  const cells = art?.backdrop ? placeableCells(puzzle).map(String) : [];
  byId("div", "placer").hidden = cells.length === 0 || cells.length > MOST_PLACED;
  byId("p", "too-many-lights").hidden = cells.length <= MOST_PLACED;
  byId("p", "backdrop-awaited").hidden = true;
  if (!engine || byId("div", "placer").hidden) return;
  selected = Math.min(selected, cells.length - 1);
  /** @type {HTMLElement} */ (view.element.parentElement).dataset.theme = theme;
  // The lights that the chosen one reaches are marked, so that the author can keep them near it.
  const editing = handles.matches(":focus-within") ? { selected: places[selected]?.cell } : undefined;
  const json = toJson({ ...puzzle, goal: undefined });
  view.show({
    engine,
    fill: (stage) => stage.showPuzzle(json),
    words: pageWords(),
    theme,
    art: { ...art, places: wanted },
    editing,
  });
  // The grid stands in meanwhile, and one move would save it over the author's places.
  byId("div", "placer").inert = view.lacksBackdrop;
  byId("p", "backdrop-awaited").hidden = !view.lacksBackdrop;
  if (view.lacksBackdrop) return;
  const drawn = view.cells.filter(({ cell }) => cells.includes(`${cell}`));
  places = drawn.map(({ cell, bounds: [left, top, width, height] }) =>
    shifted({ cell, x: left + width / 2, y: top + height / 2, size: width }, {}),
  );
  if (handles.dataset.cells !== cells.join(" "))
    handles.replaceChildren(...places.map(({ cell }, index) => handleFor(cell, index)));
  handles.dataset.cells = cells.join(" ");
  for (const [index, { bounds }] of drawn.entries()) {
    const handle = /** @type {HTMLElement} */ (handles.children[index]);
    const [left, top, width, height] = bounds.map((fraction) => `${fraction * 100}%`);
    Object.assign(handle.style, { left, top, width, height });
    handle.classList.toggle("selected", index === selected);
  }
  handles.parentElement?.style.setProperty("--ratio", `${ratio()}`);
  byId("button", "link-nearest").hidden = hasLevers();
  const onPhone = Math.min(PHONE.width, PHONE.height * ratio());
  byId("p", "small-lights").hidden = places.every((place) => place.size * onPhone >= PHONE.finger);
  size.value = `${places[selected].size}`;
}

/** @type {(index: number, place: Place) => void} */
function move(index, place) {
  isMoved = true;
  // The whole light stays on the backdrop.
  const inside = (/** @type {number} */ at, /** @type {number} */ half) =>
    Math.max(Math.min(half, 0.5), Math.min(1 - half, at));
  show(
    places.with(index, {
      ...place,
      x: inside(place.x, place.size / 2),
      y: inside(place.y, (place.size * ratio()) / 2),
    }),
  );
}

/** @param {string} source */
function keep(source) {
  if (isMoved) editArt({ places }, source);
  isMoved = false;
}

/** @type {(cell: Place["cell"], index: number) => HTMLElement} */
const handleFor = (cell, index) =>
  makeHandle(
    say(make("span", { class: "unseen" }), phrase("place", { row: cell[0] + 1, col: cell[1] + 1 })),
    "placer-help",
    {
      place: () => places[index],
      onShift: (start, by) => move(index, shifted(start, by)),
      onEnd: () => keep(`place ${cell}`),
      onSelect: () => {
        selected = index;
        show();
      },
    },
  );

export function connectPlacer() {
  const root = byId("div", "placer-board").attachShadow({ mode: "open" });
  const plate = root.appendChild(make("div", { class: "plate" }, view.element));
  Object.assign(plate.style, { padding: 0, background: "none", boxShadow: "none" });
  view.element.style.maxHeight = "none";
  adoptPlateStyles(root);
  view.connect();

  handles.addEventListener("focusout", () => queueMicrotask(() => isMoved || show()));
  size.oninput = () => move(selected, { ...places[selected], size: size.valueAsNumber });
  size.onchange = () => keep("size");
  byId("button", "same-size").onclick = () =>
    editArt({ places: places.map((place) => ({ ...place, size: places[selected].size })) });
  byId("button", "back-to-grid").onclick = () => {
    editArt({ places: [] });
    rememberedPlaces.clear();
  };
  byId("button", "link-nearest").onclick = () => {
    const { puzzle } = lockDraft();
    dealLike(settled({ ...puzzle, wiring: nearestWiring(places, ratio()) }));
  };
  byId("button", "remove-light").onclick = () => {
    const { puzzle } = lockDraft();
    const { cell } = places[selected];
    const wiring = puzzle.wiring?.filter(({ button }) => `${button}` !== `${cell}`);
    dealLike(settled({ ...puzzle, board: withSymbol(puzzle.board, cell, "_"), wiring }));
  };
  rows.onchange = cols.onchange = () => {
    if (!rows.reportValidity() || !cols.reportValidity()) return;
    const { puzzle, art } = lockDraft();
    const sized = resized(puzzle, rows.valueAsNumber, cols.valueAsNumber);
    if (!puzzle.wiring || hasLevers()) return dealLike(sized);
    // New lights would be wired to nothing, so all are linked again. In a grid, the rule does that.
    const placed = art?.places ? placesFor(sized) : [];
    dealLike(settled({ ...sized, wiring: nearestWiring(placed, ratio()) }));
  };
  onDraft(async ({ puzzle: { board } }) => {
    for (const [field, count] of /** @type {const} */ ([
      [rows, board.length],
      [cols, board[0].length],
    ]))
      if (field.dataset.shown !== `${count}`) field.value = field.dataset.shown = `${count}`;
    engine ??= await loadEngine();
    show();
  });
}
