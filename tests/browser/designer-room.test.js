// Making a room in the designer, and the ways out of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { assertInSight, offer, published, sharedFile, sharedText } from "./designing.js";
import { choose, HOUSE } from "./haunted.js";
import { CRYPT, escapeCrypt, haveStates, MARKUP, spot, typeAnswer } from "./rooms.js";
import {
  assertAccessible,
  button,
  chooseDesignFile,
  clickAll,
  clickDiagonal,
  DIAGONAL,
  downloaded,
  draft,
  eventually,
  loadDesign,
  openDesignFile,
  part,
  pressesOf,
  says,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const [site, teacher] = [await serve(), await serve()];

async function design(loaded, options) {
  const page = await open(published(site), { init: "print = () => {}", ...options });
  await says(page.locator("#verdict"), "Proven minimum: 5 presses.");
  if (loaded) await loadDesign(page, loaded);
  return page;
}

const tab = (page, index) => page.locator("#lock-list button").nth(index);
const listed = (page, names) => eventually(() => page.locator("#lock-list button").allTextContents(), names);

async function pick(page, index) {
  await tab(page, index).click();
  await eventually(() => tab(page, index).getAttribute("aria-pressed"), "true");
}

async function scanned(page) {
  const { data, side } = await page.locator("#qr-picture:visible").evaluate(async (image) => {
    await image.decode();
    // Scaled down, its modules are uneven, and jsQR then fails on the odd code.
    const side = image.naturalWidth;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.drawImage(image, 0, 0);
    const reds = context.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 === 0);
    return { side, data: reds.map((red) => red >> 7).join("") };
  });
  return jsQR(
    new Uint8ClampedArray(4 * data.length).map((_, at) => 255 * data[at >> 2]),
    side,
    side,
  ).data;
}

test("a lock becomes a room on the author's picture, which is played offline from one file", async () => {
  const page = await design();
  await page.fill("#title", "Chest");
  await page.fill("#clue", "Think of a bird.");
  await page.click("#make-room");
  await listed(page, ["1. Chest", "Lock 2"]);
  await page.click("#lock-ask");
  await listed(page, ["1. Chest", "Lock 2", "Lock 3"]);
  await page.locator("#entry-question").pressSequentially("Which bird?");
  await page.locator("#entry-answers").pressSequentially("an owl\nowl");
  await page.fill("#room-title", MARKUP);
  await page.fill("#room-ending", "Free!");
  await choose(page, "room-backdrop", HOUSE);

  const handle = page.locator("#spots button").first();
  await handle.hover();
  const scene = await page.locator("#room-picture").boundingBox();
  await page.mouse.down();
  await page.mouse.move(scene.x + scene.width * 0.75, scene.y + scene.height * 0.2, { steps: 4 });
  await page.mouse.up();
  await page.reload();
  await listed(page, ["1. Chest", "Lock 2", "Lock 3"]);
  const { locks } = await draft(page);

  const played = await open(`file://${await sharedFile(page)}`, { offline: true });
  await eventually(() => played.title(), MARKUP);
  await part(played, "start").click();
  const [picture, placed] = [await played.locator(".scene img").boundingBox(), await spot(played, 0).boundingBox()];
  assert.ok(Math.abs((placed.x + placed.width / 2 - picture.x) / picture.width - 0.75) < 0.02);
  assert.ok(Math.abs((placed.y + placed.height / 2 - picture.y) / picture.height - 0.2) < 0.02);
  for (const index of [0, 1]) {
    await spot(played, index).click();
    await clickAll(played, pressesOf(await solve(locks[index].lock.puzzle)));
    await button(played, "Back to the room").click();
  }
  await says(part(played, "notebook"), /Think of a bird/);
  await spot(played, 2).click();
  await typeAnswer(played, "An Owl");
  await says(part(played, "ending"), /Free!/);
});

test("locks are copied, moved and removed, each can be undone, and the saved file opens as it was", async () => {
  const page = await design(CRYPT);
  await pick(page, 1);
  await page.click("#lock-copy");
  await listed(page, ["1. chest", "2. urn", "3. urn", "4. riddle", "5. door"]);
  await page.fill("#title", "jar");
  await page.click("#lock-later");
  await listed(page, ["1. chest", "2. urn", "3. riddle", "4. jar", "5. door"]);
  await pick(page, 2);
  await page.click("#lock-remove");
  await eventually(async () => (await draft(page)).locks.at(-1).needs, ["urn", "chest"]);
  const saved = readFileSync(await downloaded(page, "#save", "json"), "utf8");
  for (let step = 0; step < 4; step++) await page.click("#undo");
  await eventually(() => draft(page), CRYPT);

  const later = await design();
  await openDesignFile(later, saved);
  await eventually(() => draft(later), JSON.parse(saved));
});

