// The levels and the daily puzzle, played as people play them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LEVELS } from "../../www/site/play/content/chapters.js";
import {
  anotherTab,
  assertAccessible,
  button,
  cell,
  chooseLanguage,
  clickAll,
  eventually,
  part,
  pressesOf,
  read,
  says,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };
const game = (page) => page.locator("#game");
const link = (page, name) => page.getByRole("link", { name });
const score = (page) => part(page, "clue").locator(".message");
const details = (page) => page.locator("#details");
const CORNERS = [
  [0, 0],
  [4, 4],
];

async function winAtPar(page) {
  await part(page, "minimum").waitFor();
  const presses = pressesOf(await solve(await read(game(page), "puzzle")));
  await game(page).evaluate((game, presses) => presses.map((at) => game.press(...at)), presses);
}

const endOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom + scrollY);

test("every level is won from the first visit on, with its par and Next on a phone's screen", async () => {
  const page = await open(site.url("index.html"), PHONE);
  for (const { id, par, number, chapter } of LEVELS) {
    await eventually(() => page.evaluate(() => location.hash), `#level=${id}`);
    await says(part(page, "minimum"), `Minimum ${par}`);
    assert.ok((await endOf(page.locator("#modes"))) <= 640, id);
    await winAtPar(page);
    await says(score(page), /^Perfect!/);
    assert.ok((await endOf(page.locator("#next"))) <= 640, id);
    const title = id === "gears-7" ? "Every star!" : number === chapter.levels.length && "A perfect chapter!";
    assert.deepEqual(await page.locator("#result .trophy > b").allTextContents(), title ? [title] : [], id);
    await page.click("#next");
  }
  await says(page.locator("#all-stars"), "180 / 180");
  await says(page.locator("#finale b"), "Every star!");
});

/** For `init`: these levels are cleared, with two stars each. */
function having(levels) {
  const best = Object.fromEntries(levels.map(({ id, par }) => [id, { count: par + 2, stars: 2 }]));
  return `localStorage["lights-out:records"] ??= '${JSON.stringify({ version: 1, levels: best })}'`;
}

test("a chapter and the game end with their last missing level, and a reload does not end them again", async () => {
  const init = having(LEVELS.filter(({ id }) => !["classic-2", "wrap-3"].includes(id)));
  const page = await open(site.url("index.html#level=wrap-3"), { ...PHONE, init });
  await winAtPar(page);
  await says(page.locator("#milestone"), /^Chapter complete!.*7 of 8 chapters 15 \/ 21$/);
  await assertAccessible(page, "a chapter's end");
  await button(page, "Next: First lights →").click();
  await says(page.locator("#round"), "First lights · 2 of 8");
  await winAtPar(page);
  await says(page.locator("#milestone"), /^Lights out!.*every level\. 122 \/ 180$/);
  await page.reload();
  await says(score(page), /^Perfect!/);
  assert.equal(await page.locator(".trophy:visible").count(), 0);
  await link(page, "Levels").click();
  await says(page.locator("#finale b"), "Lights out!");
  await link(page, "Continue").click();
  await says(page.locator("#round"), "First lights · 3 of 8");
});

test("Try again and Next bring back a board that was scrolled away", async () => {
  const page = await open(site.url("index.html#level=classic-2"), PHONE);
  for (const choice of ["#again", "#next"]) {
    await winAtPar(page);
    await page.evaluate(() => scrollTo(0, 300));
    await page.click(choice);
    await eventually(() => page.evaluate(() => scrollY), 0);
  }
});

test("the small print about stars comes on screen when it applies, and the board stays where it is", async () => {
  const page = await open(site.url("index.html#level=classic-2"), PHONE);
  const stakes = page.locator("#stakes");
  await cell(page, 1, 1).click();
  const place = await page.getByRole("grid").boundingBox();
  await says(stakes, "");
  await cell(page, 3, 3).click();
  await says(stakes, /^Three stars need the minimum/);
  await button(page, "Restart").click();
  await says(stakes, "");
  await button(page, "Help").click();
  await says(stakes, /^Help leaves one star/);
  await button(page, "Hint").click();
  await says(stakes, /this try earns one star/);
  assert.ok((await endOf(stakes)) <= 640);
  assert.deepEqual(await page.getByRole("grid").boundingBox(), place);
  await clickAll(page, CORNERS);
  await says(page.locator("#advice"), "Clear it without help for more stars.");
  await says(stakes, "");
});

