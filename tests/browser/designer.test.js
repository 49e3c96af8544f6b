import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertInSight, offer, published, sharedFile, sharedText } from "./designing.js";
import {
  button,
  chooseLanguage,
  clickAll,
  DIAGONAL,
  downloaded,
  draft,
  eventually,
  loadDesign,
  part,
  pressesOf,
  read,
  says,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const [site, teacher] = [await serve(), await serve()];
const TITLE = `</script><b>"Bo'x"</b> & 宝箱 🗝`;
const CLUE = `</script><!-- "one" 'two'\n\n  第二行 🎉 $& \\n`;

async function design(url = published(site)) {
  const page = await open(url, {
    permissions: ["clipboard-read", "clipboard-write"],
    init: "print = () => { window.printed = true }",
  });
  await says(page.locator("#verdict"), "Proven minimum: 5 presses.");
  return page;
}

async function copied(page, way) {
  const text = await sharedText(page, way);
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), text);
  return text;
}

const WAYS_OPEN = "#ways button:enabled, #share-sheet:enabled";

test("a designed lock goes out every way, and each opens to the same clue in a fresh browser", async () => {
  const page = await design();
  await button(page, "Dials").click();
  await page.fill("#difficulty", "3");
  await page.keyboard.press("Enter");
  await says(page.locator("#verdict"), "Proven minimum: 3 presses.");
  await page.fill("#title", TITLE);
  await page.fill("#clue", CLUE);
  await page.fill("#hints", "2");
  await button(page, "Neon").click();
  await page.fill("#reward", "OWL-42");
  const answer = await solve((await draft(page)).puzzle);

  const file = await sharedFile(page);
  assert.doesNotMatch(readFileSync(file, "utf8"), /第二行|OWL-42/);
  const offline = await open(`file://${file}`, { offline: true });
  assert.equal(await offline.title(), TITLE);
  const framing = await open(teacher.host(await copied(page, "iframe")));
  assert.equal(await framing.getAttribute("iframe", "title"), TITLE);
  const scripted = await open(teacher.host(await copied(page, "script")));
  for (const scope of [offline, framing.frameLocator("iframe"), scripted, await open(await copied(page, "link"))]) {
    await says(scope.locator(".title"), TITLE);
    await button(scope, "Hint (2)").waitFor();
    await clickAll(scope, pressesOf(answer));
    await says(part(scope, "clue").locator("p").first(), CLUE);
    await says(part(scope, "reward"), "OWL-42");
  }

  await page.click("#share-sheet");
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("main"), await page.textContent("#sheet h2")], [false, TITLE]);
  assert.deepEqual(await page.locator("#sheet dd:visible").allTextContents(), ["3", CLUE, "OWL-42", "2"]);
  const marks = await page.locator("#sheet table").last().locator("tr + tr td").allTextContents();
  assert.equal(marks.map((mark) => mark.slice(1) || "0").join(""), answer.presses.join(""));
});

test("a faulty lock cannot be exported until it is mended", async () => {
  const page = await design();
  await loadDesign(page, { puzzle: DIAGONAL, pressLimit: 2 });
  await says(page.locator("#refusal"), /below the minimum/);
  assert.equal(await page.locator(WAYS_OPEN).count(), 0);
  await page.fill("#pressLimit", "3");
  await eventually(() => page.locator(WAYS_OPEN).count(), 7);
  await page.fill("#next", "javascript:alert(1)");
  await says(page.locator("#refusal"), /Link onward/);
  await page.fill("#next", "example.com/room2");
  await page.keyboard.press("Tab");
  await eventually(() => page.inputValue("#next"), "https://example.com/room2");
});

test("one click repairs an impossible board, never to the open one", async () => {
  const page = await design();
  await loadDesign(page, { puzzle: { board: Array(5).fill("00000") } });
  await page.getByText("draw your own").click();
  await clickAll(page.locator("#drawing"), [[0, 1]]);
  await page.click("#repair");
  await says(page.locator("#verdict"), /^Proven minimum: [1-9]/);
});

test("it warns of blind luck, and a press limit counts", async () => {
  const page = await design();
  await loadDesign(page, { puzzle: { board: ["101", "010", "101"] } });
  await says(page.locator("#luck"), /about 1\d% of the time/);
  await page.fill("#pressLimit", "9");
  await says(page.locator("#luck"), "");
});

test("the preview is playable, and shows the clue as it is typed", async () => {
  const page = await design();
  await page.click("#see-open");
  await page.fill("#clue", "Typed later");
  await says(part(page, "clue"), "Typed later");
  await button(page, "Lock again").click();
  await clickAll(page.locator("#preview"), [[0, 0]]);
  await says(part(page, "count"), "Presses 1");
});

