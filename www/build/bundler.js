import { resolve } from "node:path";
import { build } from "esbuild";

/**
 * Gives a bundle another build of the engine, wherever its sources import the usual one.
 * @type {(folder: "play" | "rooms") => import("esbuild").Plugin}
 */
const withEngine = (folder) => ({
  name: `${folder}-engine`,
  setup: (build) =>
    build.onResolve({ filter: /generated\/(wasm|engine|packed-wasm)\.js$/ }, ({ path }) => ({
      path: resolve("www/generated", folder, `${path.split("/").at(-1)}`),
    })),
});

export const [onlyLocks, withRooms] = [withEngine("play"), withEngine("rooms")];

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
