// Records on their way to another device.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { recordsOf } from "../unit/players.js";
import {
  anotherTab,
  assertAccessible,
  button,
  downloaded,
  fileUrl,
  newFolder,
  says,
  serve,
  withBrowser,
} from "./support.js";

const PUBLIC = "https://someone-with-a-long-name.github.io/lights-out/";
const KEY = "lights-out:records";
const frozen = JSON.parse(readFileSync("tests/frozen/records-code-1.json", "utf8"));

const open = withBrowser(["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"]);
const plain = await serve();
const folder = newFolder();
for (const name of ["index.js", "index.css", "icon.svg"]) cpSync(`dist/${name}`, `${folder}/${name}`);
writeFileSync(
  `${folder}/index.html`,
  readFileSync("dist/index.html", "utf8").replace(/data-site="[^"]*"/, `data-site="${PUBLIC}"`),
);
const site = await serve(folder);

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3 };
const holding = (records) => `localStorage["${KEY}"] ??= '${JSON.stringify({ version: 1, ...records })}'`;
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage[key] ?? null), KEY);
const news = (page) => page.locator("#records-news");
const linkTo = (code) => site.url(`index.html#records=${code}`);

async function scanned(page) {
  const png = (await page.locator("#records-qr").screenshot()).toString("base64");
  const { side, pixels } = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(picture.width, picture.width).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.width);
    return { side: picture.width, pixels: data.filter((_, at) => at % 4 === 0).join() };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(",").flatMap((grey) => [grey, grey, grey, 255])), side, side)?.data;
}

test("every level and a year of days go from one phone's screen to another, with the streak", async (t) => {
  const [records, now] = [recordsOf(366), "2028-06-30T12:00Z"];
  const old = await open(site.url("index.html#mode=levels"), {
    ...PHONE,
    init: holding(records),
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await old.getByRole("link", { name: "Move or back up your records" }).click();
  await button(old, "Copy link").click();
  await button(old, "Copied").waitFor();
  const link = await old.evaluate(() => navigator.clipboard.readText());
  t.diagnostic(`${link.length} characters`);
  assert.ok(link.startsWith(`${PUBLIC}index.html#records=`) && link.length <= 2000, link);
  assert.equal(await scanned(old), link);
  await assertAccessible(old, "the records");

  const page = await open(link.replace(PUBLIC, site.url("")), { now, timezoneId: "UTC" });
  await says(news(page), "Added to your records. New levels: 60. New days: 366.");
  await says(page.locator("#records-held"), /Streak: 366 days/);
  await page.reload();
  await says(news(page), /^Nothing to add/);
  assert.deepEqual(await stored(page), { version: 1, ...records });
  await page.getByRole("link", { name: "Daily puzzle" }).click();
  await says(page.locator("#streak"), "Streak: 366 days");
  assert.ok((await page.inputValue("#shared")).endsWith(`\n${PUBLIC}index.html#daily`));
});

test("a pasted link keeps the better of each result, and another tab follows", async () => {
  const levels = {
    "classic-1": { count: 5, stars: 2 },
    "classic-2": { count: 2, stars: 3 },
    "gears-7": { count: 40, stars: 1 },
    "holes-1": { count: 2, stars: 3 },
  };
  const days = { "2026-12-31": { count: 6, stars: 1 } };
  const page = await open(site.url("index.html#mode=records"), { init: holding({ levels, days }) });
  const map = await anotherTab(page, site.url("index.html#mode=levels"));
  await page.fill("#records-pasted", ` Mine: ${PUBLIC}index.html#records=${frozen.code} `);
  await button(page, "Add").dblclick();
  await says(news(page), "Added to your records. New levels: 1. New days: 3. Better results: 3.");
  assert.deepEqual(await stored(page), {
    version: 1,
    levels: { ...frozen.records.levels, "classic-2": levels["classic-2"], "holes-1": levels["holes-1"] },
    days: frozen.records.days,
  });
  await says(map.locator("#all-stars"), "13 / 180");
});

test("with no public address only the file is offered, and it opens elsewhere; a served site gives its own", async () => {
  const init = holding(frozen.records);
  for (const url of [fileUrl("index.html"), plain.url("index.html")]) {
    const page = await open(`${url}#mode=records`, { init });
    await says(page.locator("#records-ways"), /no address that another device can open/);
    assert.deepEqual(await page.locator("#records-out :is(img, input, button):visible").allTextContents(), [
      "Save a file",
    ]);
    const path = await downloaded(page, "#records-save", "txt");
    assert.doesNotMatch(readFileSync(path, "utf8"), /file:|http/);
    const other = await open(site.url("index.html#mode=records"));
    await says(other.locator("#records-ways"), /none here yet/);
    await other.setInputFiles("#records-open + input", path);
    await says(news(other), /^Added/);
    assert.deepEqual(await stored(other), { version: 1, ...frozen.records });
  }
  const served = site.url("index.html").replace("127.0.0.1", "room.test");
  const page = await open(`${served}#mode=records`, { init });
  await page.locator("#records-link").waitFor();
  assert.ok((await page.inputValue("#records-link")).startsWith(`${served}#records=1.`));
});

test("records that outgrow the QR code, and then the link, say so", async () => {
  for (const [days, said, left] of [
    [730, /too many records for a QR code/, ["Copy link", "Save a file"]],
    [1500, /too many records for a link/, ["Save a file"]],
  ]) {
    const page = await open(site.url("index.html#mode=records"), { init: holding(recordsOf(days)) });
    await says(page.locator("#records-ways"), said);
    assert.deepEqual(await page.locator("#records-out :is(img, button):visible").allTextContents(), left);
  }
});

test("a cut, damaged or later link, and a wrong file, change nothing and say why", async () => {
  const own = { levels: { "wrap-1": { count: 1, stars: 3 } } };
  const page = await open(site.url("index.html"), { init: holding(own) });
  const { code } = frozen;
  for (const [bad, said] of [
    [code.slice(0, -4), /damaged or cut off/],
    [code.replace("1", "2"), /later version/],
    [`${code.slice(0, -8)}x${code.slice(-7)}`, /damaged or cut off/],
    [code.replace("1", "11"), /later version/],
    ["1.rec", /damaged or cut off/],
  ]) {
    await page.goto(linkTo(bad));
    await says(news(page), said);
  }
  for (const [size, said] of [
    [10, /no records in that/],
    [2 ** 21, /^Not changed.*1.MiB/],
  ]) {
    await page.setInputFiles("#records-open + input", {
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.alloc(size),
    });
    await says(news(page), said);
  }
  assert.deepEqual(await stored(page), { version: 1, ...own });
});

test("storage that is blocked, full or a later version's is told, each time", async () => {
  const later = await open(linkTo(frozen.code), { init: holding({ version: 2 }) });
  await says(news(later), /left untouched/);
  assert.deepEqual(await stored(later), { version: 2 });
  for (const init of [
    () => Object.defineProperty(window, "localStorage", { get: () => assert.fail() }),
    () => Object.assign(Storage.prototype, { setItem: () => assert.fail() }),
  ]) {
    const page = await open(linkTo(frozen.code), { init });
    await says(news(page), /full or blocked.* New levels: 4/);
    await page.fill("#records-pasted", frozen.code);
    await page.keyboard.press("Enter");
    await says(news(page), /full or blocked.*the file\.$/);
  }
});
