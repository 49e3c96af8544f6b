// <lights-out-room>, in a host's page and in a frame.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  CRYPT,
  escapeCrypt,
  haveStates,
  heard,
  listen,
  MARKUP,
  openLock,
  puzzleLock,
  ROOM_SCRIPT,
  sealRoom,
  spot,
  typeAnswer,
} from "./rooms.js";
import {
  anotherTab,
  assertAccessible,
  button,
  cell,
  clickDiagonal,
  DIAGONAL,
  eventsOf,
  eventually,
  example,
  otherSite,
  part,
  read,
  says,
  seal,
  serve,
  withBrowser,
  withWholeBrowser,
} from "./support.js";

const open = withBrowser();
const openWhole = withWholeBrowser();
const site = await serve();
const crypt = await sealRoom(CRYPT);
const hostOf = (code, headers) =>
  site.host(`${ROOM_SCRIPT}<lights-out-room id="room" room="${code}" storage-key="crypt"></lights-out-room>`, headers);
const enter = (code = crypt, options = {}) => open(hostOf(code), { init: listen, ...options });

/** A page whose wall clock, which the room reads, stands wherever the test puts it. */
async function enterAtNoon(room) {
  const now = Date.UTC(2030, 0, 1, 12);
  const page = await enter(await sealRoom(room), { now });
  return [page, (seconds) => page.clock.setFixedTime(now + seconds * 1000)];
}

test("locks wait for those that they need, clues gather in the notebook, and the host hears the result once", async () => {
  const page = await enter();
  await page.getByLabel("Team name").first().pressSequentially("The Owls");
  await part(page, "start").click();
  await haveStates(page, "ready waiting waiting waiting");
  assert.equal(await page.locator("canvas").count(), 0);
  await spot(page, 3).click();
  await page.getByText("Not yet. First open urn and riddle.").waitFor();
  assert.equal(await part(page, "answer").count(), 0);
  await button(page, "Back").click();
  assert.doesNotMatch(await page.evaluate(() => room.shadowRoot.innerHTML), /Clue of|Who\?|Daylight/);

  await spot(page, 0).click();
  await page.getByRole("button", { name: /Hint/ }).click();
  await clickDiagonal(page);
  await button(page, "Back to the room").click();
  await haveStates(page, "open ready ready waiting");
  await spot(page, 2).click();
  await typeAnswer(page, "Victor Hugo");
  await page.getByText("That is not it.").waitFor();
  await typeAnswer(page, " ｅｍｉｌｅZOLA ");
  await button(page, "Back to the room").click();
  await says(part(page, "notebook"), /Clue of chest.*Try 42/s);
  for (const index of [1, 3]) await openLock(page, index);

  await says(part(page, "ending"), /Daylight at last.*The Owls.*Presses 6.*Hints 1.*Wrong answers 1/s);
  const [{ seconds, ...result }, ...others] = await heard(page, "finished");
  assert.deepEqual([result, others], [{ type: "finished", presses: 6, hints: 1, code: "4711", restored: false }, []]);
  assert.deepEqual((await heard(page, "change")).at(-1).open, ["chest", "urn", "riddle", "door"]);

  await page.reload();
  await eventually(() => heard(page, "finished"), [{ ...result, seconds, restored: true }]);
  assert.equal(await read(page.locator("#room"), "finished"), true);
});

test("the countdown waits for Start, survives a reload, goes into overtime, and stops at the end", async () => {
  const [page, setClock] = await enterAtNoon({ minutes: 2, locks: [puzzleLock("only", { clue: "" })] });
  await setClock(500);
  await part(page, "start").click();
  await says(part(page, "clock"), "2:00");
  await setClock(545);
  await page.reload();
  await says(part(page, "clock"), "1:15");
  await setClock(650);
  await page.getByText("Time is up.").waitFor();
  await says(part(page, "clock"), "+0:30");
  await clickDiagonal(page);
  await setClock(900);
  await button(page, "See the ending →").click();
  await says(part(page, "ending"), /Time 2:30.*Overtime 0:30/s);
  assert.equal((await heard(page, "finished"))[0].seconds, 150);
});

test("a half-played lock survives a reload, tabs follow each other, and New team starts both afresh", async () => {
  const page = await enter();
  await page.getByLabel("Team name").first().fill("Owls");
  await part(page, "start").click();
  await spot(page, 0).click();
  await cell(page, 0, 0).click();
  await page.reload();
  await spot(page, 0).click();
  await says(part(page, "count"), "Presses 1");

  const tab = await anotherTab(page);
  await spot(tab, 0).click();
  await cell(tab, 1, 1).click();
  await says(part(page, "count"), "Presses 2");
  await cell(page, 2, 2).click();
  await haveStates(tab, "open ready ready waiting");

  await button(tab, "New team…").click();
  await tab.getByRole("dialog").getByRole("button").last().click();
  for (const each of [page, tab]) {
    await part(each, "start").waitFor();
    assert.equal(await each.getByLabel("Team name").first().inputValue(), "");
    await haveStates(each, "waiting waiting waiting waiting");
    assert.equal(await each.getByText("Clue of chest").count(), 0);
  }
});

