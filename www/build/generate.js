// Writes the modules in www/generated that the sources import: the wasm, the engine, the styles and the texts.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { bundle } from "./bundler.js";

/** @type {(name: string, code: string) => void} */
const write = (name, code) => writeFileSync(`www/generated/${name}`, `// @ts-nocheck\n${code}\n`);

/** Optimising takes long, so it is skipped while the wasm stays the same. */
function packWasm() {
  const [raw, small, module] = ["wasm_bg.wasm", "small.wasm", "packed-wasm.js"].map((name) => `www/generated/${name}`);
  const flags = ["--reorder-functions-by-name", "-Oz", "--strip-debug", "--strip-producers"];
  const stamp = createHash("sha256").update(readFileSync(raw)).update(`${flags}`).digest("hex");
  if (existsSync(module) && readFileSync(module, "utf8").includes(stamp)) return;
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", raw, ...flags, "-o", small], {
    stdio: "inherit",
  });
  // Base64 of raw wasm gzips badly; base64 of compressed wasm gzips back to about the compressed size.
  const packed = deflateSync(readFileSync(small), { level: 9 }).toString("base64");
  write("packed-wasm.js", `// ${stamp}\n/** @type {string} */\nexport const packedWasm = "${packed}";`);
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
  return [`/** @typedef {${keys.map((key) => `"${key}"`).join(" | ")}} Key */`, ...sections].join("\n\n");
}

packWasm();
write("texts.js", textsModule());
const core = (await bundle("www/lib/engine/core.js", { globalName: "engine" })).replace('"use strict";', "");
write(
  "engine.js",
  `/** @returns {typeof import("../lib/engine/core.js")} */\nexport function createEngine() {\n${core}\nreturn engine;\n}`,
);
const styles = await bundle("www/lib/element/styles.css");
write("styles.js", `/** @type {string} */\nexport const styles = ${JSON.stringify(styles.trim())};`);
