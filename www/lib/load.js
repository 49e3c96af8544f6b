import { createEngine } from "../generated/engine.js";
import { packedWasm } from "../generated/packed-wasm.js";

/** @typedef {ReturnType<typeof createEngine> & { module: WebAssembly.Module }} Engine */

/** @type {Promise<Engine> | undefined} */
let loading;

/** The one engine that everything on the page shares, started on first use. */
export const loadEngine = () => (loading ??= start());

async function start() {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is switched off or missing in this browser.");
  if (typeof DecompressionStream !== "function") throw new Error("This browser is too old; please update it.");
  const text = atob(packedWasm);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = await new Response(stream).arrayBuffer();
  const module = await WebAssembly.compile(bytes).catch((/** @type {Error} */ error) => {
    throw new Error(
      /CSP|content.security|unsafe-eval|disallowed/i.test(error.message)
        ? "This page's Content Security Policy blocks WebAssembly. " +
            "Add 'wasm-unsafe-eval' to script-src, or show embed.html in an iframe, which needs only frame-src."
        : `This browser cannot run the puzzle; please update it. (${error.message})`,
    );
  });
  const engine = createEngine();
  await engine.instantiate(module);
  return { ...engine, module };
}

/**
 * A copy as plain JSON data: the only kind that the engine reads, and safe from the caller's later changes.
 * @param {unknown} value
 */
export function plainCopy(value) {
  // NaN and Infinity would become null, which means "left out"; as text they are refused.
  /** @type {(key: string, item: any) => unknown} */
  const keep = (_, item) => (typeof item === "number" && !Number.isFinite(item) ? `${item}` : item);
  return JSON.parse(JSON.stringify(value, keep) ?? "null");
}
