// Serves dist/ on loopback, for trying the site. It is not meant for the public: any static host does that.

import { context } from "esbuild";

const server = await context({});
const { port } = await server.serve({
  servedir: "dist",
  host: "127.0.0.1",
  port: process.env.PORT ? Number(process.env.PORT) : undefined,
});
console.log(`Lights Out is at http://127.0.0.1:${port}/ (Ctrl-C stops it)`);
