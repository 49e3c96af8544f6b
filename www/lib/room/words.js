import { errors, room, roomErrors } from "../../generated/texts.js";
import { addTexts } from "../words.js";

/** @import { Words } from "../words.js" */

addTexts(room, roomErrors, errors);

/** The keys of the texts that a room shows or speaks. */
export const ROOM_KEYS = /** @type {import("../../generated/texts.js").Key[]} */ (Object.keys(room.en));

/** @type {(name: string | undefined, index: number, words: Words) => string} */
export const lockName = (name, index, words) => name || words("lockNumber", { number: index + 1 });

/** @type {(names: string[], words: Words) => string} */
export const listOf = (names, words) => new Intl.ListFormat(words.lang).format(names);
