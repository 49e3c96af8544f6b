import { createEngine } from "../../generated/engine.js";
import { packedWasm } from "../../generated/packed-wasm.js";
import { refusal } from "./errors.js";

/** @typedef {ReturnType<typeof createEngine> & { module: WebAssembly.Module, create: typeof createEngine }} Engine */

/** @type {Promise<Engine> | undefined} */
let loading;

/** The one engine that everything on the page shares, started on first use. */
export const loadEngine = () => (loading ??= start());

async function start() {
  if (typeof WebAssembly !== "object")
    throw refusal("no-wasm", "WebAssembly is switched off or missing in this browser.");
  const tooOld = refusal("old-browser", "This browser is too old; please update it.");
  if (typeof DecompressionStream !== "function") throw tooOld;
  const text = atob(packedWasm);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = await new Response(stream).arrayBuffer();
  try {
    const engine = createEngine();
    // A policy's refusal comes from the first step in some browsers, and from the second in others.
    const module = await WebAssembly.compile(bytes);
    await engine.instantiate(module);
    return { ...engine, module, create: createEngine };
  } catch (error) {
    if (!WebAssembly.validate(bytes)) throw tooOld;
    if (canRunAnyWasm()) throw error;
    throw refusal(
      "wasm-blocked",
      "This page's Content Security Policy blocks WebAssembly. " +
        "Add 'wasm-unsafe-eval' to script-src, or show embed.html in an iframe, which needs only frame-src.",
    );
  }
}

function canRunAnyWasm() {
  try {
    return !!new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/** A value as the engine reads it, safe from the caller's later changes. @param {unknown} value */
export function toJson(value) {
  // NaN and Infinity would become null, which means "left out"; as text they are refused. Half an emoji, as a cut
  // leaves it, would make its whole text unreadable.
  /** @type {(key: string, item: any) => unknown} */
  const keep = (_, item) =>
    typeof item === "string"
      ? item.replace(/\p{Cs}/gu, "\ufffd")
      : typeof item === "number" && !Number.isFinite(item)
        ? `${item}`
        : item;
  try {
    // Looking at every item takes seconds on a large wiring, so it is done only where there are signs of either.
    const json = JSON.stringify(value) ?? "null";
    return /null|\\ud/.test(json) ? (JSON.stringify(value, keep) ?? "null") : json;
  } catch {
    throw refusal("not-plain-data", "the input must be plain data, with no cycle or BigInt");
  }
}