test("removing a lock says what it frees, in sight and with Undo, and a double click removes one", async () => {
  const page = await design(CRYPT, { viewport: { width: 360, height: 640 } });
  await page.dblclick("#lock-remove");
  await listed(page, ["1. urn", "2. riddle", "3. door"]);
  await says(page.locator("#notice"), /“1\. urn” now waits for nothing.*“2\. riddle” now waits for nothing/);
  await assertInSight(page.locator("#notice"));
  await assertAccessible(page, "a notice in the designer");
  await page.focus("#lock-remove");
  await page.click("#notice-undo");
  await eventually(() => draft(page), CRYPT);
  await says(page.locator("#notice"), "");
  assert.equal(await page.evaluate(() => document.activeElement.id), "lock-remove");
});

test("Remove takes the lock that was in hand, though a board was still being made", async () => {
  const page = await design(CRYPT);
  await page.evaluate(() => {
    Object.assign(document.querySelector("#difficulty"), { value: "99" }).dispatchEvent(new Event("input"));
    for (const button of ["#shuffle", "#lock-remove", "#lock-list :last-child"]) document.querySelector(button).click();
  });
  await listed(page, ["1. urn", "2. riddle", "3. door"]);
});

test("a room that cannot be finished cannot be shared, and the message names the lock", async () => {
  const page = await design(CRYPT);
  await page.locator("#needs").getByLabel("door").check();
  await says(page.locator("#refusal"), /Lock \d, “\w+”: .*waits for itself/);
  assert.equal(await page.locator("#ways button:enabled, #share-sheet:enabled").count(), 0);
  await page.click("#undo");
  await pick(page, 2);
  await page.fill("#entry-answers", " ");
  await says(page.locator("#refusal"), /Lock 3, “riddle”: .*no answer/);
  await page.fill("#entry-answers", "Zola");
  await says(page.locator("#refusal"), "");
  await page.fill("#entry-question", "");
  await says(page.locator("#entry-question + .fault"), /no question/);
  await says(page.locator("#refusal"), /Lock 3, “riddle”: .*no question/);
});

test("a question gets hints and exact spelling, and an answer can be tried", async () => {
  const page = await design(CRYPT);
  await pick(page, 2);
  await page.fill("#try-answer", "emile zola!");
  await says(page.locator("#try-verdict"), /That opens it/);
  await page.check("#entry-exact");
  await says(page.locator("#try-verdict"), /does not open it/);
  await page.fill("#entry-hints", "1\n2\n3\n4\n5\n6");
  await says(page.locator("#entry-hints + .fault"), /5/);
  await page.fill("#entry-hints", "He accused.\n\nZ");
  await page.check("#entry-allowOpen");
  await page.getByText("Your script names it “riddle”").first().waitFor();
  await eventually(async () => (await draft(page)).locks[2], {
    ...CRYPT.locks[2],
    exact: true,
    hints: ["He accused.", "Z"],
    allowOpen: true,
  });
  await page.locator("#question-preview").getByRole("button", { name: /Hint/ }).click();
  await page.locator("#question-preview").getByText("He accused.").first().waitFor();
  await page.click("#lock-add");
  await eventually(() => page.inputValue("#hints"), "3");
});

test("a new lock takes the looks of the one in hand, and one click gives them to all", async () => {
  const page = await design({ puzzle: DIAGONAL, art: { colours: { on: "#00ff00" } } });
  const looks = async () => (await draft(page)).locks?.map(({ lock }) => `${lock.theme} ${lock.art?.colours.on}`);
  await page.click("#make-room");
  await listed(page, ["Lock 1", "Lock 2"]);
  await button(page.locator("#themes"), "Neon").click();
  await eventually(looks, ["undefined #00ff00", "neon #00ff00"]);
  await page.click("#same-looks");
  await eventually(looks, ["neon #00ff00", "neon #00ff00"]);
});

test("a lock's word fields show what it says in its room's theme", async () => {
  const page = await open(site.url("designer.html"));
  const lock = { version: 1, puzzle: { board: ["111"], states: 3 } };
  await loadDesign(page, { theme: "candles", locks: [{ id: "wax", lock }] });
  await eventually(() => page.getAttribute("#word-rule", "placeholder"), /^Pressing a light changes/);
});