test("the minimum stands still, and nothing says or speaks how far it is until asked", async () => {
  const page = await open(site.url("index.html#level=classic-2"));
  await cell(page, 2, 2).click();
  await says(page.locator("#game [role=status]"), "Row 3, column 3 pressed: 5 changed, 11 lit. Presses 1 Minimum 2");
  assert.equal(await part(page, "distance").count(), 0);
  await button(page, "How far?").click();
  await says(part(page, "distance"), "To go 3");
  await says(page.locator("#game [role=status]"), "To go 3");
});

test("each kind of help costs the stars, also after a restart and a reload, and a new try wins them", async () => {
  for (const help of ["How far?", "Hint", "Show answer"]) {
    const page = await open(site.url("index.html#level=classic-2"), PHONE);
    await button(page, "Help").click();
    await button(page, help).click();
    await cell(page, 1, 1).click();
    await button(page, "Restart").click();
    await page.reload();
    await clickAll(page, CORNERS);
    await says(score(page), "Cleared, with help Presses: 2. Minimum: 2.");
    await button(page, "Try again").click();
    await clickAll(page, [[1, 1], [1, 1], ...CORNERS]);
    await says(score(page), "Cleared on your own! Presses: 4. Minimum: 2.");
    await says(details(page), "A new best!");
    await link(page, "Level 2, 2 of 3 stars, best 4, minimum 2").waitFor();
  }
});

test("keys alone play on from level to level", async () => {
  const page = await open(site.url("index.html"), PHONE);
  await cell(page, 2, 2).press("Enter");
  await says(page.locator("button:focus"), "Next level →");
  await page.keyboard.press("Enter");
  await says(page.locator("#round"), "First lights · 2 of 8");
  for (const key of ["Control+Home", "Enter", "Control+End", "Enter"]) await page.keyboard.press(key);
  await says(score(page), /^Perfect!/);
});

test("any chapter can be started; Back, the bare address and a second tab lose nothing", async () => {
  const page = await open(site.url("index.html#mode=levels"), PHONE);
  const map = await anotherTab(page);
  await page.locator(".chapter", { hasText: "Gears" }).getByRole("link", { name: "Level 1" }).click();
  await cell(page, 0, 1).click();
  await says(map.locator("#all-stars"), "3 / 180");
  await page.click("#next");
  await cell(page, 1, 1).click();
  await page.goBack();
  await says(page.locator("#round"), "Gears · 1 of 7");
  await says(part(page, "count"), "Presses 0");
  await page.goForward();
  await says(part(page, "count"), "Presses 1");
  const later = await anotherTab(page, site.url("index.html"));
  await says(later.locator("#round"), "Gears · 2 of 7");
  await cell(later, 1, 1).click();
  await says(score(page), /^Perfect!/);
  await link(later, "Free play").click();
  await says(part(later, "minimum"), "Minimum from here 5");
  await says(map.locator("#all-stars"), "6 / 180");
  await link(map, "Continue").click();
  await says(map.locator("#round"), "Gears · 3 of 7");
});

test("with no storage, or damaged records, stars are still won; a later release's records are left alone", async () => {
  const later = '{"version":2}';
  for (const init of [
    () => Object.defineProperty(window, "localStorage", { get: () => assert.fail() }),
    `localStorage["lights-out:records"] = "{"`,
    `localStorage["lights-out:records"] = '{"version":1,"levels":{"classic-1":null},"days":7}'`,
    `localStorage["lights-out:records"] = '${later}'`,
  ]) {
    const page = await open(site.url("index.html#level=unknown"), { init });
    await cell(page, 2, 2).click();
    await link(page, "Level 1, 3 of 3 stars").waitFor();
    if (`${init}`.includes(later)) assert.equal(await page.evaluate(() => localStorage["lights-out:records"]), later);
  }
});

/** A page whose clock stands at this moment. */
const openOn = (now, hash, options) =>
  open(site.url(`index.html${hash}`), { now, timezoneId: "Europe/Berlin", ...PHONE, ...options });

async function comeBack(page, moment, hash = "") {
  await page.goto(site.host(""));
  await page.clock.setFixedTime(moment);
  await page.goto(site.url(`index.html${hash}`));
}

test("the daily puzzle is one board on one date, around the world", async () => {
  const boards = [];
  for (const [timezoneId, moment] of [
    ["Pacific/Auckland", "2027-01-04T00:05+13:00"],
    ["America/Los_Angeles", "2027-01-04T23:55-08:00"],
  ]) {
    const page = await openOn(moment, "#daily", { timezoneId });
    await says(page.locator("#round"), "Daily puzzle · January 4");
    boards.push(await read(game(page), "lights"));
  }
  assert.deepEqual(boards[0], boards[1]);
});

