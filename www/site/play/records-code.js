// The records as one line of text, for a link or a file. docs/formats.md has the format.

import { dayNumber, shifted } from "./calendar.js";

/** @import { Records, Shelf } from "./records.js" */
/** @typedef {"recordsMissing" | "recordsDamaged" | "recordsNewer"} Fault */

const VERSION = 1;
const LONGEST_LIST = 366;
/** Far more than a lifetime's records. Compressed data could otherwise fill the memory. */
const MOST_BYTES = 2 ** 20;

/**
 * Results stand in lists, a chapter's or a year's, where they need no names and compress well.
 * @type {Record<Shelf, { name: RegExp, placeOf(id: string): [string, number], idAt(name: string, index: number): string }>}
 */
const LISTS = {
  levels: {
    name: /^[a-z][a-z\d-]*$/,
    placeOf: (id) => [id.replace(/-\d+$/, ""), Number(id.split("-").at(-1)) - 1],
    idAt: (chapter, index) => `${chapter}-${index + 1}`,
  },
  days: {
    name: /^2\d{3}$/,
    placeOf: (date) => [date.slice(0, 4), dayNumber(date) - dayNumber(date.slice(0, 4))],
    idAt: (year, index) => shifted(year, index),
  },
};

/** @type {(records: Records, shelf: Shelf) => Record<string, number[]>} */
function toLists(records, shelf) {
  /** @type {Map<string, number[]>} */
  const lists = new Map();
  for (const [id, { count, stars }] of Object.entries(records[shelf])) {
    const [name, index] = LISTS[shelf].placeOf(id);
    if (!LISTS[shelf].name.test(name) || !(index >= 0 && index < LONGEST_LIST)) continue;
    const list = lists.get(name) ?? [];
    while (list.length <= index) list.push(0);
    list[index] = 10 * count + stars;
    lists.set(name, list);
  }
  return Object.fromEntries(lists);
}

/** Throws at anything that `toLists` would not write. @type {(content: any, shelf: Shelf) => Records[Shelf]} */
function fromLists(content, shelf) {
  /** @type {Records[Shelf]} */
  const scores = {};
  for (const [name, list] of Object.entries(content[shelf])) {
    if (!LISTS[shelf].name.test(name) || list.length > LONGEST_LIST) throw new RangeError("not a list of results");
    for (const [index, result] of list.entries()) {
      if (result === 0) continue;
      const score = { count: Math.floor(result / 10), stars: result % 10 };
      if (!Number.isSafeInteger(result) || score.count < 1 || ![1, 2, 3].includes(score.stars))
        throw new RangeError("not a result");
      scores[LISTS[shelf].idAt(name, index)] = score;
    }
  }
  return scores;
}

/** @param {Records} records */
export async function codeOf(records) {
  const json = JSON.stringify({ levels: toLists(records, "levels"), days: toLists(records, "days") });
  const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.records.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Gzip checks its own length and CRC. @param {string} base64 */
function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("too long");
      stream.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
  ).json();
}

/**
 * The records of the first code in a text, such as a link, a message or a file.
 * @param {string} text
 * @returns {Promise<Records | Fault>}
 */
export async function recordsIn(text) {
  const [, version, base64] = text.match(/\b(\d{1,4})\.records\.([\w-]*)/) ?? [];
  if (!version) return "recordsMissing";
  if (Number(version) !== VERSION) return Number(version) > VERSION ? "recordsNewer" : "recordsDamaged";
  try {
    const content = await unpacked(base64);
    return { levels: fromLists(content, "levels"), days: fromLists(content, "days") };
  } catch {
    return "recordsDamaged";
  }
}
