import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  chooseLanguage,
  clickAll,
  DIAGONAL,
  downloaded,
  eventually,
  fileUrl,
  part,
  pressesOf,
  read,
  says,
  seal,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser(["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"]);
const [site, teacher] = [await serve(), await serve()];
const TITLE = `</script><b>"Bo'x"</b> & 宝箱 🗝`;
const CLUE = `</script><!-- "one" 'two'\n\n  第二行 🎉 $& \\n`;

async function design(url = site.url("designer.html")) {
  const page = await open(url, {
    permissions: ["clipboard-read", "clipboard-write"],
    init: "print = () => { window.printed = true }",
  });
  await says(page.locator("#verdict"), "Proven minimum: 5 presses.");
  return page;
}

const draft = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("lights-out:draft")));
const openFile = (page, text) =>
  page.setInputFiles("input[type=file]", { name: "my.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function load(page, lock) {
  await openFile(page, JSON.stringify({ version: 1, ...lock }));
  await eventually(() => draft(page), { version: 1, ...lock });
}

async function copied(page, id, pattern) {
  await page.click(id);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(clipboard, pattern);
  return clipboard();
}

test("a designed lock goes out every way, and each opens to the same clue in a fresh browser", async () => {
  const page = await design();
  await button(page, "Dials").click();
  await page.fill("#difficulty", "3");
  await page.keyboard.press("Enter");
  await says(page.locator("#verdict"), "Proven minimum: 3 presses.");
  await page.fill("#title", TITLE);
  await page.fill("#clue", CLUE);
  await page.fill("#hints", "2");
  await page.selectOption("#theme", "neon");
  const answer = await solve((await draft(page)).puzzle);

  const file = await downloaded(page, "#share-file");
  assert.doesNotMatch(readFileSync(file, "utf8"), /第二行/);
  const offline = await open(`file://${file}`, { offline: true });
  assert.equal(await offline.title(), TITLE);
  const framing = await open(teacher.host(await copied(page, "#share-iframe", /^<iframe/)));
  assert.equal(await framing.getAttribute("iframe", "title"), TITLE);
  const scripted = await open(teacher.host(await copied(page, "#share-script", /^<script/)));
  for (const scope of [
    offline,
    framing.frameLocator("iframe"),
    scripted,
    await open(await copied(page, "#share-link", /^http/)),
  ]) {
    await says(scope.locator(".title"), TITLE);
    await button(scope, "Hint (2)").waitFor();
    await clickAll(scope, pressesOf(answer));
    await says(part(scope, "clue"), CLUE);
  }

  await page.click("#share-sheet");
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("main"), await page.textContent("#sheet h2")], [false, TITLE]);
  assert.deepEqual(await page.locator("#sheet dd:visible").allTextContents(), ["3", CLUE, "2"]);
  const marks = await page.locator("#sheet table").last().locator("tr + tr td").allTextContents();
  assert.equal(marks.map((mark) => mark.slice(1) || "0").join(""), answer.presses.join(""));
});

test("from a file it warns about links and still exports; on a real host it does not warn", async () => {
  const page = await design(fileUrl("designer.html"));
  assert.equal(await page.isVisible("#local-warning"), true);
  await says(part(await open(`file://${await downloaded(page, "#share-file")}`), "count"), "Presses 0");

  const hosted = await design(site.url("designer.html").replace("127.0.0.1", "room.test"));
  assert.equal(await hosted.isVisible("#local-warning"), false);
  await hosted.click("#share-link");
  await says(hosted.locator("#share-note"), /^Copy the text below/);
});

