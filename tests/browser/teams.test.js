// A lock that is relied on, team after team: changes, saving, tabs, new games and hasty fingers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { offer, sharedFile } from "./designing.js";
import {
  anotherTab,
  button,
  cell,
  clickAll,
  clickDiagonal,
  DIAGONAL,
  eventsOf,
  eventually,
  part,
  patientClock,
  pressesOf,
  read,
  SCRIPT,
  says,
  seal,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const tag = async (fields, id = "box") =>
  `<lights-out id="${id}" storage-key="k" lock="${await seal({ puzzle: DIAGONAL, clue: "Hi", ...fields })}"></lights-out>`;

async function host(fields, options) {
  const page = await open(site.host(SCRIPT + (await tag(fields))), options);
  await cell(page, 0, 0).waitFor();
  return page;
}

test("every change is stored and told, and nothing else is", async () => {
  const page = await host({ hints: 2, allowOpen: true });
  const seen = await page.evaluate(() => {
    const told = [];
    box.addEventListener("lights-out-change", ({ detail }) => told.push(detail.progress));
    const steps = [
      () => box.undo(),
      () => box.reset(),
      () => box.hint(),
      () => box.hint(),
      () => box.press(0, 0),
      () => box.undo(),
      () => Object.assign(box, { progress: told[1] }),
      () => box.open(),
      () => box.reset(),
      () => box.newGame(),
    ];
    return steps.map((step) => {
      step();
      const isKept = ({ progress, lights }) =>
        progress === localStorage.k && progress === box.progress && `${lights}` === `${box.lights}`;
      return changes
        .splice(0)
        .map((change) => [change.count, change.hints, change.hint, change.solved, isKept(change)]);
    });
  });
  assert.deepEqual(seen, [
    [],
    [],
    [[0, 1, [0, 0], false, true]],
    [],
    [[1, 1, null, false, true]],
    [[0, 1, null, false, true]],
    [[1, 1, null, false, true]],
    [[1, 1, null, true, true]],
    [[0, 1, null, false, true]],
    [[0, 0, null, false, true]],
  ]);
});

test("when a listener changes the game, the last event heard is still the latest", async () => {
  const page = await host({});
  await page.evaluate(() => box.addEventListener("lights-out-press", () => box.solved && box.newGame()));
  await clickDiagonal(page);
  assert.deepEqual(
    await page.evaluate(() => [changes.map(({ count }) => count), changes.at(-1).progress === box.progress]),
    [[1, 2, 3, 0], true],
  );
  assert.equal((await eventsOf(page, "solved")).length, 1);
});

test("tabs follow each other: presses, hints, the opening and a new game", async () => {
  const first = await host({ hints: 1 });
  const second = await anotherTab(first);
  await button(second, "Hint (1)").click();
  await button(first, "Hint (0)").waitFor();
  await clickDiagonal(first);
  await says(part(second, "clue"), "Hi");
  await second.evaluate(() => box.press(0, 1));
  await first.reload();
  await says(part(first, "clue"), "Hi");
  await second.evaluate(() => box.newGame());
  await button(first, "Hint (1)").waitFor();
  assert.deepEqual(await first.evaluate(() => changes.map(({ solved }) => solved)), [true, false]);
});

test("under one storage key, different locks keep their own progress and twins follow each other", async () => {
  const page = await open(
    site.host(
      SCRIPT +
        (await tag({}, "one")) +
        (await tag({ puzzle: { board: "111/111" } }, "other")) +
        (await tag({}, "twin")),
    ),
  );
  await clickAll(page.locator("#other"), [[0, 1]]);
  await clickDiagonal(page.locator("#one"));
  const state = () => page.evaluate(() => [one.solved, twin.solved, other.lights]);
  await eventually(state, [true, true, ["000", "101"]]);
  await page.reload();
  await eventually(state, [true, true, ["000", "101"]]);
  await page.evaluate(() => one.newGame());
  await page.reload();
  await eventually(state, [false, false, ["000", "101"]]);
});

test("with storage full the player and the host are told, once, until a save works again", async () => {
  const page = await host({});
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {}
    }
  });
  await clickAll(page, [
    [0, 0],
    [0, 1],
  ]);
  await says(page.locator(".message:visible"), /storage is full/);
  assert.deepEqual(
    (await eventsOf(page, "error")).map(({ kind }) => kind),
    ["storage-full"],
  );
  await page.evaluate(() => localStorage.removeItem("filler"));
  await cell(page, 0, 1).click();
  assert.equal(await page.locator(".message:visible").count(), 0);
  await page.reload();
  await says(part(page, "count"), "Presses 3");
});

