import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  chooseLanguage,
  clickAll,
  clickDiagonal,
  eventsOf,
  eventually,
  fileUrl,
  looksLit,
  part,
  read,
  says,
  serve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const diagonal = site.url("index.html#board=100/010/001");
const marked = (page) => page.getByRole("gridcell", { name: /press (this|\d times)/ });

test("mouse, touch and keyboard do the same and count the same", async () => {
  const ways = {
    mouse: clickDiagonal,
    touch: async (page) => {
      for (const at of [0, 1, 2]) await cell(page, at, at).tap();
    },
    keyboard: async (page) => {
      await cell(page, 0, 0).focus();
      for (const key of ["Enter", "ArrowUp", "ArrowDown", "ArrowRight", " ", "Control+End", "Enter"])
        await page.keyboard.press(key);
    },
  };
  for (const play of Object.values(ways)) {
    const page = await open(diagonal, { hasTouch: true });
    await play(page);
    assert.deepEqual(
      (await eventsOf(page, "press")).map(({ row, col, count }) => [row, col, count]),
      [
        [0, 0, 1],
        [1, 1, 2],
        [2, 2, 3],
      ],
    );
    await says(page.locator(".message:visible"), /Solved in 3 presses\. That is the minimum/);
  }
});

test("the board is one tab stop, and a screen reader hears the cells and each press", async () => {
  const page = await open(diagonal);
  await cell(page, 0, 0).press("Enter");
  await says(
    page.locator("#game [role=status]"),
    "Row 1, column 1 pressed: 3 changed, 4 lit. Presses 1 Minimum from here 2",
  );
  assert.equal(await cell(page, 0, 1).getAttribute("aria-label"), "Row 1, column 2: on");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("button:focus").textContent(), "Undo");
});

test("the canvas shows the lights, and previews a press on hover", async () => {
  const page = await open(diagonal, { reducedMotion: "reduce" });
  const isRed = (row, col) => looksLit(page, 3, row, col);
  await eventually(async () => [await isRed(0, 0), await isRed(0, 1)], [true, false]);
  const picture = () => part(page, "canvas").evaluate((canvas) => canvas.toDataURL());
  const still = await picture();
  await cell(page, 0, 0).hover();
  await eventually(async () => (await picture()) === still, false);
  await cell(page, 0, 0).click();
  await eventually(async () => [await isRed(0, 0), await isRed(0, 1)], [false, true]);
});

test("undo, redo, restart and a hint", async () => {
  const page = await open(diagonal);
  await cell(page, 0, 1).click();
  await says(part(page, "minimum"), /4$/);
  for (const [name, count] of [
    ["Undo", 0],
    ["Redo", 1],
    ["Restart", 0],
  ]) {
    await button(page, name).click();
    await says(part(page, "count"), `Presses ${count}`);
  }
  await button(page, "Hint").click();
  await marked(page).click();
  await says(part(page, "minimum"), /2$/);
  assert.equal(await marked(page).count(), 0);
});

test("the answer is ticked off, and recovers from a wrong press", async () => {
  const page = await open(diagonal);
  await button(page, "Show answer").click();
  await clickAll(page, [[0, 0]]);
  assert.equal(await marked(page).count(), 2);
  await clickAll(page, [[0, 2]]);
  for (const left of [3, 2, 1]) {
    await eventually(() => marked(page).count(), left);
    await marked(page).first().click();
  }
  await says(page.locator(".message:visible"), /Solved in 5 presses\. It can be done in 3/);
});

test("each preset is played to its end by the shown answer, and Next is one step harder", async () => {
  const page = await open(site.url("index.html#mode=free"));
  await button(page, "Show answer").click();
  const presets = await page.locator("#presets button").all();
  assert.equal(presets.length, 9);
  for (const preset of presets) {
    const started = (await eventsOf(page, "ready")).length;
    await preset.click();
    await eventually(async () => (await eventsOf(page, "ready")).length, started + 1);
    assert.equal(await preset.getAttribute("aria-pressed"), "true");
    const minimum = Number(await page.inputValue("#difficulty"));
    await button(page, "Show answer").click();
    for (let left = minimum; left > 0; left--) await marked(page).first().click();
    await says(page.locator(".message:visible"), /That is the minimum, with help\.$/);
    await page.click("#next");
    await says(part(page, "minimum"), `Minimum from here ${minimum + 1}`);
  }
});

