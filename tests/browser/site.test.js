// What must hold on every page, and the docs' examples.

import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { choose, HOUSE } from "./haunted.js";
import {
  assertAccessible,
  button,
  chooseLanguage,
  clickDiagonal,
  DIAGONAL,
  eventually,
  example,
  newFolder,
  part,
  says,
  seal,
  serve,
  withBrowser,
  withWholeBrowser,
} from "./support.js";

const open = withBrowser();
const openWhole = withWholeBrowser();
const site = await serve();
const lock = (theme) => seal({ puzzle: DIAGONAL, theme, title: "Box", hints: 1, clue: "Hello", next: "room.html" });
const PAGES = ["index.html", "index.html#mode=free", "index.html#mode=solve&board=10", "designer.html", "room.html"];

for (const [width, locale] of [
  [360, "en"],
  [360, "zh-CN"],
  [360, "de"],
  [1280, "en"],
]) {
  test(`at ${width} px in ${locale}, axe reports nothing and nothing scrolls sideways`, async () => {
    for (const path of PAGES) {
      const page = await open(site.url(path), { viewport: { width, height: 740 }, locale });
      await page.locator("[role=gridcell], [part=start]").filter({ visible: true }).first().waitFor();
      for (const summary of await page.locator("summary:visible").all()) await summary.click();
      await assertAccessible(page, path);
    }
  });
}

test("a lock passes axe in each theme, closed and open", async () => {
  for (const theme of ["lockbox", "neon", "contrast", "bare", "candles", "windows"]) {
    const page = await open(site.url(`embed.html#lock=${await lock(theme)}`), {
      viewport: { width: 360, height: 640 },
      reducedMotion: "reduce",
    });
    await page.getByRole("grid").waitFor();
    await assertAccessible(page, theme);
    await clickDiagonal(page);
    await assertAccessible(page, `${theme}, open`);
  }
});

test("the designer passes axe with a backdrop, and fits a phone", async () => {
  const page = await open(site.url("designer.html"), { viewport: { width: 360, height: 740 } });
  await button(page, "Ring of eight").click();
  for (const slot of ["backdrop", "picture"]) await choose(page, slot, HOUSE);
  await page.locator("#handles button").first().focus();
  await page.click("#see-open");
  await part(page, "picture").waitFor();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await assertAccessible(page, "designer");
});

test("the navigation reaches every page, and the language follows with no English left", async () => {
  const page = await open(site.url("index.html"));
  await chooseLanguage(page, "中文");
  for (const name of ["求解", "设计", "密室", "游戏"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await says(page.locator("header [aria-current]"), name);
    await page.locator("[role=gridcell], [part=start]").filter({ visible: true }).first().waitFor();
    for (const summary of await page.locator("summary:visible").all()) await summary.click();
    assert.doesNotMatch(await page.locator("main").innerText(), /[a-z]{2,} [a-z]{2,}/i);
  }
});

test("the docs' plain page and iframe examples tell their host, served or from a disk, at a phone's size", async () => {
  const folder = newFolder();
  cpSync("dist", folder, { recursive: true });
  for (const name of ["plain", "iframe"]) {
    const html = example("docs/embedding.md", name);
    writeFileSync(`${folder}/page.html`, html);
    for (const url of [site.host(html), `file://${folder}/page.html`]) {
      const page = await openWhole(url, { viewport: { width: 360, height: 740 }, isMobile: name === "plain" });
      await clickDiagonal(name === "iframe" ? page.frameLocator("iframe") : page);
      await eventually(() => page.title(), "Opened: 4711");
      assert.equal(await page.evaluate(() => innerWidth), 360);
    }
  }
  writeFileSync(`${folder}/page.html`, example("docs/embedding.md", "sandbox"));
  await (await openWhole(`file://${folder}/page.html`))
    .frameLocator("iframe")
    .getByText("opened from a disk")
    .waitFor();
});

test("the docs' game master, free play and README examples work", async () => {
  const page = await open(site.host(example("docs/embedding.md", "game-master")));
  await button(page, "Force it open").click();
  await says(part(page, "clue"), "Look under the mat.");
  await button(page, "New team").click();
  await says(part(page, "count"), "Presses 0");
  await says(part(await open(site.host(example("docs/art-and-words.md", "words"))), "goal"), "Snuff every candle");
  for (const html of [example("docs/element.md", "free-play"), example("README.md", "embed")]) {
    await says(part(await open(site.host(html)), "minimum"), "Minimum from here 3");
  }
});