test("two rooms made from the example share no id, and so no progress", async () => {
  const page = await open(site.url("designer.html#example"));
  await listed(page, ["1. Chest", "2. Fuse box", "3. Dials", "4. Door"]);
  const ids = async () => (await draft(page))?.locks?.map(({ id }) => id) ?? [];
  await eventually(async () => (await ids()).length, 4);
  const first = await ids();
  await page.click("#open-example");
  await eventually(async () => (await ids()).some((id) => first.includes(id)), false);
  const second = await ids();
  await page.click("#separate");
  await eventually(async () => (await ids()).some((id) => second.includes(id)), false);
  await sharedFile(page);
  await says(page.locator("#share-note"), /Downloaded/);
});

test("a lock's allowed site, which a room does not show, does not block the room", async () => {
  const page = await design({ puzzle: DIAGONAL, origin: "myschool.org" });
  await says(page.locator("#origin + .fault:visible"), /must be like https/);
  await page.click("#make-room");
  await listed(page, ["Lock 1", "Lock 2"]);
  await page.reload();
  assert.match(await sharedText(page, "link"), /#room=/);
});

test("the preview jumps to any lock and stores nothing; the sheet covers every lock", async () => {
  const page = await design(CRYPT, { viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
  await assertAccessible(page, "a room in the designer");
  await page.click("#play-room");
  const rehearsal = page.locator("#rehearsal");
  await rehearsal.locator("#jump").selectOption({ label: "door" });
  await haveStates(rehearsal, "open open open ready");
  await typeAnswer(rehearsal, "42");
  await says(part(rehearsal, "ending"), /Daylight/);
  await page.click("#end-rehearsal");
  await page.click("#play-room");
  await part(rehearsal, "start").waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
    "lights-out:sharing",
    "lights-out:unfiled",
  ]);
  await page.click("#end-rehearsal");

  await page.click("#share-sheet");
  await says(page.locator("#sheet"), /Daylight.*chest.*Clue of chest.*urn.*Clue of urn.*Émile Zola.*How many\?.*42/s);
});

test("the example opens as a template that can be shared at once, and asks before it replaces work", async () => {
  const page = await open(site.url("designer.html#example"));
  await listed(page, ["1. Chest", "2. Fuse box", "3. Dials", "4. Door"]);
  await page.fill("#room-title", "Mine");
  const played = await open(`file://${await sharedFile(page)}`, { offline: true });
  await says(played.locator("h2:visible").first(), "Mine");
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.click("#open-example");
  assert.equal(await page.inputValue("#room-title"), "Mine");
});

test("opening a file asks before it replaces work that no file holds", async () => {
  const page = await open(site.url("designer.html#example"));
  await page.fill("#room-title", "Mine");
  const asked = [];
  page.on("dialog", (dialog) => dialog.dismiss().then(() => asked.push(dialog.message())));
  await chooseDesignFile(page, JSON.stringify(CRYPT));
  await eventually(() => asked.join(), /my\.json.*will be replaced/);
  assert.equal(await page.inputValue("#room-title"), "Mine");
  await downloaded(page, "#save", "json");
  await chooseDesignFile(page, JSON.stringify(CRYPT));
  await eventually(() => page.inputValue("#room-title"), "Crypt");
  assert.equal(asked.length, 1);
});

test("the QR code of a room, and of a lock, scans to an address where it plays", async () => {
  const page = await design(CRYPT);
  await offer(page, "qr");
  await page.click("#share-qr");
  await escapeCrypt(await open(await scanned(page)));
  await loadDesign(page, { puzzle: DIAGONAL, clue: "Scanned" });
  await page.click("#share-qr");
  const lock = await open(await scanned(page));
  await clickDiagonal(lock);
  await says(part(lock, "clue"), "Scanned");
});

test("a room too long for a QR code gets one for wherever its file is uploaded", async () => {
  const page = await design({ ...CRYPT, intro: "Long ago. ".repeat(300) });
  await offer(page, "qr");
  await says(page.locator("#upload-steps"), /too long for a link or a QR code/);
  assert.equal(await page.isDisabled("#share-qr"), true);
  await downloaded(page, "#share-file");
  await page.fill("#uploaded", "example.com/crypt.html");
  await page.click("#share-qr");
  assert.equal(await scanned(page), "https://example.com/crypt.html");
});

test("a room's snippets play in another site", async () => {
  const page = await design(CRYPT);
  for (const way of ["iframe", "script"]) {
    const host = await open(teacher.host(await sharedText(page, way)));
    await escapeCrypt(way === "iframe" ? host.frameLocator("iframe") : host);
  }
});
