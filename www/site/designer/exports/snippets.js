// HTML for the author's own page. It takes up its room at once, so that the page does not jump when the script comes.

import { MENDABLE } from "../../../lib/room/storage-key.js";
import { storageKeyFor } from "../../shared/link.js";
import { isRoom } from "../model/draft.js";
import { escaped, titleOf } from "./pages.js";

/** @import { Design, Lock } from "../model/draft.js" */

// In pixels. The lock fills whatever height it gets, so these need only be about right.
const [WIDTH, WIDE_WIDTH, TALLEST_BOARD] = [416, 640, 520];
const [WORDS_AND_BUTTONS, LINE, PLATE_EDGES, PAGE_EDGES] = [150, 32, 32, 32];
/** An open lock needs this for its clue, however flat its board is. */
const LOWEST = 440;

/** The board's width over its height, with any picture of its goal. @param {Lock} lock */
async function shapeOf({ puzzle: { board, goal }, art }) {
  const image = new Image();
  // One that is only an address may be slow, or never come.
  if (art?.backdrop?.startsWith("data:"))
    await Object.assign(image, { src: art.backdrop })
      .decode()
      .catch(() => {});
  const ratio = image.naturalWidth / image.naturalHeight || board[0].length / board.length;
  return Array.isArray(goal) ? ratio / 1.5 : ratio;
}

/** The lock's size: as on a desktop, and lower where a narrow screen shrinks its board. @type {(lock: Lock, hasNewTeam: boolean) => Promise<{ width: number, height: number, style: string }>} */
async function boxOf(lock, hasNewTeam) {
  const ratio = await shapeOf(lock);
  const width = ratio > 1.2 ? WIDE_WIDTH : WIDTH;
  const rest = (lock.theme === "bare" ? 0 : WORDS_AND_BUTTONS + (lock.title ? LINE : 0)) + (hasNewTeam ? LINE : 0);
  const height = Math.round(Math.max(LOWEST, rest + Math.min((width - PLATE_EDGES) / ratio, TALLEST_BOARD)));
  const onPhone = `${Math.round(100 / ratio)}vw + ${Math.round(rest - (PLATE_EDGES + PAGE_EDGES) / ratio)}px`;
  const heights = height > LOWEST ? `clamp(${LOWEST}px,${onPhone},${height}px)` : `${height}px`;
  return { width, height, style: `width:${width}px;max-width:100%;height:${heights};margin:auto` };
}

/** @type {(address: string, design: Design, hasNewTeam: boolean) => Promise<string>} */
export async function iframeSnippet(address, design, hasNewTeam) {
  const { width, height, style } = isRoom(design)
    ? { width: 900, height: 700, style: "max-width:100%;margin:auto" }
    : await boxOf(design, hasNewTeam);
  return `<iframe src="${escaped(address)}" title="${escaped(titleOf(design))}" width="${width}" height="${height}" allow="clipboard-write" style="display:block;${style};border:0;color-scheme:normal"></iframe>`;
}

/** A code is URL-safe, and needs no escaping. @type {(script: string, code: string, design: Design, hasNewTeam: boolean) => Promise<string>} */
export async function scriptSnippet(script, code, design, hasNewTeam) {
  // A room has no one height. It takes a screen, so that it grows only out of sight.
  const element = isRoom(design)
    ? `<lights-out-room style="display:grid;min-height:min(100vh,800px);margin:auto" storage-key="${MENDABLE}" room="${code}"></lights-out-room>`
    : `<lights-out style="display:flex;${(await boxOf(design, hasNewTeam)).style}"${hasNewTeam ? " new-team" : ""} storage-key="${storageKeyFor(code)}" lock="${code}"></lights-out>`;
  return `<script async src="${escaped(script)}"></script>\n${element}`;
}
