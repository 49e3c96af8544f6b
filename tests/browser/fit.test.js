import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, FRAMES, LOCKS, measure } from "./fit.js";
import { cell, clickAll, colourAt, eventually, pressesOf, read, SCRIPT, serve, solve, withBrowser } from "./support.js";

const open = withBrowser();
const site = await serve();

for (const [width, height] of FRAMES) {
  test(`in a frame of ${width}×${height} nothing is cut off, shut or open, and the lights can be tapped`, async () => {
    for (const lock of LOCKS) {
      const page = await open(
        site.host(`<iframe width="${width}" height="${height}" src="embed.html#lock=${lock.code}"></iframe>`),
        { reducedMotion: "reduce" },
      );
      const frame = page.frameLocator("iframe");
      await cell(frame, 0, 0).waitFor();
      assertFits(await page.frames()[1].evaluate(measure), lock, [width, height]);
      await clickAll(frame, pressesOf(await solve(await read(frame.locator("lights-out"), "puzzle"))));
      assert.deepEqual((await page.frames()[1].evaluate(measure)).faults, [], `${lock.name}, open`);
    }
  });
}

test("small unlit cells can be seen in every theme", async () => {
  for (const theme of ["lockbox", "neon", "contrast", "candles"]) {
    const board = Array(22).fill("0".repeat(22)).join("/");
    const page = await open(site.host(`${SCRIPT}<lights-out theme="${theme}" board="${board}"></lights-out>`), {
      viewport: { width: 390, height: 800 },
    });
    await cell(page, 0, 0).waitFor();
    const plate = await page
      .locator(".plate")
      .evaluate((plate) => getComputedStyle(plate).backgroundColor.match(/\d+/g));
    const standsOut = async () => {
      const [red, green, blue, alpha] = await colourAt(page, 22, 5, 5.25);
      return alpha === 255 && Math.hypot(red - plate[0], green - plate[1], blue - plate[2]) > 90;
    };
    await eventually(standsOut, true);
  }
});
