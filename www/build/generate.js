// Writes the modules in www/generated that the sources import: the wasm, the engine, the styles and the texts.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { zlibAsync } from "@gfx/zopfli";
import { bundle } from "./bundler.js";
import { ENGINES, withEngine } from "./engines.js";

/** @type {(name: string, code: string) => void} */
const write = (name, code) => writeFileSync(`www/generated/${name}`, `// @ts-nocheck\n${code}\n`);

/** Optimising takes long, so it is skipped while the wasm stays the same. @param {string} folder */
async function packWasm(folder) {
  const [raw, small, module] = ["wasm_bg.wasm", "small.wasm", "packed-wasm.js"].map(
    (name) => `www/generated/${folder}/${name}`,
  );
  const flags = ["--reorder-functions-by-name", "-Oz", "--strip-debug", "--strip-producers"];
  const stamp = createHash("sha256").update(readFileSync(raw)).update(`${flags}`).digest("hex");
  if (existsSync(module) && readFileSync(module, "utf8").includes(stamp)) return;
  await promisify(execFile)(process.execPath, ["node_modules/binaryen/bin/wasm-opt", raw, ...flags, "-o", small]);
  // Base64 of raw wasm gzips badly; base64 of compressed wasm gzips back to about the compressed size.
  const packed = Buffer.from(await zlibAsync(readFileSync(small), { numiterations: 1 })).toString("base64");
  write(`${folder}/packed-wasm.js`, `// ${stamp}\n/** @type {string} */\nexport const packedWasm = "${packed}";`);
}

/** One export for each section of the catalogues, so that a script carries only those that it imports. */
function textsModule() {
  const catalogues = readdirSync("www/locales").map((file) => [
    file.replace(".json", ""),
    JSON.parse(readFileSync(`www/locales/${file}`, "utf8")),
  ]);
  const english = Object.fromEntries(catalogues).en;
  const sections = Object.keys(english).map((name) => {
    const section = Object.fromEntries(catalogues.map(([lang, catalogue]) => [lang, catalogue[name]]));
    return `/** @type {Record<string, any>} */\nexport const ${name} = ${JSON.stringify(section)};`;
  });
  const keys = Object.values(english).flatMap(Object.keys);
  const languages = `export const languages = ${JSON.stringify(catalogues.map(([lang]) => lang))};`;
  return [`/** @typedef {${keys.map((key) => `"${key}"`).join(" | ")}} Key */`, languages, ...sections].join("\n\n");
}

/** @param {keyof typeof ENGINES} folder */
async function writeEngine(folder) {
  const bundled = await bundle("www/lib/engine/core.js", { globalName: "engine", ...withEngine(folder) });
  const core = bundled.replace('"use strict";', "");
  const type = '/** @returns {typeof import("../lib/engine/core.js")} */';
  const create = `${type}\nexport function createEngine() {\n${core}\nreturn engine;\n}`;
  write(`${folder}/engine.js`, `${create}\nexport const rank = ${ENGINES[folder]};`);
  await packWasm(folder);
}

await Promise.all(/** @type {(keyof typeof ENGINES)[]} */ (Object.keys(ENGINES)).map(writeEngine));
const release = createHash("sha256").update(readFileSync("www/generated/rooms/wasm_bg.wasm")).digest("hex");
write("release.js", `export const release = "${release.slice(0, 12)}";`);
write("texts.js", textsModule());
for (const [name, folder] of Object.entries({ styles: "element", "room-styles": "room" })) {
  const styles = await bundle(`www/lib/${folder}/styles.css`);
  write(`${name}.js`, `/** @type {string} */\nexport const styles = ${JSON.stringify(styles.trim())};`);
}
