// lights-out-lock.js, and what each page loads.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { sealRoom } from "../../pkg/room.js";
import {
  cell,
  clickDiagonal,
  DIAGONAL,
  eventsOf,
  eventually,
  part,
  patientClock,
  read,
  says,
  scrambled,
  seal,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const script = (name) => `<script src="lights-out${name}.js"></script>`;
const LIGHT = script("-lock");
const code = await seal({ puzzle: DIAGONAL, clue: "Under the mat", hints: 3 });
/** It has 2^32 solutions. */
const DEEP = scrambled(39);
const deepCode = await seal({ puzzle: DEEP, hints: 1000 });

const zipped = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
const loadedBy = (page) =>
  page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
      // What is put by for offline comes from the browser's cache, as offline.test.js shows.
      .filter(({ initiatorType }) => initiatorType !== "fetch")
      .map(({ name }) => new URL(name))
      .filter(({ protocol }) => protocol === "http:")
      .map(({ pathname }) => pathname.split("/some/folder/")[1]),
  );

/** Follows the hints until the lock opens, and gives the presses. */
async function followHints(page) {
  await cell(page, 0, 0).waitFor();
  return page.evaluate(async () => {
    const lock = document.querySelector("lights-out");
    while (!lock.solved) {
      lock.hint();
      while (!changes.at(-1)?.hint) await new Promise((resolve) => setTimeout(resolve));
      lock.press(...changes.at(-1).hint);
    }
    return changes.at(-1).count;
  });
}

test("the scripts, a lock's link and the designer keep to their budgets", async () => {
  const link = await open(site.url(`embed.html#lock=${code}`));
  await cell(link, 0, 0).waitFor();
  const designer = await open(site.url("designer.html"));
  await says(designer.locator("#verdict"), /Proven/);
  for (const [files, budget] of [
    [["lights-out-lock.js"], 130_000],
    [["lights-out.js"], 250_000],
    // The service worker, and the page once more for its cache.
    [[...(await loadedBy(link)), "offline.js", "embed.html"], 140_000],
    [await loadedBy(designer), 400_000],
  ]) {
    const bytes = files.map(zipped).reduce((sum, size) => sum + size);
    assert.ok(bytes > 100_000 && bytes <= budget, `${files} take ${bytes} bytes`);
  }
});

test("the light script opens every released lock, and has no global name", async () => {
  const samples = [1, 2, 3, 4].flatMap((version) =>
    readFileSync(`tests/frozen/version-${version}.jsonl`, "utf8").trim().split("\n").map(JSON.parse),
  );
  const locks = samples.filter((sample) => sample.code && sample.lock);
  assert.ok(locks.length >= 12);
  const page = await open(site.host(`${LIGHT}<lights-out id="box"></lights-out>`));
  await page.route(/^https:/, (route) => route.abort());
  for (const { code, lock } of locks) {
    const { presses } = await solve(lock.puzzle);
    const clue = await page.evaluate(
      async ([code, presses]) => {
        const solved = new Promise((resolve) => box.addEventListener("lights-out-solved", resolve));
        // A sample's linked pictures are on no server.
        Object.assign(box, { lock: code, art: { lights: [], backdrop: "", places: [] } });
        for (const [row, times] of presses.entries())
          for (const [col, count] of [...times].entries()) for (let done = 0; done < count; done++) box.press(row, col);
        return (await solved).detail.clue;
      },
      [code, presses],
    );
    assert.equal(clue, lock.clue ?? "");
  }
  assert.equal(await page.evaluate(() => typeof LightsOut), "undefined");
});

test("its hints are optimal, and a link takes the whole solver only for a lock that needs it", async () => {
  for (const [puzzle, lock, scripts] of [
    [scrambled(19), await seal({ puzzle: scrambled(19), hints: 1000 }), ["lights-out-lock.js"]],
    [DEEP, deepCode, ["lights-out-lock.js", "lights-out.js"]],
  ]) {
    const page = await open(site.url(`embed.html#lock=${lock}`), { init: patientClock, reducedMotion: "reduce" });
    assert.equal(await followHints(page), (await solve(puzzle)).count);
    assert.deepEqual(
      (await loadedBy(page)).filter((file) => file.startsWith("lights")),
      scripts,
    );
  }
  const hintless = await open(site.url(`embed.html#lock=${await seal({ puzzle: DEEP })}`));
  await cell(hintless, 0, 0).waitFor();
  assert.ok(!(await loadedBy(hintless)).includes("lights-out.js"));
});

