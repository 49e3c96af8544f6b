// Keeps a lock's art in step with its puzzle. What the puzzle has no use for is set aside, never dropped.

import { cellsOf } from "../../../lib/board/cells.js";

/** @import { Cell, ParsedPuzzle, Place } from "../../../lib/types.js" */
/** @import { Lock, Spare } from "./draft.js" */

/** Past this many, handles would be too small and too many to be of use. */
export const MOST_PLACED = 150;

/** Where a new light may go, as fractions of the backdrop. */
const SPOTS = Array.from({ length: 13 * 13 }, (_, index) => ({
  x: (8 + 7 * (index % 13)) / 100,
  y: (8 + 7 * Math.floor(index / 13)) / 100,
}));

/** The cells that need a place: lights, and levers. @param {ParsedPuzzle} puzzle */
export function placeableCells({ board, wiring = [], fixed = [] }) {
  const levers = new Set(wiring.map(({ button }) => `${button}`));
  for (const cell of fixed) levers.delete(`${cell}`);
  return cellsOf(board, /./g).filter(([row, col]) => board[row][col] !== "_" || levers.has(`${row},${col}`));
}

/** A place where there is most room. @param {Place[]} taken */
function freePlace(taken) {
  const rooms = SPOTS.map(({ x, y }) => Math.min(...taken.map((other) => Math.hypot(other.x - x, other.y - y))));
  const room = Math.max(...rooms);
  return { ...SPOTS[rooms.indexOf(room)], size: Math.min(taken[0].size, Math.max(5, Math.floor(80 * room)) / 100) };
}

/**
 * Lights keep their places. A new one takes a place that is left over, or else a free one.
 * @param {Cell[]} cells
 * @param {Place[]} known
 * @returns {[used: Place[], left: Place[]]}
 */
function shareOut(cells, known) {
  const [own, wanted] = [new Map(known.map((place) => [`${place.cell}`, place])), new Set(cells.map(String))];
  if (cells.length > MOST_PLACED && cells.some((cell) => !own.has(`${cell}`))) return [[], known];
  const [left, taken] = [known.filter(({ cell }) => !wanted.has(`${cell}`)), [...known]];
  const used = cells.map((cell) => {
    const place = { ...(own.get(`${cell}`) ?? left.shift() ?? freePlace(taken)), cell };
    taken.push(place);
    return place;
  });
  return [used, left];
}

/**
 * The lock with a picture for each state and a place for each light, and with no empty part.
 * @param {Lock} edited
 * @param {Spare} [spare]
 * @returns {{ lock: Lock, spare?: Spare }}
 */
export function withFittedArt({ art: given = {}, ...lock }, spare = {}) {
  const { backdrop, places: placed = [], lights: own, colours = {}, font } = given;
  const known = [...new Map([...(spare.places ?? []), ...placed].map((place) => [`${place.cell}`, place])).values()];
  const isPlaced = placed.length > 0 || (backdrop && known.length > 0);
  const [places, left] = isPlaced ? shareOut(placeableCells(lock.puzzle), known) : [[], known];
  const states = lock.puzzle.states ?? 2;
  const pictures = Array.from({ length: 10 }, (_, state) => own?.[state] ?? spare.lights?.[state] ?? "");
  const lights = pictures.slice(0, states);
  const art = {
    ...(lights.some(Boolean) && { lights }),
    ...(backdrop && { backdrop }),
    ...(places.length > 0 && { places }),
    ...(Object.keys(colours).length > 0 && { colours }),
    ...(font && { font }),
  };
  const aside = {
    ...(pictures.slice(states).some(Boolean) && { lights: pictures }),
    ...(left.length > 0 && { places: left }),
  };
  return {
    lock: Object.keys(art).length > 0 ? { ...lock, art } : lock,
    spare: Object.keys(aside).length > 0 ? aside : undefined,
  };
}