test("what is exported is what is shown, however soon it is asked for", async () => {
  const page = await design();
  await offer(page, "file");
  await button(page, "Three states").click();
  await eventually(async () => (await draft(page)).puzzle.states, 3);
  for (const [difficulty, andThen] of [
    ["25", () => page.keyboard.press("Enter")],
    ["9", () => page.locator("#title").pressSequentially("Box")],
    // Nothing but the click ends the typing, and the note that follows must not move the button from under it.
    ["99", () => {}],
  ]) {
    const before = (await draft(page)).puzzle;
    await page.fill("#difficulty", difficulty);
    await andThen();
    const file = await open(`file://${await downloaded(page, "#share-file", "html", { delay: 200 })}`);
    await part(file, "count").waitFor();
    const puzzle = await read(file.locator("lights-out"), "puzzle");
    assert.notDeepEqual(puzzle, before);
    assert.deepEqual([(await draft(page)).puzzle, await read(page.locator("#preview"), "puzzle")], [puzzle, puzzle]);
    assert.equal(await page.inputValue("#difficulty"), `${(await solve(puzzle)).count}`);
  }
  await says(page.locator("#share-shortfall"), /needs 99 presses\. This one needs/);

  await loadDesign(page, { puzzle: { board: ["111"] } });
  await page.getByText("draw your own").click();
  await page.locator("#drawing").getByLabel("Rows", { exact: true }).fill("3");
  const file = await open(`file://${await downloaded(page, "#share-file", "html", { delay: 200 })}`);
  await eventually(() => read(file.locator("lights-out"), "lights"), ["111", "000", "000"]);
});

test("a board that cannot be repaired says so beside the button", async () => {
  const page = await design();
  await page.setViewportSize({ width: 360, height: 640 });
  await loadDesign(page, { puzzle: { board: ["1"], fixed: [[0, 0]] } });
  await page.click("#repair");
  await says(page.locator("#repair-note"), /No press changes/);
  await assertInSight(page.locator("#repair-note"));
});

test("the link onward shows where it will really go, and words are refused", async () => {
  const page = await design();
  await page.fill("#next", "example.com?room=2");
  await says(page.locator("#destination"), /^\s*It leads to https:/);
  assert.equal(await page.getAttribute("#try-link:visible", "href"), "https://example.com/?room=2");
  await page.fill("#next", "clue.docx");
  await says(page.locator("#destination"), /beside the lock/);
  assert.equal(await page.isVisible("#try-link"), false);
  await page.fill("#next", "Go to the library");
  await says(page.locator("#next + .fault"), /not a web address/);
  assert.equal(await page.locator(`${WAYS_OPEN}, #try-link:visible`).count(), 0);
  await page.fill("#next", "");
  await says(page.locator("#refusal"), "");
});

test("the printed sheet keeps every word and cell on the page, in tables that have their numbers", async () => {
  const page = await design();
  const board = Array.from({ length: 25 }, (_, row) => "1".repeat(row < 2 ? 2 - row : 0).padEnd(60, "0"));
  await loadDesign(page, {
    puzzle: { board },
    clue: "word ".repeat(200),
    next: `https://example.com/${"a".repeat(900)}`,
  });
  await page.click("#share-sheet");
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 680, height: 950 });
  const tables = await page.locator("#sheet table").evaluateAll((tables) =>
    tables.map((table) => ({
      cells: table.querySelectorAll("tr + tr td").length,
      fits: table.offsetHeight < innerHeight && getComputedStyle(table).breakInside === "avoid",
      lastNumbers: `${[table.querySelector("tr:last-child th"), table.querySelector("th[scope=col]:last-child")].map((number) => number.textContent)}`,
    })),
  );
  assert.deepEqual(
    [tables.reduce((sum, { cells }) => sum + cells, 0), tables.every(({ fits }) => fits), tables.at(-1).lastNumbers],
    [3 * 25 * 60, true, "25,60"],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 680);
});

test("everyday refusals are in Chinese for a Chinese reader, beside their field", async () => {
  const page = await design();
  await chooseLanguage(page, "中文");
  await page.fill("#pressLimit", "2");
  await says(page.locator("#pressLimit + .fault"), /^[^a-z]*至少需要 5 次。$/);
  await page.fill("#pressLimit", "");
  await page.fill("#reward", "1".repeat(201));
  await says(page.locator("#refusal"), /^[^a-z]*200[^a-z]*$/);
});
