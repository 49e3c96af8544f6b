// The engine of every iPhone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertFits, FRAMES, LOCKS, measure } from "./fit.js";
import { designHauntedHouse, inspect, OPEN, SHUT } from "./haunted.js";
import { choosePicture, drawBoard } from "./pictures.js";
import { CRYPT, CRYPT_ANSWERS, escapeFromWithin, sealRoom } from "./rooms.js";
import {
  DIAGONAL,
  downloaded,
  eventually,
  pressesOf,
  SCRIPT,
  says,
  scrambled,
  seal,
  serve,
  solve,
  withBrowser,
} from "./support.js";
import { launchWebKit } from "./webdriver.js";

const openInChromium = withBrowser();
const site = await serve();
const webkit = await launchWebKit();
after(() => webkit.close());

const shown = (part) =>
  webkit.evaluate(
    (part) =>
      document.querySelector("lights-out")?.shadowRoot?.querySelector(`[part=${part}]:not([hidden])`)?.textContent ??
      "",
    part,
  );
const started = () => eventually(() => shown("count"), /Presses/);

/** Clicks with the mouse where each cell of the answer is, which must be within the viewport. */
async function playToTheEnd() {
  await started();
  for (const [row, col] of pressesOf(
    await solve(await webkit.evaluate(() => document.querySelector("lights-out").puzzle)),
  )) {
    const centre = (label) => {
      const { x, y, width, height } = document
        .querySelector("lights-out")
        .shadowRoot.querySelector(`[aria-label^="${label}"]`)
        .getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    await webkit.clickAt(await webkit.evaluate(centre, `Row ${row + 1}, column ${col + 1}:`));
  }
}

test("play: the board is painted, pressed and solved, and its cells cannot be selected", async () => {
  await webkit.resize(1000, 900);
  await webkit.goto(site.url("index.html#board=100/010/001"));
  await eventually(() => shown("minimum"), "Minimum from here 3");
  const look = () => {
    const canvas = document.querySelector("lights-out").shadowRoot.querySelector("[part=canvas]");
    const [red, green, , alpha] = canvas
      .getContext("2d")
      .getImageData(canvas.width * 0.42, canvas.height / 2, 1, 1).data;
    return [alpha === 255 && red > 150 && green < 100, getComputedStyle(canvas.parentNode).webkitUserSelect];
  };
  await eventually(() => webkit.evaluate(look), [true, "none"]);
  await playToTheEnd();
  await eventually(() => shown("minimum"), "Minimum from here 0");
  assert.deepEqual(
    await webkit.evaluate((puzzle) => LightsOut.solve(puzzle), scrambled(61)),
    await solve(scrambled(61)),
  );
});

test("a lock's link and its exported file lie inside a low window, open, and stay open", async () => {
  const designer = await openInChromium(site.url("designer.html"));
  await says(designer.locator("#verdict"), /Proven/);
  await designer.fill("#clue", "你好 🦊");
  await webkit.resize(800, 560);
  for (const url of [
    site.url(`embed.html#lock=${await seal({ puzzle: DIAGONAL, clue: "你好 🦊" })}`),
    `file://${await downloaded(designer, "#share-file")}`,
  ]) {
    await webkit.goto(url);
    await started();
    const { faults, cell } = await webkit.evaluate(measure);
    assert.deepEqual([faults, cell > 39], [[], true]);
    await playToTheEnd();
    await eventually(() => shown("clue"), "你好 🦊");
    await webkit.reload();
    await eventually(() => shown("clue"), "你好 🦊");
  }
});

test("a lock with the author's pictures and words plays from its file", async () => {
  await webkit.resize(800, 700);
  await webkit.goto(await designHauntedHouse(await openInChromium(site.url("designer.html"))));
  await eventually(() => webkit.evaluate(inspect), SHUT);
  assert.deepEqual((await webkit.evaluate(measure)).faults, []);
  await playToTheEnd();
  await eventually(() => webkit.evaluate(inspect), OPEN);
});

test("a lock fits each small frame, and tells its parent", async () => {
  await webkit.resize(1000, 900);
  for (const [width, height] of FRAMES) {
    for (const lock of LOCKS) {
      const listener = "<script>onmessage = ({ data }) => (document.title = data.type)</script>";
      await webkit.goto(
        site.host(
          `${listener}<iframe width="${width}" height="${height}" src="embed.html#lock=${lock.code}"></iframe>`,
        ),
      );
      await eventually(() => webkit.evaluate(() => document.title), "lights-out-ready");
      await webkit.enterFrame(0);
      assertFits(await webkit.evaluate(measure), lock, [width, height]);
    }
  }
  await playToTheEnd();
  await webkit.enterFrame(null);
  await eventually(() => webkit.evaluate(() => document.title), "lights-out-solved");
});

test("a room is played to its ending, which a reload keeps", async () => {
  await webkit.goto(site.url(`embed.html#room=${await sealRoom(CRYPT)}`));
  assert.match(await webkit.evaluate(escapeFromWithin, CRYPT_ANSWERS), /Daylight at last/);
  await webkit.reload();
  const ending = () =>
    document.querySelector("lights-out-room")?.shadowRoot?.querySelector("[part=ending]")?.textContent ?? "";
  await eventually(() => webkit.evaluate(ending), /Daylight at last/);
});

test("a picture is read", async () => {
  await webkit.goto(site.url("index.html#mode=solve"));
  await webkit.evaluate(`() => { window.drawBoard = ${drawBoard}; }`);
  await webkit.evaluate(choosePicture, DIAGONAL.board);
  await eventually(() => webkit.evaluate(() => document.querySelector("#answer").value), "100\n010\n001");
});

test("a CSP that blocks wasm is named", async () => {
  await webkit.goto(
    site.host(`${SCRIPT}<lights-out board="1"></lights-out>`, { "content-security-policy": "script-src 'self'" }),
  );
  await eventually(() => shown("error"), /'wasm-unsafe-eval'/);
});

test("the address keeps up with more edits than WebKit lets it take", async () => {
  await webkit.goto(site.url("index.html#mode=solve&board=00"));
  await eventually(() => webkit.evaluate(() => document.querySelector("#answer").value), "00");
  const errors = await webkit.evaluate(() => {
    const errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    const invert = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Invert");
    for (let times = 0; times < 151; times++) invert.click();
    return errors;
  });
  assert.deepEqual(errors, []);
  await eventually(() => webkit.evaluate(() => location.hash), "#mode=solve&board=11");
});
