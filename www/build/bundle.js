// Turns the sources in www/ into dist/ (the site) and pkg/ (the npm package).

import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundle } from "./bundler.js";

/** Each page, and the folder in www/site that it is made from. */
const PAGES = { embed: "embed", index: "play", designer: "designer", room: "room" };

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");
const english = Object.assign({}, ...Object.values(JSON.parse(read("www/locales/en.json"))));

/** A page with its parts included, and in English until its script has run. @param {string} path */
const html = (path) =>
  read(path)
    .replace(/<!-- include (\S+) -->/g, (_, part) => read(`www/site/${part}`))
    .replace(
      /(data-text="(\w+)"[^>]*>)\s*(?=<\/)/g,
      (_, tag, key) => tag + english[key].replace(/[&<]/g, (/** @type {string} */ char) => `&#${char.charCodeAt(0)};`),
    );

for (const folder of ["dist", "pkg"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

const script = await bundle("www/lib/script.js");
writeFileSync("dist/lights-out.js", script);
/** @type {Record<string, string>} */
const define = {};
for (const [page, folder] of Object.entries(PAGES)) {
  const files = {
    html: html(`www/site/${folder}/${page}.html`),
    css: await bundle(`www/site/${folder}/${page}.css`),
    js: await bundle(`www/site/${folder}/main.js`, { define }),
  };
  for (const [type, text] of Object.entries(files)) writeFileSync(`dist/${page}.${type}`, text);
  // A page opened from a file cannot fetch another, so the designer carries this one for its one-file export.
  if (page === "embed") define.EMBED_FILES = JSON.stringify(files);
}
copyFileSync("www/site/shared/icon.svg", "dist/icon.svg");
copyFileSync("www/site/room/room.svg", "dist/room.svg");

await build({
  entryPoints: { index: "www/lib/index.js", element: "www/lib/element/index.js" },
  outdir: "pkg",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
});
cpSync("www/generated/wasm.d.ts", "pkg/types/generated/wasm.d.ts");
cpSync("www/lib/element/typings.d.ts", "pkg/types/lib/element/typings.d.ts");

console.log(`dist/lights-out.js: ${gzipSync(script).length} bytes gzipped`);