test("a host can force open only a lock that allows it, and can carry progress elsewhere", async () => {
  const page = await enter();
  await part(page, "start").click();
  await openLock(page, 0);
  await page.evaluate(() => ["door", "cellar", "urn"].map((id) => room.open(id)));
  await haveStates(page, "open open ready waiting");
  const progress = await read(page.locator("#room"), "progress");

  const other = await enter(await sealRoom({ ...CRYPT, title: "Sealed again, with a mended title" }));
  await other.evaluate((progress) => Object.assign(room, { progress }), progress);
  await haveStates(other, "open open ready waiting");
  await other.evaluate((progress) => Object.assign(room, { progress }), progress.slice(0, -9));
  assert.equal((await eventsOf(other, "error")).length, 1);
  await haveStates(other, "open open ready waiting");
});

test("without a picture, or with one that fails to load, the locks come one after another", async () => {
  for (const backdrop of [undefined, "missing.png"]) {
    const page = await enter(await sealRoom({ backdrop, locks: [puzzleLock("first"), CRYPT.locks[1]] }));
    await part(page, "start").click();
    await clickDiagonal(page);
    await button(page, "Next lock →").click();
    await clickDiagonal(page);
    await button(page, "See the ending →").click();
    await says(part(page, "ending"), /Presses 6/);
  }
});

test("on a 360 px phone, every view passes axe", async () => {
  const page = await open(site.url(`embed.html#room=${crypt}`), {
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
  });
  await part(page, "start").waitFor();
  await assertAccessible(page, "intro");
  await part(page, "start").click();
  for (const index of CRYPT.locks.keys()) {
    await assertAccessible(page, `before lock ${index}`);
    await spot(page, index).click();
    await page.locator("[role=grid], [part=answer]").waitFor();
    await assertAccessible(page, `lock ${index}`);
    await button(page, "Back").click();
    await openLock(page, index);
  }
  await assertAccessible(page, "ending");
});

test("an author's text stays text, and the finish card prints alone", async () => {
  const entry = { id: MARKUP, name: MARKUP, intro: MARKUP, question: MARKUP, answers: [MARKUP], clue: MARKUP };
  const page = await enter(await sealRoom({ title: MARKUP, intro: MARKUP, ending: MARKUP, locks: [entry] }));
  await page.getByLabel("Team name").first().fill(MARKUP);
  await part(page, "start").click();
  await typeAnswer(page, MARKUP);
  await button(page, "See the ending →").click();
  await button(page, "Print the card").click();
  assert.equal(await page.locator("b:text-is('\"Bo\\'x\"')").count(), 0);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.evaluate(() => printed), await page.locator("#room").isVisible()], [true, false]);
  await says(page.locator(".finish:visible .team"), MARKUP);
});

test("a cut-off code, a lock's code and a newer code each say what is wrong", async () => {
  for (const [code, kind, message] of [
    [crypt.slice(0, -20), "damaged-room-code", /cut off; copy all of it/],
    [await seal({ puzzle: DIAGONAL }), "not-a-room-code", /not a room code/],
    [`9${crypt.slice(1)}`, "newer-room-code", /newer version/],
  ]) {
    const page = await enter(code);
    await says(part(page, "error"), message);
    assert.equal((await eventsOf(page, "error"))[0].kind, kind);
  }
});

test("sealRoom names the lock that could never open", async () => {
  const impossible = puzzleLock("vault", { puzzle: { board: ["10"] } });
  await assert.rejects(sealRoom({ locks: [puzzleLock("a"), impossible] }), { lock: 1, message: /vault/ });
  await assert.rejects(sealRoom({ locks: [{ ...puzzleLock("a"), needs: ["b"] }, puzzleLock("b")] }), {
    kind: "needs-circle",
  });
});

test("a room plays under the strict policy of the docs", async () => {
  const policy = `${example("docs/embedding.md", "csp").trim()}; img-src data:`;
  await escapeCrypt(await open(hostOf(crypt, { "content-security-policy": policy })));
});

test("a sandboxed frame posts the room's events, and obeys restore and new game", async () => {
  const page = await openWhole(
    site.host(`<script>posted = []; onmessage = ({ data }) => posted.push(data)</script>
      <iframe id="box" width="900" height="700" sandbox="allow-scripts" src="${otherSite(site.url("embed.html"))}#room=${crypt}"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  const tell = (message) => page.evaluate((message) => box.contentWindow.postMessage(message, "*"), message);
  const last = (type) => page.evaluate((type) => posted.findLast((data) => data.type === type), type);
  await escapeCrypt(frame);
  await eventually(async () => (await last("lights-out-room-finished"))?.code, "4711");
  const { progress } = await last("lights-out-room-change");
  await tell({ type: "lights-out-new-game" });
  await part(frame, "start").waitFor();
  await tell({ type: "lights-out-restore", progress });
  await says(part(frame, "ending"), /Presses 6/);
});

test("the docs' room can be finished, and the lock's own script carries nothing of rooms", async () => {
  const page = await open(site.host(example("docs/rooms.md", "room")));
  await part(page, "start").click();
  await clickDiagonal(page);
  await button(page, "Next lock →").click();
  await typeAnswer(page, "owl");
  await eventually(() => page.title(), "Out in 3 presses");
  assert.doesNotMatch(readFileSync("dist/lights-out.js", "utf8"), /lights-out-room|sealRoom|Notebook/);
});
