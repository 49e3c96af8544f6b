// Nothing jumps while a page loads, however late its script is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CRYPT, sealRoom } from "./rooms.js";
import { loadScriptLate, shiftOnce, watchShifts } from "./shifts.js";
import { DIAGONAL, eventually, seal, serve, withBrowser } from "./support.js";

const open = withBrowser();
const site = await serve();
const PAGES = [
  "",
  "#level=chase-4",
  "#mode=levels",
  "#daily",
  "#mode=free",
  "#mode=records",
  "#mode=solve",
  "#mode=solve&board=10/00/00",
].map((hash) => `index.html${hash}`);

const SCREENS = [
  [360, 640],
  [1280, 800],
];

async function shiftOf(page, path) {
  await page.goto(site.host(""));
  await loadScriptLate(page, site.url(path));
  if (path.includes("solve&")) await page.locator("#repair").waitFor();
  return shiftOnce(page, "[role=gridcell], .tile, #records, [part=start]");
}

for (const [width, height] of SCREENS) {
  for (const locale of ["en", "de"]) {
    test(`at ${width} px in ${locale}, Play, Solve and the room shift by less than 0.02`, async (t) => {
      const page = await open(site.host(""), {
        viewport: { width, height },
        locale,
        init: watchShifts,
      });
      const shifts = {};
      for (const path of [...PAGES, "room.html"]) shifts[path] = await shiftOf(page, path);
      t.diagnostic(JSON.stringify(shifts));
      assert.deepEqual(
        Object.entries(shifts).filter(([, shift]) => shift >= 0.02),
        [],
      );
    });
  }
}

test("a link to a lock or a room shifts by less than 0.02, at 360 and 1280 px", async (t) => {
  const tower = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='5' height='9'/%3E";
  const story = { ...CRYPT, intro: "It is dark, and the door has shut. ".repeat(6) };
  const links = {
    lock: `lock=${await seal({ puzzle: DIAGONAL, title: "The box", theme: "windows" })}`,
    "pictured lock": `lock=${await seal({ puzzle: DIAGONAL, art: { backdrop: tower } })}`,
    room: `room=${await sealRoom({ ...story, backdrop: undefined })}`,
    "pictured room": `room=${await sealRoom({ ...story, backdrop: tower })}`,
  };
  const page = await open(site.host(""), { init: watchShifts, locale: "de" });
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const [name, link] of Object.entries(links)) {
      await page.goto(site.host(""));
      await page.goto(site.url(`embed.html#${link}`));
      const shift = await shiftOnce(page, "[role=gridcell], [part=start]");
      t.diagnostic(`${name} at ${width} px: ${shift}`);
      assert.ok(shift < 0.02, `${name} at ${width} px shifts by ${shift}`);
    }
  }
});

test("a page whose script never comes shows its name, and at last says what to do", async () => {
  const page = await open(site.host(""));
  await page.route(/\/(index|room)\.js/, (route) => route.abort());
  for (const path of ["index.html", "room.html"]) {
    await page.goto(site.url(path));
    assert.match(await page.locator("main").innerText(), /^Lights Out\s+Loading…$/);
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    await eventually(() => page.locator("main").innerText(), /reload the page/);
  }
});

test("on a phone the header has the game's name and every page, in each language", async () => {
  const page = await open(site.url("index.html#mode=levels"));
  for (const width of [300, 360, 390, 640]) {
    await page.setViewportSize({ width, height: 640 });
    for (const lang of ["en", "de", "es", "fr", "zh-Hans"]) {
      await page.selectOption("select.language", lang);
      assert.ok(await page.locator("header").getByText("Lights Out").isVisible());
      const hidden = await page.locator("header nav").evaluate((nav) => nav.scrollWidth - nav.clientWidth);
      assert.equal(hidden, 0, `${lang} at ${width} px`);
    }
  }
});
