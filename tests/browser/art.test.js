// A lock in its author's pictures and words.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  cell,
  clickDiagonal,
  colourAt,
  DIAGONAL,
  eventsOf,
  eventually,
  looksLit,
  part,
  SCRIPT,
  says,
  seal,
  serve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const plain = (colour, width = 10) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"><path d="M0 0h99v10H0z" fill="${colour}"/></svg>`)}`;
const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
// The hole has no place, and the others are out of their reading order.
const PLACES = [
  [[0, 1], 0.8, 0.25],
  [[1, 0], 0.2, 0.3],
  [[1, 1], 0.5, 0.75],
].map(([cell, x, y]) => ({ cell, x, y, size: 0.12 }));
const PLACED = {
  puzzle: { board: ["_1", "01"] },
  hints: 1,
  art: { lights: [plain("#00f"), plain("#f00")], backdrop: plain("#0f0", 20), places: PLACES },
};

async function host(lock, attributes = "", options = {}) {
  const code = await seal({ puzzle: DIAGONAL, ...lock });
  const page = await open(
    site.host(`${SCRIPT}<lights-out id="box" lock="${code}" ${attributes}></lights-out>`),
    options,
  );
  await page.waitForFunction(() => events.length > 0);
  return page;
}

const coloursAt = (page, points) =>
  part(page, "canvas").evaluate(
    (canvas, points) =>
      points.map(([x, y]) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data]),
    points,
  );

test("pictures are painted at their places on a backdrop that keeps its shape, at any size", async () => {
  const page = await host(PLACED);
  for (const width of [900, 240]) {
    await page.evaluate((width) => box.style.setProperty("width", `${width}px`), width);
    await eventually(
      () =>
        coloursAt(page, [
          [0.8, 0.25],
          [0.2, 0.3],
          [0.5, 0.75],
          [0.5, 0.2],
        ]),
      [RED, BLUE, RED, GREEN],
    );
    const canvas = await part(page, "canvas").boundingBox();
    assert.ok(
      Math.abs(canvas.width / canvas.height - 2) < 0.01 && canvas.width >= Math.min(width - 33, 730),
      `${canvas.width}`,
    );
    for (const {
      cell: [row, col],
      x,
      y,
      size,
    } of PLACES) {
      const box = await cell(page, row, col).boundingBox();
      const misses = [
        box.x + box.width / 2 - canvas.x - x * canvas.width,
        box.y + box.height / 2 - canvas.y - y * canvas.height,
        box.width - size * canvas.width,
      ];
      assert.ok(
        misses.every((miss) => Math.abs(miss) < 1),
        `${misses}`,
      );
    }
  }
  assert.equal(await page.getByRole("gridcell").count(), 3);
});

test("clicks and arrow keys follow the places", async () => {
  const page = await host(PLACED);
  await cell(page, 0, 1).focus();
  const visited = [];
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "End", "PageUp", "Home"]) {
    await page.keyboard.press(key);
    visited.push((await page.locator("[role=gridcell]:focus").getAttribute("aria-label")).match(/\d/g).join(""));
  }
  assert.deepEqual(visited, ["12", "21", "22", "21", "22", "21", "12"]);
  const { x, y, width, height } = await part(page, "canvas").boundingBox();
  for (const point of [
    [0.5, 0.2],
    [0.21, 0.33],
    [0.05, 0.95],
    [0.5, 0.75],
  ])
    await page.mouse.click(x + point[0] * width, y + point[1] * height);
  assert.deepEqual(
    (await eventsOf(page, "press")).map(({ row, col }) => [row, col]),
    [
      [1, 0],
      [1, 1],
    ],
  );
});

test("a picture that fails to load leaves the drawn light in its grid, and fires an error once", async () => {
  const places = [0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => ({ cell: [row, col], x: 0.5, y: 0.5, size: 0.1 })));
  const page = await host({
    art: { lights: [plain("#00f"), "missing.png"], backdrop: "data:image/png;base64,AAAA", places },
    picture: { src: "gone.png", alt: "A map" },
  });
  await eventually(async () => [await looksLit(page, 3, 0, 0), await colourAt(page, 3, 0, 1)], [true, BLUE]);
  await clickDiagonal(page);
  await eventually(
    async () => (await eventsOf(page, "error")).map(({ kind, field }) => `${kind} ${field}`),
    ["art", "art", "picture"].map((field) => `picture-failed ${field}`),
  );
});

