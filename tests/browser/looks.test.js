// A lock's colours, font, reward, opening, size, sound and New team button.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  cell,
  clickDiagonal,
  DIAGONAL,
  eventsOf,
  eventually,
  example,
  part,
  read,
  SCRIPT,
  says,
  seal,
  serve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const STILL = { reducedMotion: "reduce" };
const THEMES = ["lockbox", "neon", "contrast", "bare", "candles", "windows"];
const SECRET = { puzzle: DIAGONAL, title: "The box", clue: "Under the mat", reward: "RAVEN-20", next: "on.html" };

const tag = async (fields, attributes = "") =>
  `<lights-out ${attributes} lock="${await seal({ ...SECRET, ...fields })}"></lights-out>`;

async function host(tags, options, headers) {
  const page = await open(site.host(SCRIPT + (await Promise.all(tags)).join(""), headers), options);
  await eventually(async () => (await eventsOf(page, "ready")).length, tags.length);
  return page;
}

const solveAll = (page) =>
  page
    .locator("lights-out")
    .evaluateAll((boxes) => boxes.map((box) => [0, 1, 2].map((at) => box.press(at, at)) && box.progress));
const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);

/** Runs on a plate. Each text's font, and its WCAG contrast with the background colours behind it. */
function textsOn(plate) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const luminance = (colours) => {
    for (const colour of ["#fff", ...colours]) Object.assign(pen, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((value) =>
      value < 11 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (element) =>
    element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : [];
  return [...plate.querySelectorAll(":not(.unseen)")]
    .filter((element) => element.firstChild?.data?.trim())
    .map((element) => {
      const { color, fontFamily } = getComputedStyle(element);
      const pair = [behind(element), [...behind(element), color]].map(luminance);
      return { text: element.textContent, fontFamily, contrast: Math.max(...pair) / Math.min(...pair) };
    });
}

test("a few colours and a font reach every text of every theme, readably, under a strict CSP", async () => {
  const palettes = [
    { plate: "#101814", text: "#d9c89a", on: "#e0a526", off: "#1d2a22" },
    { plate: "#f6efe2", text: "#4a2c1a", on: "#b3261e" },
    { plate: "#777" },
    { "label-background": "#5a3a1e", success: "#222" },
    { label: "#123" },
  ];
  const tags = palettes.flatMap((colours) =>
    THEMES.map((theme) => tag({ theme, art: { colours, font: "mono" } }, "new-team")),
  );
  const page = await host(tags, STILL, { "content-security-policy": example("docs/embedding.md", "csp").trim() });
  for (const isOpen of [false, true]) {
    if (isOpen) await solveAll(page);
    for (const [index, plate] of (await page.locator(".plate").all()).entries()) {
      const texts = await plate.evaluate(textsOn);
      assert.equal(texts.filter(({ text }) => ["RAVEN-20", "Go on →"].includes(text)).length, isOpen ? 2 : 0);
      const faulty = texts.filter(({ contrast, fontFamily }) => contrast < 4.5 || !fontFamily.includes("monospace"));
      assert.deepEqual(faulty, [], `${THEMES[index % THEMES.length]}, lock ${index}`);
    }
  }
});

test("the host's CSS wins over its art, and that over the lock's, colour by colour", async () => {
  const art = { colours: { plate: "#010101", text: "#f1f1f1", on: "#030303" }, font: "host" };
  const page = await host([tag({ art }, `art='{"colours": {"text": "#f2f2f2"}}'`)], STILL);
  await solveAll(page);
  const looks = async () => [
    await styleOf(page.locator(".plate"), "backgroundColor"),
    await styleOf(part(page, "title"), "color"),
    await styleOf(part(page, "reward"), "fontFamily"),
  ];
  await page.addStyleTag({ content: "body { font-family: cursive }" });
  assert.deepEqual(await looks(), ["rgb(1, 1, 1)", "rgb(242, 242, 242)", "cursive"]);
  await page.addStyleTag({ content: "body { --lights-out-text: #f3f3f3; --lights-out-font: fantasy }" });
  assert.deepEqual(await looks(), ["rgb(1, 1, 1)", "rgb(243, 243, 243)", "fantasy"]);
});

test("a reward is nowhere until the lock opens, and then wraps, is copied and comes with the event", async () => {
  const reward = "<b>RAVEN".repeat(25);
  const page = await host([tag({ reward }, 'id="box"')], { permissions: ["clipboard-read", "clipboard-write"] });
  const markup = () => page.evaluate(() => box.shadowRoot.innerHTML);
  assert.doesNotMatch(await markup(), /RAVEN/);
  await clickDiagonal(page);
  await says(part(page, "reward"), reward);
  assert.equal((await eventsOf(page, "solved"))[0].reward, reward);
  assert.ok(await page.locator(".card").evaluate((card) => card.scrollWidth <= card.clientWidth));
  await button(page, "Copy").click();
  await says(page.locator("[aria-live]"), "Copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), reward);
  await button(page, "Lock again").click();
  assert.doesNotMatch(await markup(), /RAVEN|Copied/);
});

test("each theme opens at its own size, with a movement that a restored opening leaves out", async () => {
  const fields = [
    ...THEMES.map((theme) => ({ theme, clue: "A long clue. ".repeat(100) })),
    { art: { backdrop: "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='9' height='5'/%3E" } },
    { words: { goal: "", rule: "", unlocked: "Open at last. ".repeat(8) } },
  ];
  const page = await host(fields.map((each) => tag(each)));
  for (const canvas of await page.locator("[part=canvas]").all()) await canvas.waitFor();
  const openings = await page.locator("lights-out").evaluateAll((boxes) =>
    boxes.map((box) => {
      const height = box.offsetHeight;
      const look = () => ({
        growth: box.offsetHeight - height,
        moves: box.shadowRoot.getAnimations().some((animation) => animation instanceof CSSAnimation),
      });
      for (const at of [0, 1, 2]) box.press(at, at);
      const [live, { progress }] = [look(), box];
      box.newGame();
      box.progress = progress;
      return { live, restored: look(), solved: box.solved };
    }),
  );
  const expected = { live: { growth: 0, moves: true }, restored: { growth: 0, moves: false }, solved: true };
  assert.deepEqual(openings, Array(fields.length).fill(expected));
});

test("a lock that comes open, or is made narrower while open, keeps its height on Lock again", async () => {
  const page = await host([tag({ hints: 3 }, 'id="box" storage-key="box"')], STILL);
  const height = () => page.evaluate(() => box.offsetHeight);
  const resize = (width) => page.setViewportSize({ width, height: 900 });
  const wide = await height();
  await resize(300);
  await page.locator(".cramped").waitFor();
  const narrow = await height();
  await solveAll(page);
  await page.reload();
  await part(page, "reward").waitFor();
  assert.equal(await height(), narrow);
  await resize(800);
  await eventually(height, wide);
  await button(page, "Lock again").click();
  assert.equal(await height(), wide);
});

test("an arrow leads past a long clue to the reward, and a short clue has none", async () => {
  const page = await host([tag({ clue: "A long clue. ".repeat(70) }), tag({})], STILL);
  await solveAll(page);
  const arrow = page.locator(".more:visible");
  await eventually(() => arrow.count(), 1);
  await eventually(() => arrow.evaluateAll((arrows) => arrows.map((arrow) => arrow.click()).length), 0);
  const [card, link] = await Promise.all(
    [page.locator(".card"), part(page, "next")].map((each) => each.first().boundingBox()),
  );
  assert.ok(link.y + link.height <= card.y + card.height);
});

test("a lock that is taken away no longer says that it is open", async () => {
  const page = await host([tag({}, 'id="box"')], STILL);
  await solveAll(page);
  await says(page.getByRole("status"), "Unlocked");
  await page.evaluate(() => box.removeAttribute("lock"));
  await says(page.getByRole("status"), "");
});

test("no theme shows before the lock's own is known", async () => {
  const init = "WebAssembly.compile = () => new Promise(() => {})";
  const page = await open(site.host(SCRIPT + (await tag({ theme: "candles" }))), { init });
  await page.getByText("Loading…").waitFor();
  assert.equal(await styleOf(page.locator(".plate"), "backgroundColor"), "rgba(0, 0, 0, 0)");
});

test("in every language the buttons have names of their own, which stay apart on the plate", async () => {
  const kinds = [
    'board="100/010/001"',
    'challenge board="100/010/001"',
    `lock="${await seal({ ...SECRET, hints: 3 })}"`,
  ];
  const tags = ["en", "de", "es", "fr", "zh"].flatMap((lang) =>
    ["width: 284px", "width: 330px", "width: 560px; height: 315px"].flatMap((style) =>
      kinds.map((kind) => `<lights-out lang="${lang}" style="${style}" ${kind}></lights-out>`),
    ),
  );
  const page = await host(tags, STILL);
  const faults = await page.locator("[part=controls]").evaluateAll((rows) =>
    rows.flatMap((row) => {
      const names = [...row.querySelectorAll("button:not([hidden]) span")];
      const { host } = row.getRootNode();
      const isFaulty = (name) => {
        const text = new Range();
        text.selectNodeContents(name);
        const { width, right } = text.getBoundingClientRect();
        const isRepeat = names.some((other) => other !== name && other.textContent === name.textContent);
        return isRepeat || width > name.parentNode.offsetWidth || right > host.getBoundingClientRect().right;
      };
      return names.filter(isFaulty).map((name) => `${name.textContent} (${host.style.cssText})`);
    }),
  );
  assert.deepEqual(faults, []);
});

test("a given height is filled in every state, and a large box makes everything larger", async () => {
  const page = await host([tag({}, 'id="box" style="display: block; width: 400px; height: 520px"')], STILL);
  const sizeOf = async (locator) => Object.values(await locator.boundingBox()).slice(2);
  const code = await read(page.locator("#box"), "lock");
  for (const lock of [null, "damaged", code]) {
    await page.evaluate((lock) => Object.assign(box, { lock }).solved, lock);
    assert.deepEqual(await sizeOf(page.locator(".plate")), [400, 520]);
  }
  for (const size of [
    [768, 1024],
    [1024, 768],
  ]) {
    await page.evaluate(([width, height]) => {
      box.style.cssText = `display: block; width: ${width}px; height: ${height}px`;
      box.newGame();
    }, size);
    const isLarge = async () =>
      (await sizeOf(part(page, "canvas")))[0] > 640 && (await sizeOf(button(page, "Undo")))[1] > 50;
    await eventually(isLarge, true);
    await solveAll(page);
    assert.deepEqual(await sizeOf(page.locator(".plate")), size);
    assert.ok(Number.parseFloat(await styleOf(page.locator(".card"), "fontSize")) > 30);
  }
});

test("the player's choice of sound wins over the lock's, in every element, and is remembered if it can be", async () => {
  for (const isStored of [true, false]) {
    const init = isStored ? undefined : "Storage.prototype.setItem = () => { throw new Error() }";
    const page = await host([tag({ sound: true }), tag({ sound: true }), tag({})], { init });
    const heard = () => button(page, "Sound").evaluateAll((buttons) => buttons.map((each) => each.ariaPressed).join());
    assert.equal(await heard(), "true,true,false");
    await button(page, "Sound").first().click();
    assert.equal(await heard(), "false,false,false");
    await page.reload();
    await eventually(heard, isStored ? "false,false,false" : "true,true,false");
  }
});

test("New team needs its attribute and its word, and asks first", async () => {
  const page = await host([tag({}, 'id="box" new-team'), tag({}), tag({ words: { newTeam: "" } }, "new-team")], STILL);
  assert.equal(await page.locator(".plain:visible").count(), 1);
  await solveAll(page);
  for (const [answer, solved] of [
    ["No, keep this game", true],
    ["Yes, start afresh", false],
  ]) {
    await button(page, "New team…").click();
    await button(page, answer).click();
    assert.equal(await read(page.locator("#box"), "solved"), solved);
  }
});

test("a challenge on a phone has one button for help, and its result lies in the open box", async () => {
  const board = '<main><title>Game</title><h1>Game</h1><lights-out challenge board="100/010/001"></lights-out></main>';
  const page = await host([board], { ...STILL, viewport: { width: 360, height: 700 } });
  const [help, hint] = [button(page, "Help"), button(page, "Hint")];
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    return [await hint.count(), await help.evaluate((help) => help.matches(":focus") && help.ariaExpanded)];
  };
  await help.focus();
  assert.deepEqual(await keys("Enter"), [1, "true"]);
  await assertAccessible(page, "help");
  assert.deepEqual(await keys("Tab", "Escape"), [0, "false"]);
  assert.deepEqual(await keys("Enter", "Tab", "Tab", "Enter"), [0, "false"]);
  assert.equal(await page.evaluate(() => changes.at(-1).hints), 1);

  await clickDiagonal(page);
  await says(part(page, "goal"), "Solved");
  await says(part(page, "clue"), "Solved in 3 presses. That is the minimum, with help.");
  await assertAccessible(page, "solved");
  await button(page, "Undo").click();
  await says(part(page, "goal"), "Turn every light off");
  await cell(page, 2, 2).click();
  await says(part(page, "goal"), "Solved");
  await page.setViewportSize({ width: 800, height: 700 });
  await eventually(async () => [await help.count(), await hint.count()], [0, 1]);
});
