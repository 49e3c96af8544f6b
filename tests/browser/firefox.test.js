import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { designHauntedHouse, inspect, OPEN, SHUT } from "./haunted.js";
import { choosePicture, drawBoard } from "./pictures.js";
import { CRYPT, CRYPT_ANSWERS, escapeFromWithin, sealRoom } from "./rooms.js";
import {
  DIAGONAL,
  eventually,
  fileUrl,
  pressesOf,
  SCRIPT,
  scrambled,
  seal,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const openInChromium = withBrowser();
const site = await serve();

test("the main flow passes in Firefox", async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  const shown = (part) =>
    page.evaluate(
      (part) => document.querySelector("lights-out")?.shadowRoot?.querySelector(`[part=${part}]`).textContent ?? "",
      part,
    );
  const click = async (row, col = row) =>
    (await page.waitForSelector(`lights-out >>> [aria-label^="Row ${row}, column ${col}:"]`)).click();

  await page.goto(fileUrl("index.html#board=100/010/001"));
  await click(1);
  await eventually(() => shown("minimum"), "Minimum from here 2");
  const isPainted = () =>
    page.$eval(
      "lights-out >>> [part=canvas]",
      (canvas) => canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255,
    );
  await eventually(isPainted, true);
  assert.deepEqual(await page.evaluate((puzzle) => LightsOut.solve(puzzle), scrambled(61)), await solve(scrambled(61)));

  await page.goto(site.url(`embed.html#lock=${await seal({ puzzle: DIAGONAL, clue: "你好 🦊" })}`));
  await click(1);
  await click(2);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await eventually(() => shown("clue"), "你好 🦊");
  await page.reload();
  await eventually(() => shown("clue"), "你好 🦊");

  await page.goto(await designHauntedHouse(await openInChromium(site.url("designer.html"))));
  await eventually(() => page.evaluate(inspect), SHUT);
  for (const [row, col] of pressesOf(await solve(await page.$eval("lights-out", ({ puzzle }) => puzzle))))
    await click(row + 1, col + 1);
  await eventually(() => page.evaluate(inspect), OPEN);

  await page.goto(site.url(`embed.html#room=${await sealRoom(CRYPT)}`));
  assert.match(await page.evaluate(escapeFromWithin, CRYPT_ANSWERS), /Daylight at last/);

  await page.goto(site.url("index.html#mode=solve"));
  await page.evaluate(`window.drawBoard = ${drawBoard}; 0`);
  await page.evaluate(choosePicture, DIAGONAL.board);
  await eventually(() => page.$eval("#answer", ({ value }) => value), "100\n010\n001");

  await page.goto(
    site.host(`${SCRIPT}<lights-out board="1"></lights-out>`, { "content-security-policy": "script-src 'self'" }),
  );
  await eventually(() => shown("error"), /'wasm-unsafe-eval'/);
});
