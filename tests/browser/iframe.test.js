import assert from "node:assert/strict";
import { test } from "node:test";
import { haveStates, puzzleLock, sealRoom, typeAnswer } from "./rooms.js";
import {
  anotherTab,
  button,
  cell,
  clickDiagonal,
  DIAGONAL,
  eventually,
  example,
  otherSite,
  part,
  says,
  seal,
  serve,
  withWholeBrowser,
} from "./support.js";

const open = withWholeBrowser();
const [site, parentSite, stranger] = [await serve(), await serve(), await serve()];
const LISTENER = '<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';
const link = async (fields) =>
  site.url(`embed.html#lock=${await seal({ puzzle: DIAGONAL, clue: "Hi", code: "42", allowOpen: true, ...fields })}`);
const framed = (host, src, attributes = 'height="600"') =>
  open(otherSite(host.host(`${LISTENER}<iframe id="frame" ${attributes} src="${src}"></iframe>`)));
const heard = (page) => page.evaluate(() => heard.map(({ type }) => type.replace("lights-out-", "")));
const send = (page, type, fields) =>
  page.evaluate((message) => frame.contentWindow.postMessage(message, "*"), { type: `lights-out-${type}`, ...fields });

/** The docs' recipe for host-kept progress, with the test's own lock or room. */
const recipe = async (source) =>
  example("docs/embedding.md", "sandbox")
    .replace("embed.html", site.url("embed.html"))
    .replace(/lock=[\w.-]+/, source ?? (await link({ hints: 2 })).split("#")[1]);
const withoutSandbox = (html) => html.replace(/sandbox="[^"]*"/, "");
const WARNING = "progress is not being saved";

test("sandboxed, with no storage, it tells and obeys its parent", async () => {
  const page = await framed(parentSite, await link(), 'height="600" sandbox="allow-scripts"');
  const frame = page.frameLocator("#frame");
  await clickDiagonal(frame);
  await eventually(() => heard(page), ["ready", ...Array(3).fill(["press", "change"]).flat(), "solved"]);
  const [first, solved] = await page.evaluate(() => [heard[1], heard.at(-1)]);
  assert.deepEqual([solved.code, solved.count, first.row], ["42", 3, 0]);
  await send(page, "reset");
  await says(part(frame, "count"), "Presses 0");
  await send(page, "restore", { progress: first.progress });
  await says(part(frame, "count"), "Presses 1");
  await send(page, "open");
  await eventually(() => page.evaluate(() => heard.at(-1).forced), true);
});

test("it ignores a sibling frame", async () => {
  const page = await open(
    parentSite.host(
      `<iframe id="frame" height="600" src="${await link()}"></iframe><iframe src="${parentSite.host("")}"></iframe>`,
    ),
  );
  const frame = page.frameLocator("#frame");
  await cell(frame, 0, 0).click();
  await page.frames()[2].evaluate(() => parent.frames[0].postMessage({ type: "lights-out-open" }, "*"));
  await cell(frame, 0, 1).click();
  await says(part(frame, "count"), "Presses 2");
});

test("a lock with an origin tells and obeys that origin alone", async () => {
  const src = await link({ origin: `${otherSite(parentSite.origin)}/` });
  const early = `height="600" onload="this.contentWindow.postMessage({ type: 'lights-out-open' }, '*')"`;
  const allowed = await framed(parentSite, src, early);
  await eventually(() => heard(allowed), ["ready", "change", "solved"]);

  const other = await framed(stranger, src, early);
  await cell(other.frameLocator("#frame"), 0, 0).waitFor();
  await send(other, "open");
  await clickDiagonal(other.frameLocator("#frame"));
  await says(part(other.frameLocator("#frame"), "clue"), "Hi");
  assert.deepEqual(await heard(other), []);
});

test("the docs' recipe for a sandboxed frame keeps every change, reload after reload", async () => {
  const html = await recipe();
  const page = await open(otherSite(parentSite.host(html + LISTENER)));
  const frame = page.frameLocator("iframe");
  const reloadAfter = async (action) => {
    const changes = () => heard(page).then((types) => types.filter((type) => type === "change").length);
    const before = await changes();
    await action();
    await eventually(async () => (await changes()) > before, true);
    await page.reload();
  };
  await reloadAfter(() => button(frame, "Hint (2)").click());
  await button(frame, "Hint (1)").waitFor();
  await reloadAfter(() => cell(frame, 0, 0).click());
  await says(part(frame, "count"), "Presses 1");
  await page.reload();
  await says(part(frame, "count"), "Presses 1");
  await cell(frame, 1, 1).click();
  await cell(frame, 2, 2).click();
  await eventually(async () => (await heard(page)).at(-1), "solved");
  await page.reload();
  await says(part(frame, "clue"), "Hi");
  await reloadAfter(() => page.evaluate(() => box.contentWindow.postMessage({ type: "lights-out-reset" }, "*")));
  await button(frame, "Hint (1)").waitFor();
  assert.deepEqual(
    [await part(frame, "count").textContent(), (await heard(page)).includes("solved")],
    ["Presses 0", false],
  );
  await reloadAfter(() => button(page, "New team").click());
  await eventually(() => heard(page), ["ready"]);
  await button(frame, "Hint (2)").waitFor();
  assert.equal(await button(frame, "New team…").count(), 0);
});

