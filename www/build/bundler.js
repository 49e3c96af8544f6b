import { resolve } from "node:path";
import { build } from "esbuild";

/** Gives a bundle the engine that has rooms in it, wherever its sources import the lock's. @type {import("esbuild").Plugin} */
export const withRooms = {
  name: "with-rooms",
  setup: (build) =>
    build.onResolve({ filter: /generated\/(wasm|engine|packed-wasm)\.js$/ }, ({ path }) => ({
      path: resolve("www/generated/rooms", `${path.split("/").at(-1)}`),
    })),
};

/**
 * A script or a style sheet with all that it imports, minified. Scripts are classic, because file:// blocks modules.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options) {
  // A browser that is too old must still parse a script, to say so.
  const target = entry.endsWith(".css") ? "safari16.4" : "safari15";
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    loader: { ".svg": "dataurl" },
    target,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
