import { checkNoOthers, checkObject, refusal } from "../engine/errors.js";
import { toJson } from "../engine/load.js";

/**
 * Throws unless the `art` of an element suits its puzzle. The engine takes it in pieces, so its shape is checked here.
 * @param {unknown} art
 * @param {import("../../generated/wasm.js").Session} session
 */
export function checkArt(art, session) {
  checkObject(art, "art");
  const given = JSON.parse(toJson(art ?? {}), (key, value) => (key && value === null ? undefined : value));
  const { lights = [], backdrop = "", places = [], colours = {}, font = "", ...others } = given;
  checkNoOthers(others, "lights, backdrop, places, colours or font", "art");
  const misshapen = refusal(
    "not-art",
    "must hold lists of lights and places, a backdrop, colours by name or a font",
    "art",
  );
  if (![lights, places].every(Array.isArray) || colours.constructor !== Object) throw misshapen;
  const named = Object.entries(colours).flat();
  const numbers = [...places].flatMap(({ cell, x, y, size } = {}) => (isCell(cell) ? [...cell, x, y, size] : NaN));
  const areTexts = [...lights, backdrop, ...named, font].every((text) => typeof text === "string");
  if (!areTexts || !numbers.every(Number.isFinite)) throw misshapen;
  session.checkArt(lights, backdrop, Float32Array.from(numbers), named, font);
}

/** @param {unknown} cell */
const isCell = (cell) => Array.isArray(cell) && cell.length === 2 && cell.every((at) => at === (at & 0xffff));
