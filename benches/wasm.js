// Times the public `solve` in Chromium, on the boards and against the baselines that `cargo bench` has just left.

import { readFileSync } from "node:fs";
import { launch } from "../tests/browser/launch.js";
import { lendDrawing } from "../tests/browser/pictures.js";
import { timePicture } from "./picture.js";
import { timeRoom } from "./room.js";

const { ratios, reach, deep } = JSON.parse(readFileSync("target/bench.json", "utf8"));
const browser = await launch();
const page = await browser.newPage();
await page.goto(new URL("../dist/embed.html", import.meta.url).href);

/** The mean seconds of a call, over at least `milliseconds`, since the page's clock is too coarse for one quick call. */
const time = (puzzle, milliseconds, timeLimit) =>
  page.evaluate(
    async ([json, milliseconds, timeLimit]) => {
      const puzzle = JSON.parse(json);
      const started = performance.now();
      let calls = 0;
      let result;
      do {
        result = await LightsOut.solve(puzzle, { timeLimit });
        calls++;
      } while (performance.now() - started < milliseconds);
      return { seconds: (performance.now() - started) / calls / 1000, status: result.status };
    },
    [JSON.stringify(puzzle), milliseconds, timeLimit],
  );

const show = (seconds) => (seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toFixed(1)} s`);

console.log(`\nIn Chromium ${browser.version()}:`);
for (const { name, baseline, target, puzzles } of ratios) {
  const times = [];
  for (const puzzle of puzzles) {
    const { seconds, status } = await time(puzzle, 300);
    if (status !== "proven") throw new Error(`${name} is ${status}`);
    times.push(seconds);
  }
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  console.log(`${name}: wasm ${show(median)}: ${Math.round(baseline / median)} times faster (target ${target})`);
}
for (const { name, puzzle } of reach) {
  const { seconds, status } = await time(puzzle, 0);
  console.log(`${name}: ${status} in ${show(seconds)}`);
}
for (const { name, puzzle, native } of deep) {
  const { seconds, status } = await time(puzzle, 4000, 600);
  console.log(
    `${name}: ${status} in ${show(seconds)}, ${(seconds / native).toFixed(1)} times one native thread (target 3)`,
  );
}
const { megabytes, sealing, opening } = await page.evaluate(timeRoom);
console.log(
  `30 locks, ${megabytes.toFixed(1)} MB of pictures: sealed in ${show(sealing)} (target 2 s), opened in ${show(opening)} (target 1 s)`,
);
await lendDrawing(page);
console.log(`a 12-megapixel picture: read in ${show(await page.evaluate(timePicture))} (target 100 ms)`);
await browser.close();
