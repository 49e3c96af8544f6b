import { checkWords, usableWords } from "../words.js";
import { checkArt } from "./host-art.js";

/** @import { Art } from "../types.js" */
/** @typedef {{ words?: Record<string, string>, art?: Art }} Decor */

/**
 * The host's words and art over the lock's, key by key and colour by colour. Throws if the host's are faulty.
 * @param {{ words: Record<string, string> | null, art: Art | null }} host
 * @param {import("./game.js").Game} game
 * @returns {Decor}
 */
export function decorOf({ words, art }, { lock, session }) {
  checkWords(words);
  checkArt(art, session);
  const colours = { ...lock?.art.colours, ...art?.colours };
  return { words: { ...usableWords(lock?.words), ...words }, art: { ...lock?.art, ...art, colours } };
}