test("the host's words and art win over the lock's, key by key, and do not restart the game", async () => {
  const words = {
    goal: "Snuff <b>every</b> candle",
    rule: "",
    presses: "Puffs",
    on: "burning",
    hints: "{count} clues {constructor}",
    pressed: "Puff: {lit} left.",
  };
  const page = await host(
    { words, hints: 2, lang: "de", art: { lights: [plain("#00f"), plain("#f00")] } },
    `words='{"presses": "Breaths"}'`,
  );
  await says(part(page, "goal"), words.goal);
  await button(page, "2 clues {constructor}").waitFor();
  await page.getByRole("gridcell", { name: "burning" }).first().click();
  await says(page.getByRole("status"), "Puff: 4 left. Breaths 1");
  assert.equal(await part(page, "rule").count(), 0);
  await page.evaluate((backdrop) => Object.assign(box, { words: { rule: "Blow" }, art: { backdrop } }), plain("#0f0"));
  await says(part(page, "rule"), "Blow");
  await says(part(page, "count"), "Puffs 1");
  await eventually(
    () =>
      coloursAt(page, [
        [0.02, 0.02],
        [0.5, 0.5],
      ]),
    [GREEN, RED],
  );
  assert.deepEqual(
    await page.evaluate(() => [box.words, JSON.parse(box.getAttribute("art")).backdrop === box.art.backdrop]),
    [{ rule: "Blow" }, true],
  );
});

test("faulty words and art are refused with their cause, by the element and by seal", async () => {
  for (const [name, value, kind] of [
    ["words", { gaol: "x" }, "unknown-field"],
    ["words", { goal: 7 }, "not-a-string"],
    ["words", ["x"], "not-an-object"],
    ["art", { lights: ["a.png"] }, "light-pictures"],
    ["art", { backdrop: "javascript:alert(1)" }, "bad-picture"],
    ["art", { places: PLACES }, "missing-place"],
  ]) {
    await assert.rejects(seal({ puzzle: DIAGONAL, [name]: value }), { kind, field: name });
    const page = await host({}, `${name}='${JSON.stringify(value)}'`);
    assert.deepEqual(await page.evaluate(() => events.map(({ kind, field }) => [kind, field])), [[kind, name]]);
    await page.evaluate((name) => box.removeAttribute(name), name);
    await says(part(page, "count"), "Presses 0");
  }
});

test("every text that a lock shows or speaks can be replaced", async () => {
  const keys = Object.keys(JSON.parse(readFileSync("www/locales/en.json", "utf8")).lock);
  const puzzle = {
    board: ["12_", "0__"],
    states: 3,
    goal: ["20_", "0__"],
    wiring: [
      {
        button: [1, 1],
        lights: [
          [0, 0],
          [0, 1],
        ],
      },
      { button: [1, 0], lights: [[1, 0]] },
    ],
  };
  const code = await seal({
    puzzle,
    hints: 2,
    pressLimit: 2,
    next: "a",
    reward: "1234",
    picture: { src: plain("red") },
    words: Object.fromEntries(keys.map((key) => [key, "§"])),
  });
  const page = await open(site.url(`embed.html#lock=${code}`));
  await part(page, "count").waitFor();
  const texts = await page.evaluate(() => {
    const box = document.querySelector("lights-out");
    const told = (root) =>
      [root.textContent, ...[...root.querySelectorAll("*")].flatMap((part) => [part.ariaLabel, part.title])].join("");
    const steps = [
      ["hint"],
      ["press", 1, 0],
      ["hint"],
      ["undo"],
      ["press", 1, 0],
      ["press", 1, 0],
      ["press", 1, 0],
      ["reset"],
      ["press", 1, 1],
    ];
    return [...steps.map(([name, ...cell]) => box[name](...cell) ?? told(box.shadowRoot)), box.solved && "§"];
  });
  for (const text of texts) assert.match(text, /^[^a-z]*§[^a-z]*$/i);
});