test("size and rules deal a new board, as hard as there is", async () => {
  const page = await open(site.url("index.html#mode=free"));
  await page.fill("#difficulty", "16");
  await page.keyboard.press("Enter");
  await says(page.locator("#play-note"), /needs 16 presses\. This one needs 15/);
  await page.locator("#play").getByText("Size and rules").click();
  await page.locator("#play").getByLabel("Rows", { exact: true }).fill("7");
  await page.keyboard.press("Enter");
  await eventually(() => page.getByRole("gridcell").count(), 35);
  await page.locator("#play").getByLabel("Goal").selectOption("pattern");
  await page.getByText("Match this picture").waitFor();
});

test("from file://, a reload keeps the game and the address shares the start", async () => {
  const page = await open(fileUrl("index.html#mode=free"));
  for (const preset of ["Three states", "Levers and lamps"]) {
    await button(page, preset).click();
    await page.locator("[aria-pressed=true]", { hasText: preset }).waitFor();
    const start = await read(page.locator("#game"), "puzzle");
    await cell(page, 1, 0).click();
    const lights = await read(page.locator("#game"), "lights");
    await page.reload();
    await says(part(page, "count"), "Presses 1");
    assert.deepEqual(await read(page.locator("#game"), "lights"), lights);
    const friend = await open(page.url());
    await says(part(friend, "count"), "Presses 0");
    assert.deepEqual(await read(friend.locator("#game"), "puzzle"), start);
  }
});

test("a bad link says why, and the page still works", async () => {
  for (const [hash, cause] of [
    ["board=10/1", /Row 2: It has 1 cell/],
    ["puzzle={", /not valid JSON/],
    ["board=1&states=x", /States: It must be/],
  ]) {
    const page = await open(site.url(`index.html#${hash}`));
    await says(part(page, "error"), cause);
    await button(page, "New board").click();
    await says(part(page, "minimum"), /5$/);
  }
});

async function winByAnswer(page) {
  await button(page, "Show answer").click();
  while (!(await read(page.locator("#game"), "solved"))) await marked(page).first().click();
}

test("past the top difficulty, Next says that the hardest is beaten, and deals nothing easier", async () => {
  const page = await open(site.url("index.html#mode=free"));
  await button(page, "Levers and lamps").click();
  await page.fill("#difficulty", "9");
  await page.keyboard.press("Enter");
  await says(page.locator("#play-note"), /needs 9 presses\. This one needs 4/);
  await winByAnswer(page);
  await page.click("#next");
  await says(page.locator("#score"), /beaten the hardest/);
  assert.equal(await read(page.locator("#game"), "solved"), true);
  await page.click("#again");
  await says(part(page, "minimum"), "Minimum from here 4");
  assert.equal(await marked(page).count(), 0);
});

test("on a phone Next is on screen after a win, hands the focus to the board, and goes with a restart", async () => {
  const page = await open(diagonal, { viewport: { width: 360, height: 640 } });
  await clickDiagonal(page);
  await button(page, "Restart").click();
  await page.locator("#next").waitFor({ state: "hidden" });
  await clickDiagonal(page);
  const { y, height } = await page.locator("#next").boundingBox();
  assert.ok(y + height <= 640 && (await page.evaluate(() => scrollY)) === 0, `Next ends at ${y + height}`);
  await page.locator("#next").press("Enter");
  await says(part(page, "minimum"), "Minimum from here 4");
  assert.equal(await page.locator("[role=gridcell]:focus").count(), 1);
});

