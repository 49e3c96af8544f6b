// Serves dist/ on loopback, for trying the site. It is not meant for the public: any static host does that.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const server = createServer((request, response) => {
  const name = request.url?.split("?")[0].slice(1) || "index.html";
  try {
    if (!readdirSync("dist").includes(name)) throw new Error("no such file");
    const body = readFileSync(`dist/${name}`);
    response
      .writeHead(200, { "content-type": `${TYPES[extname(name)]}; charset=utf-8`, "cache-control": "no-store" })
      .end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
});

// If the usual port is taken, any free one will do.
server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Lights Out is at http://127.0.0.1:${port}/ (Ctrl-C stops it)`);
});
