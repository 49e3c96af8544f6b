// Serves dist/ on loopback, for trying the site. It is not meant for the public: any static host does that.

import { context, stop } from "esbuild";

// Left to notice by itself that this process has gone, esbuild may serve on for ever.
process.once("SIGTERM", stop);

const server = await context({});
const { port } = await server.serve({
  servedir: "dist",
  host: "127.0.0.1",
  port: process.env.PORT ? Number(process.env.PORT) : undefined,
});
console.log(`Lights Out is at http://127.0.0.1:${port}/ (Ctrl-C stops it)`);
