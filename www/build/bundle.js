// Turns wasm-bindgen's output and the sources in www/ into dist/ (the site) and pkg/ (the npm package).

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";

const PAGES = ["index", "designer", "embed", "room"];

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} name
 * @param {string} code
 */
const writeGenerated = (name, code) => writeFileSync(`www/generated/${name}`, `// @ts-nocheck\n${code}\n`);

/** Optimising and packing take most of the build's time, so they are skipped while their inputs stay the same. */
async function packWasm(/** @type {Buffer} */ wasm) {
  const stamp = createHash("sha256").update(wasm).update(readFileSync("www/build/shrink-wasm.js")).digest("hex");
  const path = "www/generated/packed-wasm.js";
  if (existsSync(path) && readFileSync(path, "utf8").includes(stamp)) return;
  const { shrinkWasm } = await import("./shrink-wasm.js");
  // Base64 of raw wasm gzips badly; base64 of compressed wasm gzips back to about the compressed size.
  const packed = Buffer.from(await zopfli.zlibAsync(shrinkWasm(wasm), { numiterations: 15 })).toString("base64");
  writeGenerated("packed-wasm.js", `// ${stamp}\n/** @type {string} */\nexport const packedWasm = "${packed}";`);
}

/**
 * The wasm's imports have long names that end in hashes, which do not compress. This gives a function that numbers
 * them instead, in the wasm and its bindings alike. Each keeps its length, so the wasm stays valid.
 * @param {Buffer<ArrayBuffer>} wasm
 */
function importRenamer(wasm) {
  const names = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const pattern = new RegExp(names.join("|"), "g");
  return (/** @type {string} */ text) =>
    text.replace(pattern, (name) => `${names.indexOf(name)}`.padStart(name.length, "_"));
}

async function generateModules() {
  const wasm = readFileSync("www/generated/wasm_bg.wasm");
  const rename = importRenamer(wasm);
  await packWasm(Buffer.from(rename(wasm.toString("latin1")), "latin1"));
  const engine = rename(await bundle("www/lib/engine.js", { globalName: "engine" }));
  const returns = '/** @returns {typeof import("../lib/engine.js")} */';
  writeGenerated(
    "engine.js",
    `${returns}\nexport function createEngine() {\n${engine.replace('"use strict";', "")}\nreturn engine;\n}`,
  );
  const styles = await bundle("www/lib/element/element.css", { target: "esnext" });
  writeGenerated("styles.js", `/** @type {string} */\nexport const styles = ${JSON.stringify(styles.trim())};`);
}

await generateModules();
for (const folder of ["dist", "pkg"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

// Every script is a classic one, because file:// blocks modules.
const script = await bundle("www/lib/script.js");
writeFileSync("dist/lights-out.js", script);
for (const page of PAGES.filter((name) => name !== "room")) {
  // A page opened from a file cannot fetch the script, so the designer carries a copy for its one-file export.
  writeFileSync(
    `dist/${page}.js`,
    await bundle(`www/site/${page}.js`, { define: { LIGHTS_OUT_SCRIPT: JSON.stringify(script) } }),
  );
}
writeFileSync("dist/site.js", await bundle("www/site/site.js"));
writeFileSync("dist/site.css", await bundle("www/site/site.css", { target: "esnext" }));
// The room is the example to copy, so its files go out as they are written.
for (const file of readdirSync("www").filter((name) => name.includes("."))) copyFileSync(`www/${file}`, `dist/${file}`);

await build({
  entryPoints: { index: "www/lib/index.js", element: "www/lib/element/index.js" },
  outdir: "pkg",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
});

const gzipped = gzipSync(script).length;
console.log(`dist/lights-out.js: ${gzipped} bytes gzipped`);