test("Back returns to the board before as it was left, and the bare address resumes", async () => {
  const page = await open(diagonal);
  await cell(page, 0, 0).click();
  await button(page, "Dials").click();
  await eventually(() => page.getByRole("gridcell").count(), 4);
  await page.goBack();
  await eventually(() => read(page.locator("#game"), "lights"), ["010", "110", "001"]);
  await page.goto(site.host(""));
  await page.goto(site.url("index.html"));
  await eventually(() => read(page.locator("#game"), "lights"), ["010", "110", "001"]);
});

const hashOf = (page) => page.evaluate(() => location.hash);

test("a typed field and a click on New board add one board to the history, with what was typed", async () => {
  const page = await open(diagonal);
  await page.locator("#play").getByText("Size and rules").click();
  await page.fill("#difficulty", "7");
  await page.click("#new-board", { delay: 100 });
  await says(part(page, "minimum"), "Minimum from here 7");
  assert.equal((await eventsOf(page, "ready")).length, 2);
  await cell(page, 0, 0).click();
  const played = await hashOf(page);
  for (const [rows, delay] of [
    [4, 0],
    [5, 200],
  ]) {
    await page.locator("#play").getByLabel("Rows", { exact: true }).fill(`${rows}`);
    await page.click("#new-board", { delay });
    await says(page.locator("#play-note"), "");
    assert.equal(await page.getByRole("gridcell").count(), 3 * rows);
  }
  for (const hash of [played, "#board=100/010/001"]) {
    await page.goBack();
    await eventually(() => hashOf(page), hash);
  }
});

test("New board passes over a half-played board, and where there is no other, keeps its progress", async () => {
  const page = await open(site.url("index.html#mode=free"));
  await button(page, "Levers and lamps").click();
  await page.fill("#difficulty", "4");
  await page.keyboard.press("Enter");
  await says(part(page, "minimum"), "Minimum from here 4");
  await cell(page, 1, 0).click();
  const entries = await page.evaluate(() => history.length);
  await page.click("#new-board");
  await says(page.locator("#play-note"), /goes on where you left it/);
  await says(part(page, "count"), "Presses 1");
  assert.equal(await page.evaluate(() => history.length), entries);

  // Six boards need two presses, so by chance alone the first would be back within a few deals.
  await page.fill("#difficulty", "2");
  for (let deals = 0; deals < 15; deals++) {
    await page.click("#new-board");
    await says(page.locator("#play-note"), "");
    await says(part(page, "count"), "Presses 0");
    if (deals === 0) await cell(page, 1, 0).click();
  }
});

test("levers and gears that are given more columns or rows reach every light", async () => {
  for (const preset of ["Levers and lamps", "Gears"]) {
    const page = await open(site.url("index.html#mode=free"));
    await button(page, preset).click();
    await page.locator("[aria-pressed=true]", { hasText: preset }).waitFor();
    await page.locator("#play").getByText("Size and rules").click();
    for (const [name, side, sizeOf] of [
      ["Columns", 8, (board) => board[0].length],
      ["Rows", 3, (board) => board.length],
      ["Columns", 3, (board) => board[0].length],
    ]) {
      await page.locator("#play").getByLabel(name, { exact: true }).fill(`${side}`);
      await page.keyboard.press("Enter");
      await eventually(async () => sizeOf((await read(page.locator("#game"), "puzzle")).board), side);
      const { board, wiring } = await read(page.locator("#game"), "puzzle");
      const reached = new Set(wiring.flatMap(({ lights }) => lights.map(([row, col]) => `${row},${col}`)));
      assert.equal(reached.size, board.join("").replaceAll("_", "").length, `${preset}, ${side} ${name}`);
    }
  }
});

test("a linked language goes along to every page, until another is chosen", async () => {
  const lang = (page) => page.locator("html").getAttribute("lang");
  const page = await open(site.url("index.html#mode=solve&board=10&lang=zh"));
  for (const name of ["求解", "游戏", "关卡", "设计", "求解"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator("main h1:visible").waitFor();
    await page.reload();
    await eventually(() => lang(page), "zh-Hans");
  }
  await chooseLanguage(page, "English");
  await page.reload();
  await says(page.locator("header [aria-current]"), "Solve");
});
