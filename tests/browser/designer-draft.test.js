// The designer's draft, across reloads, tabs, files and releases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertInSight } from "./designing.js";
import {
  anotherTab,
  button,
  clickAll,
  DIAGONAL,
  downloaded,
  draft,
  eventually,
  loadDesign,
  openDesignFile,
  read,
  says,
  serve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, "utf8"));
const saved = async (page) => readFileSync(await downloaded(page, "#save", "json"), "utf8");
/** A picture that is quick to draw, however many characters it has. */
const picture = (length, fill = "x") =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" id="${fill.repeat(length)}"/>`;

async function design(options) {
  const page = await open(site.url("designer.html"), options);
  await says(page.locator("#verdict"), "Proven minimum: 5 presses.");
  return page;
}

/** Opens the designer in a browser where an earlier release has left this draft. */
async function designAfter(left) {
  const page = await open(site.host(""));
  await page.evaluate(async (left) => {
    const request = indexedDB.open("lights-out");
    request.onupgradeneeded = () => request.result.createObjectStore("drafts").put(left, "draft");
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, left);
  await page.goto(site.url("designer.html"));
  return page;
}

test("the draft survives a reload, undo and a trip through its file", async () => {
  const page = await design();
  await page.locator("#clue").pressSequentially("Hello");
  await button(page, "Ring of eight").click();
  await eventually(async () => (await draft(page)).puzzle.board.length, 3);
  const kept = await draft(page);
  await page.click("#undo");
  await page.click("#undo");
  assert.equal(await page.inputValue("#clue"), "");
  await page.click("#redo");
  await page.click("#redo");
  await eventually(() => draft(page), kept);
  await page.reload();
  await eventually(() => page.inputValue("#clue"), "Hello");

  const elsewhere = await design();
  await openDesignFile(elsewhere, await saved(page));
  await eventually(() => draft(elsewhere), kept);
  await eventually(() => read(elsewhere.locator("#preview"), "puzzle"), kept.puzzle);
});

test("a frozen lock file of version 1 opens whole, when it is dropped on the page too", async () => {
  const [page, lock] = [await design(), frozen("lock-file-1")];
  await page.locator("#backdrop").evaluate((target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "lock.json", { type: "application/json" }));
    target.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
  }, JSON.stringify(lock));
  await eventually(() => draft(page), lock);
  assert.deepEqual(JSON.parse(await saved(page)), lock);
  assert.deepEqual([await page.inputValue("#lang"), await page.isChecked("#allowOpen")], ["zh-Hans", true]);
});

test("a frozen draft opens whole, from IndexedDB or from localStorage", async () => {
  const page = await designAfter(frozen("draft-1"));
  await eventually(() => page.inputValue("#room-title"), "Study");
  await page.reload();
  assert.deepEqual(JSON.parse(await saved(page)), frozen("draft-1"));

  const old = { version: 1, puzzle: DIAGONAL, clue: "From before" };
  await page.evaluate((old) => localStorage.setItem("lights-out:draft", JSON.stringify(old)), old);
  await page.reload();
  await eventually(() => page.evaluate(() => localStorage.getItem("lights-out:draft")), null);
  assert.deepEqual(await draft(page), old);
});

test("a draft that cannot be read is left as it is, and the page says so", async () => {
  const later = { version: 2, puzzle: DIAGONAL };
  const page = await designAfter(later);
  await says(page.locator("#notice"), /could not be read.*version 2/);
  await says(page.locator("#verdict"), /Proven/);
  assert.deepEqual(await draft(page), later);
});

test("a browser that keeps no draft says so where the author is looking", async () => {
  const init = "IDBFactory.prototype.open = () => { throw new Error() }";
  const page = await design({ init, viewport: { width: 360, height: 640 } });
  await page.locator("#clue").pressSequentially("Lost?");
  await says(page.locator("#unsaved"), /cannot keep the draft/);
  await assertInSight(page.locator("#clue"));
  await assertInSight(page.locator("#unsaved"));
});

test("a faulty draft is refused for sharing, and still saved under its title", async () => {
  const page = await design();
  await page.fill("#title", "किताब का ताला");
  await page.locator("#pressLimit").pressSequentially("8-10");
  await says(page.locator("#pressLimit + .fault"), /whole number/);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = new Proxy(HTMLAnchorElement.prototype.click, {
      apply: (...call) => Object.assign(window, { name: call[1].download }) && Reflect.apply(...call),
    });
  });
  const text = await saved(page);
  assert.equal(await page.evaluate(() => window.name), "किताब-का-ताला.json");
  await page.fill("#pressLimit", "");
  await openDesignFile(page, text);
  await eventually(() => page.inputValue("#pressLimit"), "8-10");
});

