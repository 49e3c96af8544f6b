// The designer's course package, with scorm-again as the host, and mocks of some real ones.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { moodle, openEdx } from "../unit/course-hosts.js";
import { sharedFile } from "./designing.js";
import { CRYPT, escapeCrypt, haveStates, MARKUP, puzzleLock, sealRoom, spot } from "./rooms.js";
import {
  button,
  cell,
  DIAGONAL,
  eventually,
  loadDesign,
  otherSite,
  part,
  read,
  says,
  serve,
  withBrowser,
  withWholeBrowser,
} from "./support.js";

const open = withBrowser();
const openWhole = withWholeBrowser();
const site = await serve();
const ARRIVAL = Date.UTC(2030, 0, 1);

async function openDesigner() {
  const page = await open(site.url("designer.html"));
  await says(page.locator("#verdict"), /Proven/);
  return page;
}

/** Makes the package in the designer, and serves what it unzips to. */
async function publish(design, designer) {
  const page = designer ?? (await openDesigner());
  await loadDesign(page, design);
  const zip = await sharedFile(page, "course");
  const folder = dirname(zip);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) writeFileSync(`${folder}/${name}`, bytes);
  copyFileSync("node_modules/scorm-again/dist/scorm12.js", `${folder}/host.js`);
  const text = readFileSync(`${folder}/imsmanifest.xml`, "utf8");
  assert.doesNotMatch(text, /&#/, "Moodle would show a numeric entity as it is");
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const [title, version] = ["item title", "schemaversion"].map((name) => xml.querySelector(name).textContent);
    return { title, version, href: xml.querySelector("resource").getAttribute("href") };
  }, text);
  return { ...(await serve(folder)), manifest, item: text.match(/<item identifier="([a-z][\w.-]*)"/)[1] };
}

/** One session of a learner, who comes with what the host has kept. Every value that the host refuses is recorded. */
async function attend(course, kept = {}) {
  const page = await open(
    course.host(`<script src="host.js"></script>
      <script>
        window.API = new Scorm12API({ logLevel: 5 });
        API.loadFromJSON(${JSON.stringify({ cmi: kept })});
        window.refused = [];
        const set = API.LMSSetValue.bind(API);
        API.LMSSetValue = (...args) => set(...args) === "true" || refused.push(args);
      </script>
      <iframe width="1100" height="850" src="${course.manifest.href}"></iframe>`),
    { now: ARRIVAL },
  );
  async function leave() {
    await page.frames()[1].goto("about:blank");
    await eventually(() => page.evaluate(() => [API.isTerminated(), refused]), [true, []]);
    const { suspend_data, core } = await page.evaluate(() => API.renderCMIToJSONObject().cmi);
    return { suspend_data, core };
  }
  return { page, frame: page.frameLocator("iframe"), leave };
}

const resultOf = ({ core }) => [core.lesson_status, core.score.raw, core.exit];
const keptOf = ({ suspend_data, core: { lesson_status, score } }) => ({ suspend_data, core: { lesson_status, score } });

/** Presses cells of the lock that is being looked at, faster than a mouse could. */
async function press(frame, cells) {
  await frame.getByRole("grid").waitFor();
  await frame.locator("lights-out").evaluate((lock, cells) => cells.map((cell) => lock.press(...cell)), cells);
}

test("a 30-lock room reports its score and time, fits suspend_data with every lock half played, and resumes", async () => {
  const locks = Array.from({ length: 30 }, (_, index) => ({ ...puzzleLock(`lock ${index}`), needs: [] }));
  const course = await publish({ title: MARKUP, locks });
  assert.deepEqual(course.manifest, { title: MARKUP, version: "1.2", href: "index.html" });
  const diagonal = [0, 1, 2].map((index) => [index, index]);
  const lookAt = (frame, index) => spot(frame, index).dispatchEvent("click");

  const first = await attend(course);
  await part(first.frame, "start").click();
  for (const index of [0, 1, 2, 3]) {
    await lookAt(first.frame, index);
    await press(first.frame, index < 3 ? diagonal : [...Array(120).fill([0, 1]), diagonal[0]]);
  }
  // The other locks are given that same long game, as each press saves the whole room.
  const lock = first.frame.locator("lights-out");
  const progress = await read(lock, "progress");
  for (let index = 4; index < 30; index++) {
    await lookAt(first.frame, index);
    await says(part(first.frame, "count"), "Presses 0");
    await lock.evaluate((lock, progress) => Object.assign(lock, { progress }), progress);
  }
  await first.page.clock.setFixedTime(ARRIVAL + 65_000);
  const halfway = await first.leave();
  assert.deepEqual(resultOf(halfway), ["incomplete", "10", "suspend"]);
  assert.ok(halfway.suspend_data.length <= 4096);
  assert.equal(halfway.core.session_time, "00:01:05");

  const second = await attend(course, keptOf(halfway));
  await haveStates(second.frame, `${"open ".repeat(3)}${"ready ".repeat(27)}`.trim());
  for (let index = 3; index < 30; index++) {
    await lookAt(second.frame, index);
    await press(second.frame, diagonal.slice(1));
  }
  await button(second.frame, "See the ending →").click();
  await says(part(second.frame, "ending"), new RegExp(`Presses ${3 * 3 + 27 * 123} `));
  assert.deepEqual(resultOf(await second.leave()), ["completed", "100", ""]);
});

