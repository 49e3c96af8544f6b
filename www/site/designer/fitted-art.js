// Keeps the draft's art in step with its puzzle.

/** @import { Cell, ParsedPuzzle, Place } from "../../lib/types.js" */
/** @import { Draft } from "./design-file.js" */

/** The last place of each light, so that trying another board or backdrop loses none. @type {Map<string, Place>} */
export const rememberedPlaces = new Map();
/** Where a new light may go, as fractions of the backdrop. */
const SPOTS = Array.from({ length: 81 }, (_, index) => ({
  x: (1 + (index % 9)) / 10,
  y: (1 + Math.floor(index / 9)) / 10,
}));

/** The cells that need a place: lights, and levers. @param {ParsedPuzzle} puzzle */
export function placeableCells({ board, wiring = [], fixed = [] }) {
  const levers = new Set(wiring.map(({ button }) => `${button}`));
  for (const cell of fixed) levers.delete(`${cell}`);
  const cells = board.flatMap((states, row) => [...states].map((_, col) => /** @type {Cell} */ ([row, col])));
  return cells.filter(([row, col]) => board[row][col] !== "_" || levers.has(`${row},${col}`));
}

/**
 * Lights keep their places, and a new one goes where there is most room. If most are new, all stand in their grid.
 * @param {ParsedPuzzle} puzzle
 */
export function placesFor(puzzle) {
  const cells = placeableCells(puzzle);
  const placed = cells.flatMap((cell) => rememberedPlaces.get(`${cell}`) ?? []);
  if (2 * placed.length < cells.length) return [];
  const room = (/** @type {{ x: number, y: number }} */ { x, y }) =>
    Math.min(...placed.map((other) => Math.hypot(other.x - x, other.y - y)));
  /** @param {Cell} cell */
  const newPlace = (cell) => {
    const rooms = SPOTS.map(room);
    const place = { cell, ...SPOTS[rooms.indexOf(Math.max(...rooms))], size: Math.min(placed[0].size, 0.15) };
    placed.push(place);
    return place;
  };
  return cells.map((cell) => rememberedPlaces.get(`${cell}`) ?? newPlace(cell));
}

/**
 * The draft with a picture for each state and a place for each light, and with no empty part.
 * @param {Draft} edited
 * @param {Draft} before
 * @returns {Draft}
 */
export function withFittedArt({ art, ...draft }, before) {
  for (const place of [...(before.art?.places ?? []), ...(art?.places ?? [])])
    rememberedPlaces.set(`${place.cell}`, place);
  const isReshaped = `${placeableCells(draft.puzzle)}` !== `${placeableCells(before.puzzle)}`;
  const needsPlaces = art?.places?.length || (art?.backdrop && (isReshaped || !before.art?.backdrop));
  const places = needsPlaces ? placesFor(draft.puzzle) : [];
  const lights = Array.from({ length: draft.puzzle.states ?? 2 }, (_, state) => art?.lights?.[state] ?? "");
  const fitted = {
    ...(lights.some(Boolean) && { lights }),
    ...(art?.backdrop && { backdrop: art.backdrop }),
    ...(places.length > 0 && { places }),
  };
  return Object.keys(fitted).length > 0 ? { ...draft, art: fitted } : draft;
}
