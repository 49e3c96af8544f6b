import { build } from "esbuild";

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