test("a file with 41 MB of pictures opens, and an edit beside them survives a reload that comes at once", async () => {
  const page = await design();
  await page.evaluate(
    ([puzzle, template]) => {
      const lock = (at) => ({ puzzle, picture: { src: template.replace("@", `${at}`.repeat(at && 4_600_000)) } });
      const locks = [...Array(10).keys()].map((at) => ({ id: `${at}`, lock: lock(at) }));
      const files = new DataTransfer();
      files.items.add(new File([JSON.stringify({ locks })], "large.json"));
      Object.assign(document.querySelector("#open + input"), { files: files.files }).dispatchEvent(new Event("change"));
    },
    [DIAGONAL, picture(1, "@")],
  );
  await eventually(() => page.locator("#lock-list button").count(), 10);
  // A reading waits for the save before it.
  const storedCount = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      return done((await done(indexedDB.open("lights-out"))).transaction("drafts").objectStore("drafts").count());
    });
  await eventually(storedCount, 10);
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    // The save never ends, as when the page goes first.
    IDBObjectStore.prototype.put = () => {
      throw new Error("gone");
    };
    Object.assign(document.querySelector("#clue"), { value: "Last words" }).dispatchEvent(new Event("input"));
    location.reload();
  });
  await reloaded;
  await eventually(() => page.inputValue("#clue"), "Last words");
  await page.locator("#lock-list button").last().click();
  await eventually(() => page.locator("#picture img").evaluate(({ src }) => src.length > 4_600_000), true);
  await page.click("#lock-remove");
  await eventually(storedCount, 9);
});

test("work is replaced only when that is confirmed, though it is only a board from before a reload", async () => {
  const page = await design();
  await loadDesign(page, { puzzle: { board: ["000"] } });
  await page.getByText("draw your own").click();
  await clickAll(page.locator("#drawing"), [[0, 1]]);
  await page.reload();
  for (const replacer of ["#open-example", "#start-over"]) {
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
    await Promise.all([asked, page.click(replacer)]);
  }
  await page.fill("#title", "Still here");
  await eventually(() => draft(page), { version: 1, puzzle: { board: ["010"] }, title: "Still here" });
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#start-over");
  await eventually(() => page.inputValue("#title"), "");
});

test("two tabs edit one draft, and Undo in one takes back nothing of the other's", async () => {
  const first = await design();
  await loadDesign(first, { puzzle: DIAGONAL, art: { backdrop: picture(2000) } });
  const second = await anotherTab(first);
  await says(second.locator("#verdict"), /Proven/);
  await first.fill("#clue", "From the first");
  await eventually(() => second.inputValue("#clue"), "From the first");
  const theirs = { title: "From the second", reward: "42", hints: "3", pressLimit: "9" };
  for (const [field, text] of Object.entries(theirs)) await second.fill(`#${field}`, text);
  await eventually(() => first.inputValue("#pressLimit"), "9");
  await first.click("#undo", { force: true });
  await first.fill("#clue", "Again");
  await eventually(() => second.inputValue("#clue"), "Again");
  for (const [field, text] of Object.entries(theirs)) assert.equal(await second.inputValue(`#${field}`), text);
  assert.equal((await draft(first)).art.backdrop, picture(2000));
});

test("real work that is in no file is pointed out, across reloads, tabs and Undo, until it is saved", async () => {
  const page = await design();
  const isSaid = (tab, expected) => eventually(() => tab.isVisible("#unfiled-lead"), expected);
  async function work(tab, rounds) {
    for (let round = 0; round < rounds; round++)
      for (const field of ["#title", "#clue"]) await tab.fill(field, `${await tab.inputValue(field)}a`);
  }
  await work(page, 6);
  await page.reload();
  await says(page.locator("#verdict"), /Proven/);
  await isSaid(page, false);
  await work(page, 4);
  await isSaid(page, true);
  const tab = await anotherTab(page);
  await isSaid(tab, true);

  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#start-over");
  await Promise.all([isSaid(page, false), isSaid(tab, false)]);
  await page.click("#undo");
  await Promise.all([isSaid(page, true), isSaid(tab, true)]);

  await downloaded(tab, "#save-too", "json");
  await Promise.all([isSaid(page, false), isSaid(tab, false)]);
  await work(page, 1);
  await page.reload();
  await says(page.locator("#verdict"), /Proven/);
  await isSaid(page, false);
});
