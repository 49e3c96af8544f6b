// Hexagons on the pages: the pointer, the keys, sizes and the answer sheet follow the drawn cells.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "../../pkg/index.js";
import {
  assertAccessible,
  button,
  cell,
  eventsOf,
  eventually,
  loadDesign,
  part,
  read,
  seal,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const puzzle = await parse("110\n1100\n00011\n0101\n110", { rule: "hex" });

test("a lock's hexagon is pressed, walked and named as it is drawn", async () => {
  const page = await open(site.url(`embed.html#lock=${await seal({ puzzle })}`));
  await cell(page, 2, 2).waitFor();
  assert.equal(await page.getByRole("gridcell").count(), 19);
  await assertAccessible(page, "a hexagon");
  const focused = () => page.locator("[role=gridcell]:focus").getAttribute("aria-label");
  const walk = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return (await focused()).match(/\d/g).join();
  };
  for (const col of [0, 2, 4]) {
    await cell(page, 2, col).focus();
    assert.equal(await walk("ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"), `3,${col + 1}`);
    assert.equal(await walk("ArrowDown", "ArrowUp"), `3,${col + 1}`);
  }
  assert.deepEqual(
    [await walk("ArrowLeft", "ArrowLeft", "PageDown"), await walk("End"), await walk("Home", "ArrowLeft")],
    ["5,2", "5,3", "5,1"],
  );

  // Near the top of the first light of the last row, where a square cell of the row above would cover it.
  const { x, y, width } = await part(page, "canvas").boundingBox();
  await page.mouse.click(x + (1.65 * width) / 5.2, y + ((0.6 + 4 * 0.866 - 0.38) * width) / 5.2);
  assert.deepEqual(
    (await eventsOf(page, "press")).map(({ row, col }) => [row, col]),
    [[4, 2]],
  );
  await page.getByText(/^Row 5, column 1/).waitFor({ state: "attached" });
});

test("in free play a hexagon stays one at any size, and is a square again under another rule", async () => {
  const page = await open(site.url("index.html#mode=free"));
  const shape = async () => (await read(page.locator("lights-out"), "lights")).join("/").replace(/\d/g, "0");
  await button(page, "Hexagon").click();
  await eventually(shape, /^0000___/);
  await page.click("#options summary");
  await page.getByLabel("Columns").fill("6");
  await page.keyboard.press("Tab");
  await eventually(shape, "000__/0000_/00000/_0000/__000");
  await page.getByLabel("A press reaches").selectOption("plus");
  await eventually(shape, Array(5).fill("00000").join("/"));
});

test("the answer sheet has a hexagon's own cells, row by row", async () => {
  const page = await open(site.url("designer.html"), {
    init: () => Object.assign(window, { print: () => Object.assign(window, { printed: true }) }),
  });
  await loadDesign(page, { puzzle });
  await page.locator("#share-sheet").dispatchEvent("click");
  await page.waitForFunction(() => window.printed);
  const rows = await page
    .locator(".honeycomb")
    .last()
    .locator("div")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => (cell.textContent ? 1 : 0)).join("")));
  const { presses } = await solve(puzzle);
  assert.deepEqual(
    rows,
    presses.map((cells, row) => cells.slice(Math.max(0, row - 2), row + 3)),
  );
});
