// The example room: its file in each language. Its texts are the catalogue's `keeper` section, named in braces.

import { readFileSync } from "node:fs";
import { keeper } from "../generated/texts.js";

const file = readFileSync("www/site/room/keeper.json", "utf8");

/** @param {string} path */
const inlined = (path) => `data:image/svg+xml;base64,${readFileSync(`www/site/room/${path}`, "base64")}`;

/** @type {Record<string, import("../lib/room/types.js").Room>} */
export const rooms = Object.fromEntries(
  Object.entries(keeper).map(([lang, texts]) => [
    lang,
    JSON.parse(file.replace(/"\{(\w+)\}"/g, (_, key) => JSON.stringify(texts[key]))),
  ]),
);

/** Its pictures by their addresses, for the designer, whose exports must hold them. */
export const pictures = Object.fromEntries(
  file.match(/keeper\/[\w-]+\.svg/g)?.map((path) => [path, inlined(path)]) ?? [],
);
