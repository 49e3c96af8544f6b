// Turns the sources in www/ into dist/ (the site) and pkg/ (the npm package).

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundle } from "./bundler.js";
import { withEngine } from "./engines.js";
import { pictures, rooms } from "./keeper.js";
import { solverPage } from "./solver-page.js";

/** Each script for other people's pages: its entry in www/lib, and its engine. */
const SCRIPTS = /** @type {const} */ ({
  "lights-out-lock.js": ["element/index.js", "play"],
  "lights-out.js": ["script.js", "web"],
  "lights-out-room.js": ["room/script.js", "rooms"],
});

/** Each page: its folder in www/site, and its engine. embed.html has none, and adds one of the scripts. */
const PAGES = /** @type {const} */ ({
  embed: ["embed", "."],
  index: ["play", "."],
  designer: ["designer", "rooms"],
  room: ["room", "rooms"],
});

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

/** A page asks for each of its files by its digest, so that no cache can give it another build's. @param {string} page */
const withDigests = (page) =>
  page.replace(/(?<=(?:src|href)=")[\w-]+\.(?:js|css|svg)(?=")/g, (file) => {
    const digest = createHash("sha256").update(read(`dist/${file}`));
    return `${file}?v=${digest.digest("hex").slice(0, 12)}`;
  });

async function writePackage() {
  /** @type {import("esbuild").BuildOptions} */
  const modules = { outdir: "pkg", bundle: true, format: "esm", target: "es2022" };
  const entryPoints = { index: "www/lib/index.js", element: "www/lib/element/index.js" };
  await build({ ...modules, entryPoints, splitting: true, ...withEngine("web") });
  await build({ ...modules, entryPoints: { lock: entryPoints.element }, ...withEngine("play") });
  await build({ ...modules, entryPoints: { room: "www/lib/room/index.js" }, ...withEngine("rooms") });
  for (const path of ["generated/wasm", "generated/rooms/wasm", "lib/element/typings", "lib/room/typings"])
    cpSync(`www/${path}.d.ts`, `pkg/types/${path}.d.ts`);
}

async function writeScripts() {
  for (const [file, [entry, engine]] of Object.entries(SCRIPTS)) {
    const script = await bundle(`www/lib/${entry}`, withEngine(engine));
    writeFileSync(`dist/${file}`, script);
    console.log(`dist/${file}: ${gzipSync(script).length} bytes gzipped`);
  }
}

async function writePages() {
  const { sealRoom } = await import(pathToFileURL("pkg/room.js").href);
  const codes = await Promise.all(Object.entries(rooms).map(async ([lang, room]) => [lang, await sealRoom(room)]));
  const define = { KEEPER_CODES: JSON.stringify(Object.fromEntries(codes)) };
  cpSync("www/site/shared/icon.svg", "dist/icon.svg");
  for (const [page, [folder, engine]] of Object.entries(PAGES)) {
    writeFileSync(`dist/${page}.css`, await bundle(`www/site/${folder}/${page}.css`));
    writeFileSync(`dist/${page}.js`, await bundle(`www/site/${folder}/main.js`, { define, ...withEngine(engine) }));
    writeFileSync(`dist/${page}.html`, withDigests(html(`www/site/${folder}/${page}.html`)));
  }
  writeFileSync("dist/solver.html", withDigests(solverPage));
  writeFileSync("dist/offline.js", await bundle("www/site/offline/worker.js"));
  cpSync("www/site/offline/app", "dist/app", { recursive: true });
  cpSync("www/site/room/keeper", "dist/keeper", { recursive: true });
}

/** What www/site/designer/parts.js loads. A page opened from a disk cannot fetch, so each is a script. */
async function writeDesignerParts() {
  /** @param {string} script */
  const pageWith = (script) => ({
    html: html("www/site/embed/embed.html"),
    css: read("dist/embed.css"),
    js: read(`dist/${script}`) + read("dist/embed.js"),
  });
  const parts = {
    "lock-page": pageWith("lights-out-lock.js"),
    "room-page": pageWith("lights-out-room.js"),
    example: { rooms, pictures },
  };
  mkdirSync("dist/parts");
  for (const [name, part] of Object.entries(parts))
    writeFileSync(`dist/parts/${name}.js`, `document.currentScript.contents = ${JSON.stringify(part)};\n`);
  writeFileSync("dist/parts/qr-encoder.js", await bundle("www/site/designer/exports/qr-encoder.js"));
}

for (const folder of ["dist", "pkg"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
await writePackage();
await writeScripts();
await writePages();
await writeDesignerParts();
