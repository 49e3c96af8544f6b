// The best result of each level and each day. docs/formats.md has the format.

import { recall, store } from "../../lib/storage.js";
import { protectStorage } from "../offline/persist.js";

/** @typedef {{ count: number, stars: number }} Score */
/** @typedef {"levels" | "days"} Shelf */
/** @typedef {Record<Shelf, Record<string, Score>>} Records */

const KEY = "lights-out:records";
const VERSION = 1;

/** This visit's results, which count also where nothing can be stored. @type {Records} */
const unsaved = { levels: {}, days: {} };

/** @type {(count: number, par: number, wasHelped: boolean) => Score} */
export const scoreOf = (count, par, wasHelped) => ({ count, stars: wasHelped ? 1 : count > par ? 2 : 3 });

/** @type {(score: Score, other?: Score) => boolean} */
export const beats = (score, other) => !other || (score.stars - other.stars || other.count - score.count) > 0;

/** @param {any} score */
const isScore = (score) => Number.isInteger(score?.count) && score.count > 0 && [1, 2, 3].includes(score.stars);

function stored() {
  try {
    return { version: VERSION, ...JSON.parse(recall(KEY) ?? "{}") };
  } catch {
    return { version: VERSION };
  }
}

/** Read afresh each time, as another tab may have added to them. @param {Shelf} shelf @returns {Record<string, Score>} */
export function scores(shelf) {
  const saved = stored();
  const entries = Object.entries((saved.version === VERSION && saved[shelf]) || {});
  const best = Object.fromEntries(entries.filter(([, score]) => isScore(score)));
  for (const [id, score] of Object.entries(unsaved[shelf])) if (beats(score, best[id])) best[id] = score;
  return best;
}

/** @returns {Records} */
export const allRecords = () => ({ levels: scores("levels"), days: scores("days") });

/** A later release's records are not this one's to read or to overwrite. */
export const areNewer = () => stored().version !== VERSION;

/** Returns whether storage holds every result. */
function save() {
  const json = JSON.stringify({ ...stored(), ...allRecords() });
  protectStorage();
  return !areNewer() && (json === recall(KEY) || store(KEY, json));
}

/** Keeps a result, unless there is a better. @param {Shelf} shelf @param {string} id @param {Score} score */
export function record(shelf, id, score) {
  if (!beats(score, scores(shelf)[id])) return;
  unsaved[shelf][id] = score;
  save();
}

/** Keeps the better of each result, and counts the new levels, the new days and those bettered. @param {Records} others */
export function merge(others) {
  const own = allRecords();
  const counts = { levels: 0, days: 0, better: 0 };
  for (const shelf of /** @type {const} */ (["levels", "days"])) {
    for (const [id, score] of Object.entries(others[shelf])) {
      if (!beats(score, own[shelf][id])) continue;
      counts[own[shelf][id] ? "better" : shelf]++;
      unsaved[shelf][id] = score;
    }
  }
  return { ...counts, isKept: save() };
}

/** Calls back when another tab has changed them. @param {() => void} callback */
export const onRecords = (callback) =>
  addEventListener("storage", ({ key }) => [KEY, null].includes(key) && callback());
