// Times a lock's link on a slow phone, until it can be pressed. BASELINE is another build's dist folder, to compare with.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { seal } from "../pkg/index.js";
import { launch } from "../tests/browser/launch.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const CPU_SLOWING = 4;
const ROUNDS = 7;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const folders = ["dist", process.env.BASELINE].filter(Boolean);
const zipped = new Map();
const server = createServer(({ url }, response) => {
  const [, build, file] = url.split(/[/?]/);
  const path = `${folders[build]}/${file}`;
  if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path)));
  response.writeHead(200, { "content-type": TYPES[extname(file)], "content-encoding": "gzip" }).end(zipped.get(path));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

const browser = await launch();
const code = await seal({ puzzle: { board: "01110/10101/11011/10101/01110" }, clue: "Under the mat", hints: 3 });

async function time(build) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWING });
  await page.addInitScript(() => {
    const ready = new Promise((resolve) => addEventListener("lights-out-ready", resolve));
    window.drawn = ready.then(() => new Promise(requestAnimationFrame)).then(() => performance.now());
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/${build}/embed.html#lock=${code}`);
  const milliseconds = await page.evaluate(() => drawn);
  await page.close();
  return milliseconds;
}

const times = folders.map(() => []);
for (let round = 0; round < ROUNDS; round++) for (const build of folders.keys()) times[build].push(await time(build));
const [ours, baseline] = times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1] / 1000);
console.log(`a lock's link can be pressed after ${ours.toFixed(2)} s`);
if (baseline)
  console.log(`that is ${(ours / baseline).toFixed(2)} of the baseline's ${baseline.toFixed(2)} s (target 0.65)`);
await browser.close();
server.close();