test("a single lock resumes, and playing again never takes its result away", async () => {
  const course = await publish({ puzzle: DIAGONAL, clue: "Done" });
  const first = await attend(course);
  await cell(first.frame, 0, 0).click();
  assert.equal(await first.page.evaluate(() => localStorage.length), 0);
  const halfway = await first.leave();
  assert.deepEqual(resultOf(halfway), ["incomplete", "", "suspend"]);

  const second = await attend(course, keptOf(halfway));
  await says(part(second.frame, "count"), "Presses 1");
  for (const index of [1, 2]) await cell(second.frame, index, index).click();
  await says(part(second.frame, "clue"), "Done");
  await second.frame.locator("lights-out").evaluate((lock) => lock.newGame());
  assert.deepEqual(resultOf(await second.leave()), ["completed", "100", ""]);
});

test("the item's identifier outlasts a mending, and is another for another room or puzzle", async () => {
  const designer = await openDesigner();
  const lock = { puzzle: DIAGONAL, clue: "Done" };
  const room = (title, id) => ({ title, locks: [puzzleLock("a"), puzzleLock(id)] });
  const items = [];
  for (const design of [
    room("Crpyt", "b"),
    room("Crypt", "b"),
    room("Crypt", "c"),
    lock,
    { ...lock, title: "Box", clue: "Mended" },
    { ...lock, puzzle: { board: ["111"] } },
  ])
    items.push((await publish(design, designer)).item);
  assert.deepEqual(
    items.map((item) => items.indexOf(item)),
    [0, 0, 2, 3, 3, 5],
  );
});

/** What the package's page is, without the wait for the designer. */
const coursePage = site.host(readFileSync("dist/embed.html", "utf8").replace("<body>", "<body data-course>"));
const forcible = (id) => sealRoom({ locks: [id, "last"].map((id) => puzzleLock(id, { allowOpen: true })) });

/** A host's page with a room in its frame. `api` is the script that makes the API, from the learner's `record`. */
async function attendMock(api, code, record = {}) {
  const page = await open(
    site.host(`<script>record = ${JSON.stringify(record)}; API = ${api}</script>
      <iframe width="900" height="700" src="${coursePage}#room=${code}"></iframe>`),
    { now: ARRIVAL },
  );
  const frame = page.frameLocator("iframe");
  await frame.locator("[part=spot]").first().waitFor({ state: "attached" });
  const force = (id) => frame.locator("#room").evaluate((room, id) => room.open(id), id);
  const leave = () => page.frames()[1].goto("about:blank");
  return {
    page,
    frame,
    force,
    leave,
    notice: frame.locator("#course-notice"),
    kept: () => page.evaluate(() => record),
  };
}

test("in Moodle the time and the game outlast a reload of the frame, and a failed save is told", async () => {
  const { page, frame, force, leave, notice, kept } = await attendMock(`(${moodle})(record)`, await forcible("first"));
  await force("first");
  await page.clock.setFixedTime(ARRIVAL + 14_000);
  await Promise.all([page.waitForEvent("framenavigated"), page.evaluate(() => frames[0].location.reload())]);
  await haveStates(frame, "open ready");
  await page.clock.setFixedTime(ARRIVAL + 16_000);
  assert.equal(await notice.isVisible(), false);
  await page.evaluate(() => Object.assign(record, { isDown: true }));
  await force("last");
  await notice.getByText("could not save").waitFor();
  await page.evaluate(() => Object.assign(record, { isDown: false }));
  await leave();
  await eventually(() => kept().then(({ seconds, grade }) => [seconds, grade]), [16, "100"]);
});

test("in Open edX a result outlasts a replay, but does not pass to another room", async () => {
  const code = await forcible("first");
  let record;
  for (const [room, play, expected] of [
    [code, (room) => [room.open("first"), room.open("last"), room.newGame()], ["completed", "100"]],
    [code, (room) => room.open("first"), ["completed", "100"]],
    [await forcible("other"), (room) => room.open("other"), ["incomplete", "50"]],
  ]) {
    const { frame, leave, kept } = await attendMock(`(${openEdx})(record)`, room, record);
    await frame.locator("#room").evaluate(play);
    await leave();
    record = await kept();
    assert.deepEqual([record.values["cmi.core.lesson_status"], record.values["cmi.core.score.raw"]], expected);
  }
});

test("when the host refuses the session, the browser keeps nothing either, and the learner is told", async () => {
  const api = `{ ...(${moodle})(record), LMSInitialize: () => "false" }`;
  const { page, frame, force, notice } = await attendMock(api, await forcible("first"));
  await force("first");
  await haveStates(frame, "open ready");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await notice.getByText("nothing is kept").waitFor();
});

test("with no host, in another site's frame that may not scroll, as on itch.io, all of it can be played", async () => {
  const course = await publish(CRYPT);
  const portal = await openWhole(
    site.host(`<iframe width="640" height="360" scrolling="no" src="${otherSite(course.url("index.html"))}">`),
  );
  const frame = portal.frameLocator("iframe");
  await escapeCrypt(frame);
  // A test's click scrolls what a player cannot, so the wheel is tried by itself.
  const bottom = () => button(frame, "New team…").evaluate((button) => button.getBoundingClientRect().bottom);
  assert.ok((await bottom()) > 360);
  await portal.mouse.move(320, 180);
  await eventually(() => portal.mouse.wheel(0, 300).then(async () => (await bottom()) <= 360), true);
});