test("the three scripts share a page in any order", async () => {
  const room = await sealRoom({ locks: [{ id: "chest", lock: { puzzle: DIAGONAL, clue: "In the room" } }] });
  const elements = `<lights-out id="box" lock="${code}"></lights-out><lights-out id="board" board="100/010/001"></lights-out>
    <lights-out-room id="room" room="${room}"></lights-out-room>`;
  for (const order of ["-lock,,-room", "-lock,-room,", ",-lock,-room", "-room,-lock,"]) {
    const page = await open(site.host(order.split(",").map(script).join("") + elements));
    await says(part(page.locator("#board"), "minimum"), /3/);
    await clickDiagonal(page.locator("#box"));
    await says(part(page.locator("#box"), "clue"), /Under the mat/);
    await eventually(async () => (await read(page.locator("#room"), "progress")).includes(".room."), true);
    assert.deepEqual(await eventsOf(page, "error"), [], order);
    assert.equal(await page.evaluate(() => typeof LightsOut.sealRoom), "function");
  }
});

test("a board says what it lacks, and starts when that script comes, as a lock in play gains its solver", async () => {
  const page = await open(
    site.host(
      `${LIGHT}<lights-out id="box" lock="${deepCode}"></lights-out><lights-out id="board" board="1"></lights-out>`,
    ),
    { init: patientClock, reducedMotion: "reduce" },
  );
  await says(part(page, "error"), /A board needs lights-out\.js/);
  await page.addScriptTag({ url: "lights-out.js" });
  await says(part(page.locator("#board"), "minimum"), /1/);
  await page.locator("#board").evaluate((board) => board.remove());
  assert.equal(await followHints(page), (await solve(DEEP)).count);
  await page.evaluate(() => Object.assign(box, { lock: null, board: "100/010/001" }));
  await says(part(page, "minimum"), /3/);
});

test("a board waits for a script that is async, with no error", async () => {
  const page = await open("about:blank");
  const lockIsReady = page.waitForFunction(() => window.events?.some(({ type }) => type === "ready"));
  await page.route("**/lights-out.js", (route) => lockIsReady.then(() => route.continue()));
  await page.goto(
    site.host(`${LIGHT}<script async src="lights-out.js"></script>
      <lights-out lock="${code}"></lights-out><lights-out board="1"></lights-out>`),
  );
  await says(part(page, "minimum"), /1/);
  assert.deepEqual(await eventsOf(page, "error"), []);
});

async function reconnect(page) {
  await page.context().setOffline(true);
  await eventually(() => page.evaluate(() => navigator.onLine), false);
  await page.context().setOffline(false);
}

test("a link whose script is missing says so with no wait, and opens when the network is back", async () => {
  const page = await open("about:blank");
  await page.route("**/lights-out-lock.js*", (route) => route.abort());
  await page.goto(site.url(`embed.html#lock=${code}`));
  await page.evaluate(() => document.getAnimations().map((animation) => animation.pause()));
  await page.getByText("scripts did not run. There may be no connection").waitFor();
  await page.unrouteAll();
  await reconnect(page);
  await cell(page, 0, 0).waitFor();
});

test("after a lock's link, one that lacks its script leads back, or opens when the network is back", async () => {
  const page = await open(site.url(`embed.html#lock=${code}`));
  await cell(page, 0, 0).waitFor();
  await page.route(/lights-out(-room)?\.js/, (route) => route.abort());
  await page.evaluate(() => location.assign("#room=1"));
  await page.locator(".scriptless").waitFor();
  await page.evaluate(() => history.back());
  await cell(page, 0, 0).waitFor();

  await page.evaluate(() => location.assign("#board=11"));
  await says(part(page, "error"), /A board needs lights-out\.js/);
  await page.unrouteAll();
  await reconnect(page);
  await says(part(page, "minimum"), /1/);
});

test("a host's faulty art is refused with its cause", async () => {
  const page = await open(site.host(`${LIGHT}<lights-out id="box" lock="${code}"></lights-out>`));
  await cell(page, 0, 0).waitFor();
  for (const [art, kind] of [
    [["a.png"], "not-an-object"],
    [{ background: "a.png" }, "unknown-field"],
    [{ lights: "a.png" }, "not-art"],
    [{ backdrop: 1 }, "not-art"],
    [{ colours: ["#fff"] }, "not-art"],
    [{ places: [null] }, "not-art"],
    [{ places: [{ cell: [0.5, 0], x: 0, y: 0, size: 1 }] }, "not-art"],
    [{ places: [{ cell: [0, 0], x: 0, y: 0 }] }, "not-art"],
    [{ places: [{ cell: [0, 0], x: 0, y: 0, size: 1 }] }, "missing-place"],
    [{ lights: ["a.png"] }, "light-pictures"],
    [{ backdrop: "javascript:0" }, "bad-picture"],
    [{ colours: { plate: "url(a.png)" } }, "bad-colour"],
    [{ font: "cursive" }, "unknown-name"],
  ]) {
    await page.evaluate((art) => Object.assign(box, { art }).solved, art);
    assert.equal((await eventsOf(page, "error")).at(-1)?.kind, kind, JSON.stringify(art));
    await page.evaluate(() => Object.assign(box, { art: null }).solved);
    await page.evaluate(() => events.splice(0));
  }
});
