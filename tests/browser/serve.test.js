// The server behind `./build.sh serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { eventually, part, says, withBrowser } from "./support.js";

const open = withBrowser();

async function start(t) {
  const env = { ...process.env, PORT: "0" };
  const server = spawn("node", ["www/build/serve.js"], { env, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  return { server, url: `${await once(server.stdout, "data")}`.match(/http\S+/)[0] };
}

test("the served page opens on a board with its minimum", async (t) => {
  const page = await open((await start(t)).url);
  await says(part(page, "minimum"), "Minimum 1");
  assert.equal(await page.getByRole("gridcell").count(), 25);
});

test("a killed server frees its port, even while it owes esbuild an answer", async (t) => {
  const { server, url } = await start(t);
  const answer = () =>
    fetch(url, { method: "HEAD", signal: AbortSignal.timeout(10_000) }).then(
      ({ status }) => status,
      ({ cause, name }) => cause?.code ?? name,
    );
  assert.equal(await answer(), 200);
  // esbuild pings once a second.
  server.kill("SIGSTOP");
  await setTimeout(1500);
  server.kill("SIGTERM");
  server.kill("SIGCONT");
  await eventually(answer, "ECONNREFUSED");
});
