// Where people will play, the addresses that lead there, and the room that a snippet takes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { offer, published, sharedFile, sharedText } from "./designing.js";
import { HOUSE } from "./haunted.js";
import { CRYPT } from "./rooms.js";
import { loadScriptLate, shiftOnce, watchShifts } from "./shifts.js";
import {
  anotherTab,
  assertAccessible,
  button,
  clickDiagonal,
  DIAGONAL,
  downloaded,
  eventually,
  loadDesign,
  part,
  says,
  serve,
  withBrowser,
  withWholeBrowser,
} from "./support.js";

const RESOLVER = ["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"];
const open = withBrowser(RESOLVER);
const openWhole = withWholeBrowser(RESOLVER);
const [site, owner] = [await serve(), await serve()];
const abroad = (url) => url.replace("127.0.0.1", "room.test");
const offered = (page) =>
  page.locator("#ways button:visible:enabled").evaluateAll((all) => all.map(({ id }) => id.slice(6)));

async function design(url = published(site), options) {
  const page = await open(url, options);
  await says(page.locator("#verdict"), /Proven/);
  return page;
}

test("only the ways to the chosen place are shown, also after a reload and in another tab", async () => {
  const page = await design(published(site, "https://example.org/play/"), { viewport: { width: 360, height: 740 } });
  assert.deepEqual(await offered(page), []);
  for (const ways of [["course"], ["file"], ["script", "iframe"], ["link", "qr"]]) {
    await offer(page, ways[0]);
    await eventually(() => offered(page), ways);
  }
  await page.reload();
  await eventually(() => offered(page), ["link", "qr"]);
  assert.match(await sharedText(page, "link"), /^https:\/\/example\.org\/play\/embed\.html#lock=/);
  await offer(await anotherTab(page), "script");
  await eventually(() => offered(page), ["script", "iframe"]);
  assert.equal(await page.isVisible("#shared"), false);
  await assertAccessible(page, "sharing");

  const hosted = await design(abroad(published(site, "https://example.org/play/")));
  assert.ok((await sharedText(hosted, "link")).startsWith(abroad(site.url("embed.html#lock="))));
});

test("with no site, the only address that is handed out is the uploaded file's", async () => {
  const page = await design(published(site, ""));
  await loadDesign(page, { puzzle: DIAGONAL, clue: "Uploaded" });
  assert.match(await sharedText(page, "script"), /^<script async src="lights-out-lock\.js">/);
  await says(page.locator("#share-note"), /upload “lights-out-lock\.js”/);
  await offer(page, "link");
  const address = owner.host(readFileSync(await downloaded(page, "#share-file"), "utf8"));
  await page.fill("#uploaded", address);
  await page.keyboard.press("Tab");
  await page.getByText("Other people cannot open").waitFor();
  assert.deepEqual(await offered(page), ["file"]);
  await assertAccessible(page, "uploading");

  await page.fill("#uploaded", abroad(address));
  await page.goto(published(site));
  assert.equal(await sharedText(page, "link"), abroad(address));
  const frame = (await openWhole(owner.host(await sharedText(page, "iframe")))).frameLocator("iframe");
  await clickDiagonal(frame);
  await says(part(frame, "clue"), /Uploaded/);
  assert.equal(await button(frame, "New team…").count(), 0);

  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#start-over");
  await eventually(() => page.inputValue("#uploaded"), "");
  await page.click("#undo");
  await eventually(() => page.inputValue("#uploaded"), abroad(address));
  await page.click("#redo");
  await eventually(() => page.inputValue("#uploaded"), "");
});

test("after a mending, the uploaded file's address waits for the new file, which has the old one's name", async () => {
  const page = await design();
  await page.fill("#next", "map.pdf");
  await page.fill("#title", "Chset");
  await offer(page, "link");
  await says(page.locator("#file-onward"), /“map\.pdf”, is only a file's name/);
  await eventually(() => offered(page), ["file"]);
  await downloaded(page, "#share-file");
  await page.fill("#uploaded", "example.com/Chset.html");
  await page.reload();
  await eventually(() => offered(page), ["file", "link", "qr"]);

  await page.fill("#title", "Chest");
  await says(page.locator("#outdated"), /may be older/);
  assert.deepEqual(await offered(page), ["file"]);
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#share-file")]);
  assert.equal(file.suggestedFilename(), "Chset.html");
  await says(page.locator("#share-note"), /in place of the old file/);
  assert.equal(await sharedText(page, "link"), "https://example.com/Chset.html");
});

test("a QR code that comes after an edit is not shown", async () => {
  const page = await design();
  await offer(page, "qr");
  const asked = new Promise((resolve) => page.route("**/parts/*", resolve));
  await page.click("#share-qr");
  const route = await asked;
  await page.fill("#clue", "Mended");
  await route.continue();
  await page.locator("#qr-picture[src^=data]").waitFor({ state: "attached" });
  assert.equal(await page.isVisible("#qr"), false);
});

test("a snippet can have the New team button", async () => {
  const page = await design();
  await loadDesign(page, { puzzle: DIAGONAL });
  for (const way of ["script", "iframe"]) {
    await offer(page, way);
    for (const count of [0, 1]) {
      await page.setChecked("#new-team", count > 0);
      const host = await open(owner.host(await sharedText(page, way)));
      const scope = way === "iframe" ? host.frameLocator("iframe") : host;
      await part(scope, "count").waitFor();
      assert.equal(await button(scope, "New team…").count(), count, way);
    }
  }
});

test("a lock whose hints need the whole solver gets the whole script", async () => {
  const page = await design();
  // It has 2^32 solutions.
  const board = Array.from({ length: 39 }, (_, row) => (["11", "1"][row] ?? "").padEnd(39, "0"));
  await loadDesign(page, { puzzle: { board }, hints: 1 });
  assert.match(await sharedText(page, "script"), /\/lights-out\.js"/);
  await page.fill("#hints", "0");
  assert.match(await sharedText(page, "script"), /\/lights-out-lock\.js"/);
});

test("an export that fails says so, and can be tried again", async () => {
  const page = await design();
  await offer(page, "file");
  await page.route("**/parts/*", (route) => route.abort(), { times: 1 });
  await page.click("#share-file");
  await says(page.locator("#share-note.fault"), /did not work.*parts\/lock-page\.js/);
  await sharedFile(page);
  await says(page.locator("#share-note:not(.fault)"), /^Downloaded/);
});

async function shiftOf(url, viewport, ready, locale = "en") {
  const page = await open(site.host(""), { viewport, locale, init: watchShifts });
  await loadScriptLate(page, url);
  const shift = await shiftOnce(page, ready);
  await page.context().close();
  return shift;
}

const [PHONE, DESKTOP] = [
  { width: 360, height: 740 },
  { width: 1280, height: 900 },
];
const around = (snippet) => owner.host(`<h1>Our rooms</h1>${snippet}<p>${"Book now. ".repeat(400)}</p>`);

test("a page does not jump when its snippet's script comes", async () => {
  const page = await design();
  const backdrop = `data:image/svg+xml;base64,${HOUSE.toString("base64")}`;
  let snippet;
  for (const [name, made] of Object.entries({
    room: { locks: [{ id: "a", lock: { puzzle: DIAGONAL } }], intro: "Long ago. ".repeat(150) },
    picturedRoom: CRYPT,
    tall: { puzzle: { board: ["11", "10", ...Array(7).fill("00")] }, title: "A tall lock" },
    wide: { puzzle: { board: ["11000000"] } },
    backdrop: { puzzle: DIAGONAL, art: { backdrop } },
  })) {
    await loadDesign(page, made);
    snippet = await sharedText(page, "script");
    for (const viewport of [PHONE, DESKTOP]) {
      const shift = await shiftOf(around(snippet), viewport, made.locks ? "[part=start]" : "[role=gridcell]");
      assert.ok(shift < 0.02, `${name} at ${viewport.width}: ${shift}`);
    }
  }
  const unreserved = await shiftOf(around(snippet.replace(/style="[^"]*"/, "")), PHONE, "[role=gridcell]");
  assert.ok(unreserved > 0.1, `without its style it shifts by only ${unreserved}`);
});

test("nor does the designer", async () => {
  for (const [viewport, locale] of [
    [PHONE, "de"],
    [DESKTOP, "en"],
  ]) {
    const shift = await shiftOf(site.url("designer.html"), viewport, "#preview [role=gridcell]", locale);
    assert.ok(shift < 0.02, `at ${viewport.width}: ${shift}`);
  }
});