test("a reload after midnight keeps the game in hand, and both Back and today's page lead to yesterday's", async () => {
  const page = await openOn("2027-01-05T23:59+01:00", "#daily");
  await button(page, "Help").click();
  await button(page, "Hint").click();
  await page.getByRole("gridcell", { name: /press this/ }).click();
  await page.clock.setFixedTime("2027-01-06T00:05+01:00");
  await page.reload();
  await says(page.locator("#round"), /January 5/);
  await page.click("#today");
  await says(page.locator("#round"), /January 6/);
  await page.goBack();
  await says(page.locator("#round"), /January 5/);
  await page.goForward();
  await page.click("#yesterday");
  await says(page.locator("#round"), /January 5/);
  await says(part(page, "count"), /1/);
});

test("an old day's win adds nothing to the records, and does not speak of a streak", async () => {
  const page = await openOn("2027-01-12T09:00+01:00", "#daily=2027-01-06");
  await winAtPar(page);
  await says(score(page), /^Perfect!/);
  assert.equal(await details(page).textContent(), "");
  assert.equal(await page.evaluate(() => localStorage["lights-out:records"]), undefined);
});

test("a streak grows day by day, also past midnight, and the copied result holds no press", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openOn("2027-01-04T12:00+01:00", "#daily", { permissions });
  await winAtPar(page);
  await comeBack(page, "2027-01-05T23:59+01:00");
  await says(page.locator("#round"), /January 5/);
  await button(page, "Help").click();
  await button(page, "Hint").click();
  await page.getByRole("gridcell", { name: /press this/ }).click();
  await comeBack(page, "2027-01-06T00:05+01:00");
  await says(page.locator("#round"), /January 5/);
  await says(page.locator("#streak"), "Streak: 1 day");
  await button(page, "Restart").click();
  await winAtPar(page);
  await says(score(page), "Cleared, with help Presses: 5. Minimum: 5.");
  await says(details(page), "Streak: 2 days");
  await button(page, "Play today’s puzzle").click();
  await says(page.locator("#round"), /January 6/);
  await winAtPar(page);
  await button(page, "Copy result").click();
  await button(page, "Copied").waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    "Lights Out · 2027-01-06\n★★★ Perfect!\nPresses: 5. Minimum: 5.\nStreak: 3 days",
  );
  await comeBack(page, "2027-01-09T12:00+01:00", "#daily=2027-01-07");
  await winAtPar(page);
  await says(page.locator("#streak"), "Streak: 0 days");
  await says(page.locator("#longest"), "Longest: 3");
  await comeBack(page, "2027-01-09T12:00+01:00", "#daily=2027-02-01");
  await says(page.locator("#round"), /January 9/);
});

test("the daily puzzle says that help still counts, also when it was taken on another device", async () => {
  const page = await openOn("2027-01-04T12:00+01:00", "#daily");
  await game(page).evaluate((game) => game.hint());
  await winAtPar(page);
  await says(page.locator("#advice"), /help still counts if you try again/);
  await button(page, "Try again").click();
  await says(page.locator("#stakes"), /help still counts/);
  await page.evaluate(() => localStorage.removeItem("lights-out:daily"));
  await page.reload();
  await winAtPar(page);
  await says(score(page), /^Cleared, with help/);
});

test("a win that leaves a gap in the streak leads to yesterday's puzzle, which closes it", async () => {
  const init = `localStorage["lights-out:records"] ??= '{"version":1,"days":{"2027-01-04":{"count":4,"stars":3}}}'`;
  const page = await openOn("2027-01-06T12:00+01:00", "#daily", { init });
  await winAtPar(page);
  await button(page, "Play yesterday’s").click();
  await says(page.locator("#round"), /January 5/);
  await winAtPar(page);
  await says(page.locator("#streak"), "Streak: 3 days");
});

/** The texts among these that break in two, or reach past the page's margin. */
const untidy = (page, unbroken) =>
  page.evaluate((unbroken) => {
    const linesOf = (element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    };
    const broken = [...document.querySelectorAll(unbroken)].filter((element) => linesOf(element) > 1);
    const wide = [...document.querySelectorAll("main *")].filter(
      (element) => element.getBoundingClientRect().right > innerWidth - 11.5,
    );
    return [...broken, ...wide].map((element) => element.textContent);
  }, unbroken);

