// Which build of the wasm a bundle gets. Its sources import the largest without rooms, which is index.html's.

import { resolve } from "node:path";

/** Each build's folder in www/generated, and its rank among the engines on a page. */
export const ENGINES = { play: 0, web: 1, ".": 1, rooms: 2 };

/** @type {(folder: keyof typeof ENGINES) => import("esbuild").BuildOptions} */
export const withEngine = (folder) => ({
  plugins: [
    {
      name: "engine",
      setup: (build) =>
        build.onResolve({ filter: /generated\/(wasm|engine|packed-wasm)\.js$/ }, ({ path }) => ({
          path: resolve("www/generated", folder, `${path.split("/").at(-1)}`),
        })),
    },
  ],
});
