// From a room's hints and clues to the result that a team hands in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { heard, listen, puzzleLock, ROOM_SCRIPT, sealRoom, spot, typeAnswer } from "./rooms.js";
import {
  anotherTab,
  assertAccessible,
  button,
  clickDiagonal,
  eventually,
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
const [NOON, MINUTE] = [Date.UTC(2030, 0, 1, 12), 60_000];
const bird = { id: "bird", question: "Which bird?", answers: ["owl"], hints: ["It hunts at night.", "It hoots."] };
const riddle = await sealRoom({ title: "Riddle", minutes: 60, locks: [bird] });

async function start(code, options) {
  const host = `${ROOM_SCRIPT}<lights-out-room id="room" room="${code}" storage-key="room"></lights-out-room>`;
  const page = await open(site.host(host), { init: listen, ...options });
  await part(page, "start").click();
  return page;
}

test("a question's hints come one at a time, stay after a reload, and are on the card that is copied", async () => {
  const page = await start(riddle, { now: NOON, permissions: ["clipboard-read", "clipboard-write"] });
  const hints = () => page.locator(".hints li").allTextContents();
  await part(page, "answer").fill("bat");
  await button(page, "Hint (2)").click();
  assert.deepEqual([await hints(), await part(page, "answer").inputValue()], [bird.hints.slice(0, 1), "bat"]);
  await page.reload();
  await button(page, "Hint (1)").click();
  assert.deepEqual([await hints(), await button(page, "Hint (0)").isDisabled()], [bird.hints, true]);

  // Safari's Enter that confirms a word from an input method.
  await part(page, "answer").fill("猫头鹰");
  await part(page, "answer").dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  for (const answer of ["bat", "owl"]) await typeAnswer(page, answer);
  await button(page, "Copy the result").click();
  await page.getByText("Copied.").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Riddle\n.*Hints: 2\nWrong answers: 1\n/s);
});

test("a frame that can neither print nor copy shows the result as selected text", async () => {
  for (const sandbox of ["allow-scripts", "allow-scripts allow-same-origin"]) {
    const address = `${otherSite(site.url("embed.html"))}#room=${riddle}`;
    const page = await openWhole(
      site.host(`<iframe width="500" height="800" sandbox="${sandbox}" src="${address}"></iframe>`),
      { init: "document.execCommand = () => false" },
    );
    const frame = page.frameLocator("iframe");
    await part(frame, "start").click();
    await typeAnswer(frame, "owl");
    // The second sandbox cannot be known until it is tried.
    await button(frame, sandbox === "allow-scripts" ? "Copy the result" : "Print the card").click();
    const text = frame.getByRole("textbox", { name: "Copy the text below." });
    const selected = await text.evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd),
    );
    assert.match(selected, /^Every lock is open\n.*not counted\.$/s);
    assert.equal(await button(frame, "Print the card").count(), 0);
  }
});

test("an open lock shows its sealed words, its link opens a tab, and the ending waits to be chosen", async () => {
  const next = site.host("The cellar");
  const words = { unlocked: "The word is EMBER", next: "Down the stairs" };
  const locks = [puzzleLock("chest", { next, words })];
  const page = await start(await sealRoom({ ending: "Daylight", words: { unlocked: "Open" }, locks }));
  const [address, closeUp] = [page.url(), page.locator(".close-up")];
  await clickDiagonal(page);
  await button(page, "See the ending →").waitFor();
  assert.equal(await page.getByText("Daylight").count(), 0);
  await says(part(page, "notebook"), /EMBER.*Down the stairs/);
  // First on the board itself, and then on the note that stands for it.
  for (const _ of ["board", "note"]) {
    await closeUp.getByText(words.unlocked).first().waitFor();
    const [tab] = await Promise.all([page.context().waitForEvent("page"), closeUp.getByText(words.next).click()]);
    await tab.getByText("The cellar").waitFor();
    await tab.close();
    assert.equal(page.url(), address);
    await button(page, "See the ending →").click();
    await says(part(page, "ending"), /Daylight/);
    await spot(page, 0).click();
  }
});

test("a reward can be copied from its lock and the notebook, and is on the card but not in its text", async () => {
  const code = await sealRoom({ locks: [puzzleLock("chest", { reward: "RAVEN-20" })] });
  const page = await start(code, { permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" });
  const copied = async (scope, name) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button(scope, name).click();
    await scope.getByText("Copied.").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  assert.equal(await page.getByText("RAVEN").count(), 0);
  await clickDiagonal(page);
  for (const scope of [page.locator(".close-up"), part(page, "notebook")])
    assert.equal(await copied(scope, "Copy"), "RAVEN-20");
  await button(page, "See the ending →").click();
  await says(page.locator(".finish"), /RAVEN-20/);
  assert.match(await copied(part(page, "ending"), "Copy the result"), /^Every lock is open(?!.*RAVEN)/s);
});

test("time on screen is kept, though no move is made, and the host hears of no change", async () => {
  const page = await start(riddle, { now: NOON });
  const progress = () => read(page.locator("#room"), "progress");
  for (const [hours, face] of [
    [3, "+2:00:00"],
    [6, "+5:00:00"],
  ]) {
    const before = await progress();
    await page.clock.setFixedTime(NOON + hours * 60 * MINUTE);
    await says(part(page, "clock"), face);
    await eventually(async () => (await progress()) !== before, true);
  }
  assert.equal((await heard(page, "change")).length, 1);

  // Ten seconds more, and then a night away.
  await page.clock.setFixedTime(NOON + 360 * MINUTE + 10_000);
  await says(part(page, "clock"), "+5:00:10");
  const address = page.url();
  await page.goto(site.host(""));
  await page.clock.setFixedTime(NOON + 1440 * MINUTE);
  await page.goto(address);
  await says(part(page, "clock"), "+5:00:10");
  await typeAnswer(page, "owl");
  await says(part(page, "ending"), /Time 6:00:10/);
});

test("a wrong answer counts once, however often it is tried unchanged", async () => {
  const page = await start(riddle);
  for (const answer of ["bat", "cat"]) {
    await part(page, "answer").fill(answer);
    for (const _ of ["first", "second"]) await button(page, "Try it").click();
  }
  await typeAnswer(page, "owl");
  await says(part(page, "ending"), /Wrong answers 2/);
});

test("a page that comes back from the history saves no tick over a finish or a new team", async () => {
  for (const isFinish of [true, false]) {
    // As in the back-forward cache, it hears nothing of the other tab.
    const init = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const page = await start(riddle, { init });
    const tab = await anotherTab(page);
    await part(tab, "answer").waitFor();
    await (isFinish ? typeAnswer(tab, "owl") : tab.evaluate(() => room.newGame()));
    const newer = await tab.evaluate(() => room.progress);
    await eventually(() => page.evaluate(() => localStorage.room), newer);
    const after = await page.evaluate(() => {
      document.dispatchEvent(new Event("visibilitychange"));
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
      return [room.progress, localStorage.room];
    });
    assert.deepEqual(after, [newer, newer]);
  }
});

test("with storage blocked, the room says before Start that nothing is kept", async () => {
  const init = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  const page = await open(site.url(`embed.html#room=${riddle}`), { init });
  await says(page.locator(".unsaved:visible"), /progress/);
  await part(page, "start").click();
  await button(page, "Hint (2)").click();
  await says(page.locator(".unsaved:visible"), /progress/);
  await assertAccessible(page, "a question with a hint");
});