test("a sealed picture stays hidden until the lock opens, comes with the event, and can be enlarged", async () => {
  const picture = { src: plain("#123", 20), alt: 'The "map"' };
  const page = await host({ picture });
  assert.doesNotMatch(await page.evaluate(() => box.shadowRoot.innerHTML + JSON.stringify(events)), /map|data:/);
  await clickDiagonal(page);
  assert.deepEqual((await eventsOf(page, "solved"))[0].picture, picture);
  await button(page, picture.alt).click();
  const large = page.getByRole("dialog").getByRole("img", { name: picture.alt });
  assert.ok((await large.boundingBox()).width > 1000);
  await button(page, "Close").click();
  await button(page, "Lock again").click();
  assert.doesNotMatch(await page.evaluate(() => box.shadowRoot.innerHTML), /map|data:/);
});

test("in a small frame the sealed picture shrinks, so that the clue and the link onward show", async () => {
  const code = await seal({
    puzzle: DIAGONAL,
    title: "The box",
    clue: "The key lies where the path ends, under a stone.",
    next: "a",
    picture: {
      src: `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="600" height="900"/>')}`,
    },
  });
  for (const [width, height] of [
    [300, 340],
    [560, 315],
    [360, 640],
  ]) {
    const page = await open(
      site.host(`<iframe width="${width}" height="${height}" src="embed.html#lock=${code}"></iframe>`),
    );
    const frame = page.frameLocator("iframe");
    await clickDiagonal(frame);
    await eventually(
      () => part(frame, "picture").evaluate((picture) => picture.naturalWidth > 0 && picture.offsetHeight > 50),
      true,
    );
    assert.equal(
      await frame.locator(".card").evaluate((card) => card.scrollHeight - card.clientHeight),
      0,
      `${width}×${height}`,
    );
  }
});

test("bare is the board alone, on a transparent ground", async () => {
  const page = await host({ title: "Box", hints: 1, theme: "bare" });
  const boxOf = async (locator) => Object.values(await locator.boundingBox()).map(Math.round);
  assert.deepEqual(await boxOf(part(page, "canvas")), await boxOf(page.locator("#box")));
  assert.deepEqual([await page.locator(".plate").innerText(), await page.getByRole("button").count()], ["", 0]);
  const ground = await page
    .locator(".plate")
    .evaluate((plate) => [getComputedStyle(plate).backgroundColor, getComputedStyle(plate).backgroundImage]);
  assert.deepEqual(ground, ["rgba(0, 0, 0, 0)", "none"]);
});

test("flames flicker only while they are in sight and motion is wanted", async () => {
  const pictureLater = async (page) => {
    await page.clock.runFor(400);
    return part(page, "canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const flickers = async (page) => {
    const first = await pictureLater(page);
    return first !== (await pictureLater(page));
  };
  const page = await host({ theme: "candles" }, "", { now: new Date() });
  await eventually(() => flickers(page), true);
  await page.evaluate(() => box.style.setProperty("margin-top", "300vh"));
  await eventually(() => flickers(page), false);
  await page.evaluate(() => box.scrollIntoView());
  await eventually(() => flickers(page), true);
  const calm = await host({ theme: "candles" }, "", { now: new Date(), reducedMotion: "reduce" });
  await eventually(async () => (await colourAt(calm, 3, 0, 0.25))[3], 255);
  assert.equal(await flickers(calm), false);
});

test("in free play on a phone the controls take one row, in every language", async () => {
  for (const lang of ["en", "zh", "es", "fr", "de"]) {
    const page = await open(site.url(`index.html#board=100/010/001&lang=${lang}`), {
      viewport: { width: 360, height: 640 },
    });
    await part(page, "count").waitFor();
    const overflows = (row) =>
      [row, ...row.children].some((part) => part.scrollWidth > part.clientWidth + 1) || row.offsetHeight > 56;
    assert.equal(await part(page, "controls").evaluate(overflows), false, lang);
    assert.equal(await page.locator("#game .plate").getAttribute("lang"), lang.replace("zh", "zh-Hans"));
  }
});
