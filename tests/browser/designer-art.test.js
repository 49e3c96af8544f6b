// Pictures, places and words in the designer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bring, offer, published } from "./designing.js";
import { CLUE, choose, designHauntedHouse, dragTo, HOUSE, inspect, OPEN, SHUT } from "./haunted.js";
import {
  anotherTab,
  button,
  clickAll,
  DIAGONAL,
  downloaded,
  draft,
  eventually,
  fileUrl,
  loadDesign,
  part,
  pressesOf,
  read,
  says,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();

async function design(options) {
  const page = await open(published(site), { init: "print = () => { window.printed = true }", ...options });
  await says(page.locator("#verdict"), /Proven/);
  return page;
}

const sizeOf = (page, slot) =>
  page.locator(`#${slot} img`).evaluate(({ naturalWidth, naturalHeight }) => [naturalWidth, naturalHeight]);

test("a lock made with a backdrop, places, words and a sealed picture plays offline from its file", async () => {
  const designer = await open(fileUrl("designer.html"), { init: "print = () => { window.printed = true }" });
  const page = await open(await designHauntedHouse(designer), { offline: true });
  await eventually(() => page.evaluate(inspect), SHUT);
  // The backdrop comes after the first layout, and must then take all the room.
  const [canvas, stage] = await Promise.all(
    [part(page, "canvas"), page.locator(".stage")].map((one) => one.boundingBox()),
  );
  assert.ok(canvas.width > 700 && Math.min(stage.width - canvas.width, stage.height - canvas.height) < 2);
  const puzzle = await read(page.locator("lights-out"), "puzzle");
  assert.deepEqual(puzzle.wiring[0], {
    button: [0, 0],
    lights: [
      [0, 0],
      [0, 1],
      [0, 2],
    ],
  });
  const answer = await solve(puzzle);
  await clickAll(page, pressesOf(answer));
  await eventually(() => page.evaluate(inspect), OPEN);
  await says(part(page, "clue"), CLUE);

  await designer.click("#share-sheet");
  await designer.waitForFunction(() => window.printed);
  assert.equal(await designer.locator("#sheet .map .press").count(), answer.count);
  const text = readFileSync(await downloaded(designer, "#save", "json"), "utf8");
  const elsewhere = await design();
  await elsewhere.setInputFiles("#open + input", {
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
  await eventually(() => draft(elsewhere), JSON.parse(text));
});

test("a 50-megapixel photo is shrunk, kept across reloads and tabs, and too long for a link", async () => {
  const page = await design();
  await bring(page, "#backdrop", "drop", [8660, 5774]);
  await eventually(() => sizeOf(page, "backdrop"), [1600, 1067]);
  await offer(page, "iframe");
  await says(page.locator("#upload-steps"), /too large for an iframe.*Download the file/);
  assert.deepEqual([await page.isDisabled("#share-iframe"), await page.isDisabled("#share-script")], [true, false]);
  await page.getByText("your own pictures").click();
  await bring(page, "#light-1 .choose", "paste", [1000, 500], false);
  await eventually(() => sizeOf(page, "light-1"), [256, 128]);
  await eventually(
    async () => (await draft(page)).art.lights?.map((src) => /^data:image\/(png|webp)/.test(src)),
    [false, true],
  );
  const tab = await anotherTab(page);
  await eventually(() => sizeOf(tab, "backdrop"), [1600, 1067]);
  await tab.locator("#backdrop").getByRole("button", { name: "Remove" }).click();
  await eventually(() => page.isVisible("#placer"), false);
});

test("a file that is no picture gets a message, and harms nothing", async () => {
  const page = await design();
  await choose(page, "backdrop", HOUSE);
  await eventually(async () => !!(await draft(page)).art, true);
  const before = await draft(page);
  for (const type of ["image/png", "image/svg+xml", "application/pdf"]) {
    await choose(page, "backdrop", "not a picture", type);
    await says(page.locator("#notice"), /“picture” was not opened\. It is not a picture/);
    await page.click("#notice-close");
  }
  assert.deepEqual(await draft(page), before);
});

test("lights are moved and resized by mouse, key and touch, and their places follow the puzzle", async () => {
  const page = await design({ hasTouch: true });
  await button(page, "Ring of eight").click();
  await choose(page, "backdrop", HOUSE);
  const handles = page.locator("#handles button");
  await eventually(() => handles.count(), 8);
  const first = async () => {
    const { x, y, size } = (await draft(page)).art?.places?.[0] ?? {};
    return [x, y, size].map((fraction) => Math.round(fraction * 100));
  };
  await dragTo(page, handles.first(), [0.2, 0.3]);
  await page.locator("#light-size").fill("0.1");
  await eventually(first, [20, 30, 10]);
  await handles.first().focus();
  for (const key of ["Shift+ArrowRight", "ArrowUp", "ArrowUp", "+", "+"]) await page.keyboard.press(key);
  await eventually(first, [25, 29, 11]);

  const session = await page.context().newCDPSession(page);
  const { width } = await page.locator("#handles").boundingBox();
  for (const [target, expected] of [
    [handles.first(), [35, 29, 11]],
    [handles.first().locator("i"), [35, 29, 21]],
  ]) {
    const box = await target.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    for (const [type, touchPoints] of [
      ["touchStart", [{ x, y }]],
      ["touchMove", [{ x: x + width / 20, y }]],
      ["touchMove", [{ x: x + width / 10, y }]],
      ["touchEnd", []],
    ])
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await eventually(first, expected);
  }

  await handles.last().focus();
  await button(page, "Remove this light").click();
  await eventually(() => handles.count(), 7);
  await button(page, "Link each to its nearest").click();
  await eventually(async () => (await draft(page)).puzzle.wiring?.length, 7);
  await page.fill("#placer-cols", "4");
  await page.keyboard.press("Enter");
  await eventually(async () => (await draft(page)).puzzle.wiring?.length, 10);
  await says(page.locator("#notice"), /linked to its nearest again/);
  await eventually(() => page.locator("#preview [role=gridcell]").count(), 10);

  await button(page, "Classic").click();
  await says(page.locator("#notice"), /kept their places\. 15 new/);
  assert.deepEqual([await handles.count(), await first()], [25, [35, 29, 21]]);
  await button(page, "Ring of eight").click();
  await eventually(() => handles.count(), 8);
  await eventually(first, [35, 29, 21]);
  await page.locator("#backdrop").getByRole("button", { name: "Remove" }).click();
  await choose(page, "backdrop", HOUSE);
  await eventually(() => page.isVisible("#placer"), true);
  await dragTo(page, handles.first(), [-0.1, 0.29]);
  await page.locator("#light-size").fill("0.04");
  await eventually(first, [11, 29, 4]);
  await page.getByText("hard to tap").waitFor();
});

test("places cannot be overwritten while the backdrop is missing", async () => {
  const page = await design();
  const places = [0, 1].map((col) => ({ cell: [0, col], x: 0.2 + col / 2, y: 0.3, size: 0.1 }));
  await loadDesign(page, { puzzle: { board: ["11"] }, art: { backdrop: "data:image/png;base64,AAAA", places } });
  await page.locator("#backdrop-awaited").waitFor();
  await page.click("#same-size", { force: true });
  assert.equal(await page.locator("#handles button:visible").count(), 0);
  await choose(page, "backdrop", HOUSE);
  await eventually(() => page.locator("#handles button:visible").count(), 2);
  assert.deepEqual([(await draft(page)).art.places, await page.isVisible("#backdrop-awaited")], [places, false]);
});

test("a picture goes where it is aimed, and never into view by a guess", async () => {
  const page = await design();
  const places = async () => {
    const {
      backdrop,
      locks: [{ lock }],
    } = await draft(page);
    return [backdrop, lock.art?.backdrop, lock.picture].map((picture) => !!picture);
  };
  await loadDesign(page, { locks: [{ id: "a", lock: { puzzle: DIAGONAL } }] });
  await bring(page, "#room-ending", "paste", [40, 30]);
  await says(page.locator("#notice"), /Which picture is this/);
  await page.hover("#backdrop");
  await bring(page, "#clue", "paste", [40, 30]);
  await eventually(places, [false, false, true]);
  await bring(page, "#preview", "drop", [40, 30]);
  await eventually(places, [false, true, true]);
  await bring(page, "#handles", "drop", [60, 30]);
  await eventually(() => sizeOf(page, "backdrop"), [60, 30]);
  await page.hover("#clue");
  await bring(page, "#handles button >> nth=0", "paste", [50, 30]);
  await eventually(() => sizeOf(page, "picture"), [50, 30]);
  assert.deepEqual(await places(), [false, true, true]);
});

test("words show in the preview as they are typed, and can be hidden", async () => {
  const page = await design();
  await page.locator("#word-goal").pressSequentially("Snuff <all>");
  await says(part(page, "goal"), "Snuff <all>");
  await page.locator(".word", { hasText: "How it works" }).getByRole("checkbox").check();
  await eventually(() => part(page, "rule").count(), 0);
  await page.selectOption("#lang", "es");
  await page.getByText("Every other word").click();
  await page.getByRole("textbox", { name: "In place of “Sonido”" }).fill("Ruido");
  await button(page, "Ruido").waitFor();
  assert.deepEqual((await draft(page)).words, { goal: "Snuff <all>", rule: "", sound: "Ruido" });
});

test("a text for screen readers has a field only in a draft that has changed it", async () => {
  const page = await design();
  await loadDesign(page, { puzzle: DIAGONAL, words: { on: "burning" } });
  await page.getByText("Every other word").click();
  const shown = await Promise.all(["undo", "on", "off", "pressed"].map((key) => page.isVisible(`#word-${key}`)));
  assert.deepEqual(shown, [true, true, false, false]);
  await page.fill("#word-next", "Onward");
  await eventually(async () => (await draft(page)).words, { on: "burning", next: "Onward" });
});

test("colours start as the theme's, show in the preview, are warned of, and can be taken back", async () => {
  const page = await design();
  const plate = () => page.locator("#preview .plate").evaluate((plate) => getComputedStyle(plate).backgroundColor);
  await page.getByText("your own colours").click();
  for (const theme of await page.locator("#themes button").all()) {
    await theme.click();
    await eventually(() => theme.getAttribute("aria-pressed"), "true");
    assert.equal(await page.textContent("#unreadable"), "");
  }
  await button(page, "Neon").click();
  await eventually(() => page.inputValue("#colour-plate"), "#0d0a20");
  // Against the theme's own plate, which the author has not touched.
  await page.fill("#colour-text", "#404060");
  await says(page.locator("#unreadable"), /^The words are hard to read/);
  await page.fill("#colour-plate", "#ffeedd");
  await eventually(plate, "rgb(255, 238, 221)");
  assert.doesNotMatch(await page.textContent("#unreadable"), /words/);
  await page.selectOption("#art-font", "mono");
  await page.click("#theme-colours");
  await eventually(plate, "rgb(13, 10, 32)");
  await page.click("#undo");
  await page.check("#sound");
  const art = { colours: { text: "#404060", plate: "#ffeedd" }, font: "mono" };
  await eventually(async () => (await draft(page)).art, art);
  await page.reload();
  await eventually(plate, "rgb(255, 238, 221)");
  assert.deepEqual([await page.inputValue("#art-font"), await page.isChecked("#sound")], ["mono", true]);
});

test("a hidden code is no clue, and a reward is", async () => {
  const page = await design();
  await page.getByText("Advanced").click();
  await page.fill("#code", "SAVE10");
  await says(page.locator("#no-clue"), /no clue yet.*never see the hidden code/);
  await page.fill("#reward", "SAVE10");
  await says(page.locator("#no-clue"), "");
});