test("with the recipe, or with the frame's own storage beside it, a new team never gets the last one's open lock", async () => {
  const printed = withoutSandbox(await recipe());
  for (const html of [printed, printed.replace("storage-key=&", "").replace(" && !data.restored", "")]) {
    // Another port of the same site, as a private window gives another site's frame no storage.
    const page = await open(parentSite.host(html + LISTENER));
    const frame = page.frameLocator("iframe");
    await clickDiagonal(frame);
    await eventually(async () => (await heard(page)).at(-1), "solved");
    await page.reload();
    await says(part(frame, "clue"), "Hi");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await cell(frame, 0, 1).click();
    await eventually(() => page.evaluate(() => heard.at(-1).count), 1);
    assert.equal((await heard(page)).includes("solved"), false);
  }
});

test("with the recipe, tabs share their presses and hints", async () => {
  const first = await open(otherSite(parentSite.host(await recipe())));
  const second = await anotherTab(first);
  const [one, other] = [first, second].map((page) => page.frameLocator("iframe"));
  await button(other, "Hint (2)").waitFor();
  await button(one, "Hint (2)").click();
  await button(other, "Hint (1)").waitFor();
  await other.locator("#lock").evaluate((lock) => Array.from({ length: 20 }, () => lock.press(0, 1)));
  await says(part(one, "count"), "Presses 20");
  await first.reload();
  await button(one, "Hint (1)").waitFor();
  for (const frame of [one, other]) await says(part(frame, "count"), "Presses 20");
});

test("a sandboxed room says that nothing is saved, unless its host restores it", async () => {
  const source = `room=${await sealRoom({ locks: [puzzleLock("a"), puzzleLock("b")] })}`;
  const hosted = (await recipe(source)).replace("storage-key=&", "");
  const page = await open(otherSite(parentSite.host(hosted + LISTENER)));
  await page.clock.install();
  const frame = page.frameLocator("iframe");
  await part(frame, "start").click();
  await clickDiagonal(frame);
  await eventually(() => page.evaluate(() => heard.at(-1).open), ["a"]);
  await page.reload();
  await haveStates(frame, "open ready");
  await page.clock.runFor(2000);
  assert.equal(await frame.getByText(WARNING).count(), 0);

  await page.goto(otherSite(parentSite.host(hosted.replace(/<script>.*/s, ""))));
  await part(frame, "start").waitFor();
  await page.clock.runFor(2000);
  await frame.getByText(WARNING).waitFor();
});

const [NOON, MINUTE] = [Date.UTC(2030, 0, 1, 12), 60_000];
const RIDDLE = { minutes: 60, locks: [{ id: "a", question: "Which bird?", answers: ["owl"], hints: ["It hoots."] }] };
const hostCopy = (page) => page.evaluate(() => localStorage.box);

test("with the recipe, a room's time on screen is kept from day to day", async () => {
  const page = await open(parentSite.host(await recipe(`room=${await sealRoom(RIDDLE)}`)), { now: NOON });
  const [address, frame] = [page.url(), page.frameLocator("iframe")];
  await part(frame, "start").click();
  await eventually(() => hostCopy(page).then(Boolean), true);
  for (const [day, face] of ["+10:00", "+1:20:00"].entries()) {
    for (const minutes of [35, 70]) {
      const before = await hostCopy(page);
      await page.clock.setFixedTime(NOON + (day * 1440 + minutes) * MINUTE);
      await eventually(async () => (await hostCopy(page)) !== before, true);
    }
    await says(part(frame, "clock"), face);
    await page.goto(parentSite.host(""));
    await page.clock.setFixedTime(NOON + (day + 1) * 1440 * MINUTE);
    await page.goto(address);
    await says(part(frame, "clock"), face);
  }
});

test("with the recipe, the tick of a tab that is behind undoes neither a hint nor a new team", async () => {
  const init = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  const html = (await recipe(`room=${await sealRoom(RIDDLE)}`)) + LISTENER;
  const behind = await open(parentSite.host(html), { now: NOON, init });
  await part(behind.frameLocator("iframe"), "start").click();
  await eventually(() => hostCopy(behind).then(Boolean), true);
  const tab = await anotherTab(behind);
  const ticks = async () => (await heard(behind)).filter((type) => type === "room-tick").length;
  const changes = () => tab.evaluate(() => heard.filter(({ open, restored }) => open && !restored).length);
  const actions = [button(tab.frameLocator("iframe"), "Hint (1)"), button(tab, "New team")];
  for (const [index, action] of actions.entries()) {
    await action.click();
    await eventually(changes, index + 1);
    const before = await ticks();
    await behind.clock.setFixedTime(NOON + (index + 1) * MINUTE);
    await eventually(async () => (await ticks()) > before, true);
    const stale = await behind.evaluate(() => heard.at(-1).progress);
    assert.notEqual(await hostCopy(behind), stale);
  }
});

