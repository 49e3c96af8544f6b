// A room that is mended and shared again keeps its teams' progress, and no other room gets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { published, sharedFile, sharedText } from "./designing.js";
import { haveStates, puzzleLock, ROOM_SCRIPT, sealRoom, typeAnswer } from "./rooms.js";
import { button, loadDesign, part, read, says, serve, withBrowser } from "./support.js";

const open = withBrowser();
const site = await serve();

test("by link, file, iframe and script", async () => {
  const designer = await open(published(site));
  await says(designer.locator("#verdict"), /Proven/);
  const copied = (way) => sharedText(designer, way);
  const ways = {
    link: () => copied("link"),
    file: async () => site.host(readFileSync(await sharedFile(designer), "utf8")),
    iframe: async () => site.host(await copied("iframe")),
    script: async () => site.host(await copied("script")),
  };
  const page = await open(site.host(""));
  async function share(way, title, lastId = "e") {
    const locks = ["a", "b", "c", "d", lastId].map((id) => puzzleLock(id, { allowOpen: true }));
    await loadDesign(designer, { title, locks });
    await page.goto(await ways[way]());
    const scope = way === "iframe" ? page.frameLocator("iframe") : page;
    await scope.locator("lights-out-room").getByRole("heading", { name: title }).waitFor();
    return scope;
  }
  const openLocks = (scope) => scope.locator("[part=spot][data-state=open]").count();
  for (const [index, way] of Object.keys(ways).entries()) {
    const scope = await share(way, `Shared by ${way}`);
    assert.equal(await openLocks(scope), index, way);
    await scope.locator("lights-out-room").evaluate((room, id) => room.open(id), "abcd"[index]);
  }
  assert.equal(await openLocks(await share("link", "Another room", "f")), 0);
});

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, "utf8"));
const { time, roomCode, storage } = frozen("room-storage-1");
const [oldKey, save] = Object.entries(storage)[0];
const mended = site.url(`embed.html#room=${await sealRoom({ ...frozen("room-file-1"), title: "Mended" })}&mendable`);

/** The first release's game with another team's name of that length, and its bytes changed. */
function altered(team, change) {
  const bytes = Buffer.from(save.slice("1.room.".length), "base64url");
  bytes.write(team, bytes.indexOf("Owls"));
  change(bytes);
  return `1.room.${bytes.toString("base64url")}`;
}
const played = (team, minutesAgo) =>
  altered(team, (bytes) => bytes.writeBigUInt64LE(BigInt(Date.parse(time) - minutesAgo * 60_000), 12));
const teamName = (page) => page.getByLabel("Team name").first().inputValue();

async function browserWith(saves) {
  const page = await open(site.host(""), { now: Date.parse(time) });
  await page.evaluate((saves) => Object.assign(localStorage, saves), saves);
  return page;
}

test("the latest game that the first release stored is copied, once, and its own share keeps it", async () => {
  const saves = {
    "lights-out:1.room.a": played("Ants", 30),
    "lights-out:1.room.b": played("Bees", 10),
    [oldKey]: played("Cats", 20),
    "lights-out:1.room.stranger": storage["lights-out:room"],
    "lights-out:1.room.framed": played("Dogs", 5),
    "lights-out:hosted:lights-out:1.room.framed": "1",
  };
  const page = await browserWith(saves);
  await page.goto(mended);
  await haveStates(page, "open ready ready");
  assert.equal(await teamName(page), "Bees 🦉");
  await button(page, "New team…").click();
  await button(page, "Yes, start afresh").click();
  await page.reload();
  await part(page, "start").waitFor();
  const kept = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("1.room.")));
  assert.deepEqual(Object.fromEntries(kept), saves);

  await page.goto(site.host(`${ROOM_SCRIPT}<lights-out-room room="${roomCode}" storage-key="${oldKey}">`));
  await haveStates(page, "open ready ready");
  assert.equal(await teamName(page), "Cats 🦉");
});

test("a running game wins over a new team's, and that over a finished one", async () => {
  const finished = altered("Bees", (bytes) => {
    bytes.fill(0, 12, 20);
    // Each lock's first byte says that it is open.
    bytes[37] = bytes[44] = 1;
  });
  const afresh = `1.room.${Buffer.concat([Buffer.from(save.slice(7, 18), "base64url"), Buffer.alloc(11), Buffer.of(3), Buffer.alloc(3 * 6)]).toString("base64url")}`;
  for (const [stored, states] of [
    [[finished], "open open open"],
    [[finished, afresh], "waiting waiting waiting"],
    [[finished, afresh, played("Ants", 30)], /^open (?!open open)/],
  ]) {
    const saves = stored.map((save, index) => [`lights-out:1.room.${index}`, save]);
    const page = await browserWith(Object.fromEntries(saves));
    await page.goto(mended);
    await haveStates(page, states);
  }
});

test("rooms with like locks keep their own games, in shares as the first release wrote them", async () => {
  const locks = [{ id: "lock-1", question: "How many?", answers: ["12"] }];
  const link = (code) => site.url(`embed.html#room=${code}`);
  const snippet = (code) =>
    site.host(`${ROOM_SCRIPT}<lights-out-room id="room" room="${code}" storage-key="lights-out:${code.slice(0, 18)}">`);
  const page = await open(site.host(""));
  for (const share of [link, snippet]) {
    for (const title of ["Maths", "History"]) {
      await page.goto(share(await sealRoom({ title, locks })));
      await page.getByRole("heading", { name: title }).first().waitFor();
      assert.equal(await read(page.locator("#room"), "finished"), false);
      await part(page, "start").click();
      await typeAnswer(page, "12");
      await part(page, "ending").waitFor();
    }
  }
});
