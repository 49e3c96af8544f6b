// The docs' recipe for a tablet as a prop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, clickDiagonal, eventually, example, read, serve, withBrowser } from "./support.js";

const open = withBrowser();
const site = await serve();

test("it fills the screen, calls the controller until that answers, and resets only for the PIN", async () => {
  const page = await open(site.host(example("docs/embedding.md", "prop")), { viewport: { width: 1024, height: 768 } });
  const [calls, replies] = [[], ["abort", 503, 200]];
  await page.route("**/open-door", (route) => {
    const reply = replies[calls.push(route.request().postData()) - 1];
    return reply === "abort" ? route.abort() : route.fulfill({ status: reply });
  });
  await cell(page, 0, 0).waitFor();
  assert.deepEqual(await page.locator("#box").boundingBox(), { x: 0, y: 0, width: 1024, height: 768 });
  await page.clock.install();
  await clickDiagonal(page);
  assert.equal(await page.evaluate(() => document.fullscreenElement?.localName), "html");
  await eventually(() => page.clock.runFor(500).then(() => calls.length), 3);
  await page.clock.runFor(10_000);
  assert.deepEqual(calls, ["4711", "4711", "4711"]);

  for (const [pin, isOpen] of [
    ["1111", true],
    ["2468", false],
  ]) {
    page.once("dialog", (dialog) => dialog.accept(pin));
    await page.click("#staff");
    assert.equal(await read(page.locator("#box"), "solved"), isOpen);
  }
});