test("on narrow phones, in every language, a streak stays on one line and nothing overruns the margin", async () => {
  const page = await openOn("2027-01-04T12:00+01:00", "#daily", { init: having(LEVELS) });
  await winAtPar(page);
  for (const hash of ["daily", "mode=levels", "mode=records"]) {
    await page.goto(site.url(`index.html#${hash}`));
    for (const lang of ["en", "de", "es", "fr", "zh-Hans"]) {
      await page.selectOption("select.language", lang);
      for (const width of [300, 360]) {
        await page.setViewportSize({ width, height: 640 });
        assert.deepEqual(await untidy(page, "#streak, .fact:last-child"), [], `${hash} in ${lang} at ${width} px`);
      }
    }
  }
});

test("on narrow phones, in every language, the names of the buttons under the board stay apart", async () => {
  const page = await open(site.url("index.html"), PHONE);
  for (const hash of ["level=classic-2", "board=100/010/001"]) {
    await page.goto(site.url(`index.html#${hash}`));
    await says(part(page, "minimum"), /[23]$/);
    for (const lang of ["en", "de", "es", "fr", "zh-Hans"]) {
      await page.selectOption("select.language", lang);
      for (const width of [300, 360]) {
        await page.setViewportSize({ width, height: 640 });
        const touching = () =>
          part(page, "controls")
            .locator("span:visible")
            .evaluateAll((names) => {
              const boxes = names.map((name) => name.getBoundingClientRect());
              const touches = ({ top, left }, before) => before?.top === top && left - before.right < 3;
              return names.filter((_, at) => touches(boxes[at], boxes[at - 1])).map((name) => name.textContent);
            });
        await eventually(touching, []);
      }
    }
  }
});

test("on a phone on its side, the lesson, the whole board and then the way on are all on screen", async () => {
  const page = await open(site.url("index.html"), { ...PHONE, viewport: { width: 640, height: 360 }, locale: "de" });
  for (const id of ["chase-4", "classic-1", "levers-8", "dials-2"]) {
    await page.goto(site.url(`index.html#level=${id}`));
    await says(part(page, "minimum"), `Minimum ${LEVELS.find((level) => level.id === id).par}`);
    for (const name of ["rule", "canvas", "controls"])
      assert.ok((await endOf(part(page, name))) <= 360, `${id} ${name}`);
    assert.ok((await page.getByRole("gridcell").last().boundingBox()).height >= 32, id);
    await winAtPar(page);
    assert.ok((await endOf(page.locator("#next"))) <= 360, id);
  }
  await page.goto(site.url("index.html#board=100/010/001"));
  const [plate, last] = [await game(page).boundingBox(), await button(page, "Ton").boundingBox()];
  assert.ok(last.x + last.width <= plate.x + plate.width && last.y + last.height <= 360, "free play's last button");
});

test("the frozen records and games open whole", async () => {
  const { storage } = JSON.parse(readFileSync("tests/frozen/game-1.json", "utf8"));
  const init = `Object.assign(localStorage, ${JSON.stringify(storage)})`;
  const page = await openOn("2026-12-26T12:00+01:00", "", { init });
  await says(page.locator("#round"), "First lights · 3 of 8");
  await says(part(page, "count"), "Presses 1");
  await link(page, "Level 1, 3 of 3 stars, best 1").waitFor();
  await link(page, "Level 2, 2 of 3 stars, best 4").waitFor();
  await link(page, "Daily puzzle").click();
  await says(score(page), "Cleared, with help Presses: 8. Minimum: 8.");
  await says(details(page), "Streak: 2 days");
});

test("axe finds nothing on the map, a lesson or a result, and they follow the language", async () => {
  for (const hash of ["#mode=levels", "#level=chase-4", "#daily"]) {
    const page = await open(site.url(`index.html${hash}`), PHONE);
    await page.locator(".tile:visible, #week li").first().waitFor();
    await assertAccessible(page, hash);
    if (hash !== "#mode=levels") await winAtPar(page);
    await chooseLanguage(page, "Deutsch");
    await assertAccessible(page, `${hash}, won`);
    await chooseLanguage(page, "中文");
    assert.doesNotMatch(
      await page
        .locator("main")
        .ariaSnapshot()
        .then((text) => text.replace(/- \w+|Lights Out/g, "")),
      /[a-z]{2,} [a-z]{2,}/i,
    );
  }
});
