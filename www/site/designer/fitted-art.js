/** @import { Cell, ParsedPuzzle, Place } from "../../lib/types.js" */
/** @import { Draft } from "./lock-file.js" */

const WAITING_IN_A_ROW = 10;

/** The cells that need a place: lights, and levers. @param {ParsedPuzzle} puzzle */
export function placeableCells({ board, wiring = [], fixed = [] }) {
  const levers = new Set(wiring.map(({ button }) => `${button}`));
  for (const cell of fixed) levers.delete(`${cell}`);
  const cells = board.flatMap((states, row) => [...states].map((_, col) => /** @type {Cell} */ ([row, col])));
  return cells.filter(([row, col]) => board[row][col] !== "_" || levers.has(`${row},${col}`));
}

/** Lights keep their places. New ones wait along the bottom, to be dragged. @type {(places: Place[], puzzle: ParsedPuzzle) => Place[]} */
function fittedPlaces(places, puzzle) {
  const known = new Map(places.map((place) => [`${place.cell}`, place]));
  let waiting = 0;
  return placeableCells(puzzle).map((cell) => {
    const place = known.get(`${cell}`);
    if (place) return place;
    const [row, col] = [Math.floor(waiting / WAITING_IN_A_ROW), waiting++ % WAITING_IN_A_ROW];
    return {
      cell,
      x: (col + 0.5) / WAITING_IN_A_ROW,
      y: 0.92 - ((row * 0.14) % 0.85),
      size: Math.min(places[0].size, 1 / WAITING_IN_A_ROW),
    };
  });
}

/** The draft with a picture for each state and a place for each light, and with no empty part. @type {(draft: Draft) => Draft} */
export function withFittedArt({ art, ...draft }) {
  const lights = Array.from({ length: draft.puzzle.states ?? 2 }, (_, state) => art?.lights?.[state] ?? "");
  const fitted = {
    ...(lights.some(Boolean) && { lights }),
    ...(art?.backdrop && { backdrop: art.backdrop }),
    ...(art?.places?.length && { places: fittedPlaces(art.places, draft.puzzle) }),
  };
  return Object.keys(fitted).length > 0 ? { ...draft, art: fitted } : draft;
}
