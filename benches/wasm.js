// Times the public `solve` in Chromium, on the boards and against the baselines that `cargo bench` has just left.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { launch } from "../tests/browser/launch.js";
import { lendDrawing } from "../tests/browser/pictures.js";
import { timePicture } from "./picture.js";
import { timeRoom } from "./room.js";

const { ratios, reach, deep } = JSON.parse(readFileSync("target/bench.json", "utf8"));
const browser = await launch();
const page = await browser.newPage();
await page.goto(new URL("../dist/room.html", import.meta.url).href);

/** The mean seconds of a call, over at least `milliseconds`, since the page's clock is too coarse for one quick call. */
async function time({ name, puzzle, minimum }, milliseconds, timeLimit) {
  const { seconds, status, count } = await page.evaluate(
    async ([json, milliseconds, timeLimit]) => {
      const puzzle = JSON.parse(json);
      const started = performance.now();
      let calls = 0;
      let result;
      do {
        result = await LightsOut.solve(puzzle, { timeLimit });
        calls++;
      } while (performance.now() - started < milliseconds);
      return { seconds: (performance.now() - started) / calls / 1000, status: result.status, count: result.count };
    },
    [JSON.stringify(puzzle), milliseconds, timeLimit],
  );
  assert.deepEqual({ name, status, count }, { name, status: "proven", count: minimum });
  return seconds;
}

const show = (seconds) => (seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toFixed(1)} s`);

console.log(`\nIn Chromium ${browser.version()}:`);
for (const { name, baseline, target, cases } of ratios) {
  const times = [];
  for (const board of cases) times.push(await time(board, 300));
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  console.log(`${name}: wasm ${show(median)}: ${Math.round(baseline / median)} times faster (target ${target})`);
}
for (const board of reach) console.log(`${board.name}: proven in ${show(await time(board, 0))}`);
for (const board of deep) {
  const seconds = await time(board, 4000, 600);
  const ratio = (seconds / board.native).toFixed(1);
  console.log(`${board.name}: proven in ${show(seconds)}, ${ratio} times one native thread (target 3)`);
}
const { megabytes, sealing, opening } = await page.evaluate(timeRoom);
console.log(
  `30 locks, ${megabytes.toFixed(1)} MB of pictures: sealed in ${show(sealing)} (target 2 s), opened in ${show(opening)} (target 1 s)`,
);
await lendDrawing(page);
console.log(`a 12-megapixel picture: read in ${show(await page.evaluate(timePicture))} (target 100 ms)`);
await browser.close();
