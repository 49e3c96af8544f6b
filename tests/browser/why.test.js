// "Why?" is about the board on screen. What it says of each kind of board is tested in tests/unit.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  cell,
  chooseLanguage,
  eventually,
  fileUrl,
  says,
  serve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const PHONE = { viewport: { width: 360, height: 640 } };
const lit = (side) => Array(side).fill("1".repeat(side));
const hashOf = (puzzle) => `#mode=solve&puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`;

async function asking(puzzle, options) {
  const page = await open(fileUrl("index.html") + hashOf(puzzle), options);
  await page.click("#why > summary");
  return page;
}

/** A 1 for each cell of a board whose name ends so. */
const ringsOn = (page, board, ending = "press this") =>
  page
    .locator(`${board} [role=gridcell]`)
    .evaluateAll((cells, ending) => cells.map((cell) => Number(cell.ariaLabel.endsWith(ending))).join(""), ending);

test("it steps through the shortest solutions, and follows edits, Undo, Back and the language", async () => {
  const page = await open(site.url(`index.html${hashOf({ board: lit(4) })}`));
  const lead = page.locator("#why-lead");
  await eventually(() => page.inputValue("#answer"), /1/);
  assert.deepEqual([await lead.textContent(), await page.locator("#why canvas").count()], ["", 0]);
  await page.click("#why > summary");
  await says(lead, /16 of the 16 possible first rows .* 2 of those take 4 presses/);

  const first = await ringsOn(page, ".answer-board");
  await button(page, "Next shortest solution").click();
  await says(page.locator("#nth-solution"), "On the board: 2 of 2");
  const second = await ringsOn(page, ".answer-board");
  assert.deepEqual([first, second].sort(), ["0010100000010100", "0100000110000010"]);
  assert.equal((await page.inputValue("#answer")).replaceAll("\n", ""), second);
  await page.click("#spread summary");
  assert.match(await page.locator("#spread-rows").innerText(), /^4\t2\n6\t4\n/);
  await assertAccessible(page, "the shortest solutions");

  await cell(page.locator(".answer-board"), 0, 0).click();
  await says(lead, /no way to solve/);
  assert.deepEqual([await ringsOn(page, ".answer-board"), await page.isVisible("#stepper")], ["0".repeat(16), false]);
  await button(page, "Undo").click();
  await says(page.locator("#nth-solution"), "On the board: 1 of 2");
  assert.deepEqual([await ringsOn(page, ".answer-board"), await page.isVisible("#proof")], [first, false]);

  await page.goto(site.url(`index.html${hashOf({ board: lit(3), wrap: true })}`));
  await says(lead, /^There are 16 ways/);
  assert.equal(await page.isVisible("#chase"), false);
  await page.goBack();
  await chooseLanguage(page, "Deutsch");
  await says(lead, /16 der 16 möglichen ersten Reihen/);
  await page.locator("#chase-board").getByRole("grid", { name: "Spielfeld der Lichterjagd" }).waitFor();
  await page.fill("#pasted", "11\n1");
  await page.locator("#why").waitFor({ state: "hidden" });
});

test("the chase is played by keyboard, a row at a time", async () => {
  const page = await asking({ board: ["111", "111"] }, PHONE);
  const status = page.locator("#chase-status");
  await button(page, "Chase it down").click();
  await says(status, "This first row fails: 2 lights in the last row are still wrong.");
  await cell(page.locator("#chase-board"), 0, 0).press("Enter");
  await says(status, "Next is row 1, with 1 press.");
  await button(page, "Next row").press("Enter");
  assert.equal(await ringsOn(page, "#chase-board"), "000001");
  await page.keyboard.press("Enter");
  await says(status, "Solved! This first row takes 2 presses in all.");
  await button(page, "The answer’s first row").click();
  await says(page.locator("#chase-first"), `First row: ${(await page.inputValue("#answer")).slice(0, 3)}`);
  await assertAccessible(page, "the chase");
});

test("the proof survives presses on its copy, which leave the board alone", async () => {
  const page = await asking({ board: ["10"], states: 3 }, PHONE);
  await says(page.locator("#proof-sum"), /^Sum: \d×1 \+ \d×0 = \d, remainder [12]$/);
  const [address, remainder] = [page.url(), (await page.textContent("#proof-sum")).at(-1)];
  await cell(page.locator("#proof-board"), 0, 0).click();
  await says(page.locator("#proof-sum"), RegExp(`×2 \\+ \\d×1 = \\d, remainder ${remainder}$`));
  assert.match(await ringsOn(page, "#proof-board", "ringed, counts 2 times"), /^(01|10)$/);
  assert.equal(page.url(), address);
  await assertAccessible(page, "the proof");
});

test("on a phone, the dials of a large proof are big enough to show their numbers", async () => {
  const page = await asking({ board: ["1".padEnd(17, "0"), ...Array(16).fill("0".repeat(17))], states: 3 }, PHONE);
  assert.ok((await cell(page.locator("#proof-board"), 0, 0).boundingBox()).width > 24);
  await assertAccessible(page, "a large proof");
});

test("with too many solutions, it links to the solver's doc, also from a disk", async () => {
  const page = await asking({ board: lit(39) }, PHONE);
  await says(page.locator("#why-lead"), /4,294,967,296 .* too many/);
  const [doc] = await Promise.all([page.context().waitForEvent("page"), page.click("#why a")]);
  await doc.getByRole("heading", { name: "One board by hand" }).waitFor();
  assert.equal(await doc.locator("main a[href*='.md']").count(), 0);
  await assertAccessible(doc, "the doc");
});
