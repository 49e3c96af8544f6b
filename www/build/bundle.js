// Turns the sources in www/ into dist/ (the site) and pkg/ (the npm package).

import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundle, onlyLocks, withRooms } from "./bundler.js";
import { pictures, rooms } from "./keeper.js";

/** Each page, and the folder in www/site that it is made from. */
const PAGES = { embed: "embed", index: "play", designer: "designer", room: "room" };

/** Where the site will be served, as a folder's address. */
const site = process.env.LIGHTS_OUT_SITE ? new URL(process.env.LIGHTS_OUT_SITE.replace(/\/*$/, "/")).href : "";

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");
const english = Object.assign({}, ...Object.values(JSON.parse(read("www/locales/en.json"))));

/** A page with its parts included, and in English until its script has run. @param {string} path */
const html = (path) =>
  read(path)
    .replace(/<!-- include (\S+) -->/g, (_, part) => read(`www/site/${part}`))
    .replace('data-site=""', () => `data-site="${site}"`)
    .replace(
      /(data-text="(\w+)"[^>]*>)\s*(?=<\/)/g,
      (_, tag, key) => tag + english[key].replace(/[&<]/g, (/** @type {string} */ char) => `&#${char.charCodeAt(0)};`),
    );

for (const folder of ["dist", "pkg"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

/** @type {import("esbuild").BuildOptions} */
const modules = { outdir: "pkg", bundle: true, format: "esm", target: "es2022" };
await build({
  ...modules,
  entryPoints: { index: "www/lib/index.js", element: "www/lib/element/index.js" },
  splitting: true,
});
await build({ ...modules, entryPoints: { room: "www/lib/room/index.js" }, plugins: [withRooms] });
for (const path of ["generated/wasm", "generated/rooms/wasm", "lib/element/typings", "lib/room/typings"])
  cpSync(`www/${path}.d.ts`, `pkg/types/${path}.d.ts`);

const script = await bundle("www/lib/script.js");
writeFileSync("dist/lights-out.js", script);
writeFileSync("dist/lights-out-lock.js", await bundle("www/lib/element/index.js", { plugins: [onlyLocks] }));
writeFileSync("dist/lights-out-room.js", await bundle("www/lib/room/script.js", { plugins: [withRooms] }));

const { sealRoom } = await import(pathToFileURL("pkg/room.js").href);
const codes = await Promise.all(Object.entries(rooms).map(async ([lang, room]) => [lang, await sealRoom(room)]));
/** @type {Record<string, string>} */
const define = { KEEPER_CODES: JSON.stringify(Object.fromEntries(codes)), KEEPER: JSON.stringify({ rooms, pictures }) };
for (const [page, folder] of Object.entries(PAGES)) {
  const files = {
    html: html(`www/site/${folder}/${page}.html`),
    css: await bundle(`www/site/${folder}/${page}.css`),
    js: await bundle(`www/site/${folder}/main.js`, { define, plugins: page === "index" ? [] : [withRooms] }),
  };
  for (const [type, text] of Object.entries(files)) writeFileSync(`dist/${page}.${type}`, text);
  // A page opened from a file cannot fetch another, so the designer carries this one for its one-file export.
  if (page === "embed") define.EMBED_FILES = JSON.stringify(files);
}
copyFileSync("www/site/shared/icon.svg", "dist/icon.svg");
cpSync("www/site/room/keeper", "dist/keeper", { recursive: true });

console.log(`dist/lights-out.js: ${gzipSync(script).length} bytes gzipped`);