test("a link and a downloaded file start afresh for a new team, but only when that is confirmed", async () => {
  const designer = await open(site.url("designer.html"));
  await says(designer.locator("#verdict"), /Proven/);
  await offer(designer, "file");
  await designer.getByText("choose “New team”").waitFor();
  await designer.fill("#hints", "2");
  for (const url of [
    `file://${await sharedFile(designer)}`,
    site.url(`embed.html#lock=${await seal({ puzzle: DIAGONAL, hints: 2 })}`),
  ]) {
    const page = await open(url);
    await button(page, "Hint (2)").click();
    await clickAll(page, pressesOf(await solve(await read(page.locator("lights-out"), "puzzle"))));
    await button(page, "New team…").dblclick();
    await page.keyboard.press("Enter");
    await page.reload();
    await button(page, "Lock again").waitFor();
    await button(page, "New team…").click();
    await button(page, "Yes, start afresh").click();
    await page.reload();
    await button(page, "Hint (2)").waitFor();
    await says(part(page, "count"), "Presses 0");
  }
});

test("a hint that cannot fit the presses left advises going back, and costs nothing", async () => {
  const page = await host({ hints: 1, pressLimit: 4 });
  await cell(page, 0, 1).click();
  await button(page, "Hint (1)").click();
  await says(page.locator(".notice:visible"), /Undo or restart/);
  await button(page, "Undo").click();
  await button(page, "Hint (1)").click();
  await page.getByRole("gridcell", { name: /press this/ }).waitFor();
});

/** Taps once, and says whether a second tap anywhere would reach a control. The animations are held still. */
async function tapAndProbe(page, target) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await target.tap();
  const isLive = await page.evaluate(() =>
    [...box.shadowRoot.querySelectorAll("a, button, [role=gridcell]")].some((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return width > 0 && control.contains(box.shadowRoot.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  return isLive;
}

test("the second half of a double tap does nothing when the first has opened, shut or reset the lock", async () => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const page = await host({ next: "on.html", pressLimit: 3 }, { hasTouch: true, reducedMotion, init: patientClock });
    const taps = [
      cell(page, 0, 1),
      cell(page, 0, 1),
      cell(page, 0, 1),
      cell(page, 0, 0),
      cell(page, 1, 1),
      cell(page, 2, 2),
      button(page, "Lock again"),
    ];
    const live = [];
    for (const target of taps) {
      await target.tap({ trial: true });
      live.push(await tapAndProbe(page, target));
    }
    assert.deepEqual(live, [true, true, false, true, true, false, false]);
  }
});

test("a double tap on either answer to New team presses no light", async () => {
  const code = await seal({ puzzle: { board: Array(9).fill("1".repeat(9)) } });
  const page = await open(site.url(`embed.html#lock=${code}`), { hasTouch: true });
  await cell(page, 0, 0).tap();
  const session = await page.context().newCDPSession(page);
  for (const [answer, presses] of [
    ["No, keep this game", 1],
    ["Yes, start afresh", 0],
  ]) {
    await button(page, "New team…").tap();
    await button(page, answer).tap({ trial: true });
    const { x, y, width, height } = await button(page, answer).boundingBox();
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await cell(page, 0, 0).tap({ trial: true });
    assert.equal(await part(page, "count").textContent(), `Presses ${presses}`);
  }
});

test("with storage blocked, Play says that nothing is saved", async () => {
  const init = () => Object.defineProperty(window, "localStorage", { value: null });
  await (await open(site.url("index.html"), { init })).getByText("not being saved").waitFor();
});

test("all that the first release left in localStorage is taken up", async () => {
  const { playedLights, lockCode, storage } = JSON.parse(readFileSync("tests/frozen/local-storage-1.json", "utf8"));
  const page = await open(site.host(""));
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  await page.goto(site.url("index.html#mode=play"));
  await eventually(() => read(page.locator("#game"), "lights"), playedLights);
  await page.getByRole("link", { name: "求解" }).click();
  await eventually(() => page.evaluate(() => location.hash), "#mode=solve&board=10_/011&goal=on");
  await page.goto(site.url("designer.html"));
  const { puzzle, ...fields } = JSON.parse(storage["lights-out:draft"]);
  for (const name of ["title", "clue", "hints", "origin"])
    await eventually(() => page.inputValue(`#${name}`), `${fields[name]}`);
  assert.equal(await page.getAttribute("#themes [aria-pressed=true]", "value"), fields.theme);
  await page
    .locator("#origin")
    .evaluate((field) => Object.assign(field, { value: "" }).dispatchEvent(new Event("input")));
  await eventually(() => read(page.locator("#preview"), "puzzle"), puzzle);
  await page.goto(site.url("room.html"));
  await part(page, "ending").waitFor();
  await page.goto(site.url(`embed.html#lock=${lockCode}`));
  await button(page, "Hint (1)").waitFor();
  await says(part(page, "count"), "Presses 1");
});