test("a lock that is impossible, open, over its limit or unsafe cannot be exported", async () => {
  const page = await design();
  for (const [lock, cause] of [
    [{ puzzle: { board: ["10"] } }, /unsolvable/],
    [{ puzzle: { board: ["00"] } }, /already solved/],
    [{ puzzle: DIAGONAL, pressLimit: 2 }, /below the minimum/],
  ]) {
    await load(page, lock);
    await says(page.locator("#refusal"), cause);
    assert.equal(await page.locator(".ways button:enabled").count(), 0);
  }
  await page.fill("#pressLimit", "3");
  await eventually(() => page.locator(".ways button:enabled").count(), 5);
  await page.fill("#next", "javascript:alert(1)");
  await says(page.locator("#refusal"), /Link onward/);
  await page.fill("#next", "example.com/room2");
  await page.keyboard.press("Tab");
  await eventually(() => page.inputValue("#next"), "https://example.com/room2");
});

test("one click repairs an impossible board, never to the open one", async () => {
  const page = await design();
  await load(page, { puzzle: { board: Array(5).fill("00000") } });
  await page.getByText("draw your own").click();
  await clickAll(page.locator("#drawing"), [[0, 1]]);
  await page.click("#repair");
  await says(page.locator("#verdict"), /^Proven minimum: [1-9]/);
});

test("it warns of blind luck, and a press limit counts", async () => {
  const page = await design();
  await load(page, { puzzle: { board: ["101", "010", "101"] } });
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

test("the draft survives a reload, undo and a trip through its file", async () => {
  const page = await design();
  await page.locator("#clue").pressSequentially("Hello");
  await button(page, "Ring of eight").click();
  await eventually(async () => (await draft(page)).puzzle.board.length, 3);
  const saved = await draft(page);
  await page.click("#undo");
  await page.click("#undo");
  assert.equal(await page.inputValue("#clue"), "");
  await page.click("#redo");
  await page.click("#redo");
  await page.reload();
  await eventually(() => page.inputValue("#clue"), "Hello");

  const text = readFileSync(await downloaded(page, "#save", "json"), "utf8");
  const elsewhere = await design();
  await openFile(elsewhere, text);
  await eventually(() => draft(elsewhere), saved);
  await eventually(() => read(elsewhere.locator("#preview"), "puzzle"), saved.puzzle);
});

test("a frozen lock file of version 1 opens whole", async () => {
  const page = await design();
  const lock = JSON.parse(readFileSync("tests/frozen/lock-file-1.json", "utf8"));
  await load(page, lock);
  assert.deepEqual(JSON.parse(readFileSync(await downloaded(page, "#save", "json"), "utf8")), lock);
  assert.deepEqual([await page.inputValue("#lang"), await page.isChecked("#allowOpen")], ["zh-Hans", true]);
});

test("a bad file names its fault and leaves the draft alone", async () => {
  const page = await design();
  const before = await draft(page);
  for (const [text, cause] of [
    ["{", /not a saved draft, or it has been cut off/],
    ["[]", /not a saved draft/],
    ['{"puzzle":{"board":["10","1"]}}', /Row 2/],
    ['{"puzzle":{"board":["1"]},"clu":"x"}', /unknown field, “clu”/],
    ['{"version":2,"puzzle":{"board":["1"]}}', /version/],
    [await seal({ puzzle: DIAGONAL, clue: "Hidden" }), /sealed lock/],
  ]) {
    await openFile(page, text);
    await says(page.locator("#file-note"), cause);
    assert.deepEqual(await draft(page), before);
  }
});

test("two tabs edit one draft", async () => {
  const first = await design();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await says(second.locator("#verdict"), /Proven/);
  await first.fill("#clue", "From the first");
  await eventually(() => second.inputValue("#clue"), "From the first");
  await second.fill("#title", "From the second");
  await eventually(() => first.inputValue("#title"), "From the second");
  assert.equal((await draft(first)).clue, "From the first");
});

test("everyday refusals are in Chinese for a Chinese reader, beside their field", async () => {
  const page = await design();
  await chooseLanguage(page, "中文");
  await page.fill("#pressLimit", "2");
  await says(page.locator("#pressLimit + .fault"), /^[^a-z]*至少需要 5 次。$/);
});