test("a new team never gets the last one's finish from a mended room's frame", async () => {
  const share = async (title) => {
    const html = withoutSandbox(await recipe(`room=${await sealRoom({ ...RIDDLE, title })}&mendable`));
    return parentSite.host(html.replace("storage-key=&", "") + LISTENER);
  };
  const page = await open(await share("First"));
  const frame = page.frameLocator("iframe");
  await part(frame, "start").click();
  await typeAnswer(frame, "owl");
  await eventually(async () => (await heard(page)).at(-1), "room-finished");
  await page.evaluate(() => localStorage.clear());
  await page.goto(await share("Mended"));
  await part(frame, "start").click();
  await eventually(() => page.evaluate(() => heard.findLast(({ open }) => open)?.open), []);
  assert.equal((await heard(page)).includes("room-finished"), false);
});

test("a frame that its host has restored only once goes on keeping its own game", async () => {
  const page = await open(
    parentSite.host(`${LISTENER}<iframe id="frame" height="600" src="${await link()}"></iframe>`),
  );
  await page.clock.install();
  const frame = page.frameLocator("#frame");
  await cell(frame, 0, 0).click();
  await send(page, "restore", { progress: null });
  await says(part(frame, "count"), "Presses 0");
  await cell(frame, 0, 1).click();
  await eventually(() => page.evaluate(() => heard.at(-1).count), 1);
  await page.reload();
  await cell(frame, 0, 0).waitFor();
  await page.clock.runFor(2000);
  await says(part(frame, "count"), "Presses 1");
});

test("the link onward works in any sandbox: in a new tab where one may open, else in the frame", async () => {
  const next = site.host("<h1>Second room</h1>");
  for (const [sandbox, opensTab] of [
    ["", true],
    ['sandbox="allow-scripts allow-same-origin allow-popups"', true],
    [example("docs/embedding.md", "sandbox").match(/sandbox="[^"]*"/)[0], true],
    ['sandbox="allow-scripts allow-same-origin"', false],
    ['sandbox="allow-scripts"', false],
  ]) {
    const page = await framed(parentSite, await link({ next }), `height="600" ${sandbox}`);
    const frame = page.frameLocator("#frame");
    await clickDiagonal(frame);
    const tab = opensTab && page.context().waitForEvent("page");
    await frame.getByRole("link").click();
    await (opensTab ? await tab : frame).getByText("Second room").waitFor();
    if (opensTab)
      assert.deepEqual([await (await tab).evaluate(() => opener), await part(frame, "clue").count()], [null, 1]);
  }
});

test("a room stays behind its link onward, which shows its address where no tab may open", async () => {
  const next = site.host("<h1>Second room</h1>");
  const room = site.url(`embed.html#room=${await sealRoom({ locks: [puzzleLock("chest", { next })] })}`);
  for (const popups of ["allow-popups", ""]) {
    const page = await framed(parentSite, room, `width="900" height="700" sandbox="allow-scripts ${popups}"`);
    const frame = page.frameLocator("#frame");
    await part(frame, "start").click();
    await clickDiagonal(frame);
    for (const link of [part(frame, "next"), part(frame, "notebook").getByRole("link")]) {
      const tab = popups && page.context().waitForEvent("page");
      await link.click();
      if (tab) await (await tab).getByText("Second room").waitFor();
      await says(link, tab ? "Go on →" : next);
    }
  }
});

test("in a dark page, no white shows round the lock", async () => {
  const html = `<style>:root { color-scheme: dark } * { margin: 0; border: 0 }</style><iframe width="900" height="900" src="${await link({ theme: "contrast" })}"></iframe><p style="height: 20px; background: #fff">`;
  const page = await open(otherSite(parentSite.host(html)), { viewport: { width: 1000, height: 1000 } });
  await cell(page.frameLocator("iframe"), 0, 0).waitFor();
  const patch = (x, y) => page.screenshot({ clip: { x, y, width: 4, height: 4 } });
  const white = await patch(10, (await page.locator("p").boundingBox()).y + 8);
  for (const [x, y] of [
    [10, 400],
    [886, 400],
    [450, 6],
    [450, 890],
  ])
    assert.ok(!white.equals(await patch(x, y)), `${[x, y]}`);
});

test("as a link it keeps progress, and a cut-off link says so", async () => {
  const page = await open(await link());
  await cell(page, 0, 0).click();
  await page.reload();
  await says(part(page, "count"), "Presses 1");
  await page.goto(await link({ title: "<Second> box" }));
  await says(part(page, "count"), "Presses 0");
  assert.equal(await page.title(), "<Second> box");

  const broken = await framed(parentSite, (await link()).slice(0, -9));
  await says(part(broken.frameLocator("#frame"), "error"), /cut off/);
  await eventually(() => heard(broken), ["error"]);
});
