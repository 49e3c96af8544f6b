// The main flows, in each browser that is not Chromium. A browser is a driver with these methods:
//   goto(url), reload(), resize(width, height), close()
//   enterFrame(index)        goes into a frame, or to the top for null, as goto does too
//   evaluate(work, ...args)  calls a function, or its text, in that frame; values travel as JSON
//   clickAt([x, y])          clicks with the mouse, at a point of that frame
//   press(key)

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertFits, FRAMES, LOCKS, measure } from "../browser/fit.js";
import { inspect, OPEN, SHUT } from "../browser/haunted.js";
import { choosePicture, drawBoard } from "../browser/pictures.js";
import { CRYPT, sealRoom } from "../browser/rooms.js";
import { DIAGONAL, eventually, fileUrl, pressesOf, SCRIPT, scrambled, seal, serve, solve } from "../browser/support.js";
import { CRYPT_ANSWERS, escapeFromWithin } from "./crypt.js";
import { CLUE, HAUNTED_HOUSE, PLAIN_LOCK } from "./exported.js";
import { launchFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

const site = await serve();
const link = async () => site.url(`embed.html#lock=${await seal({ puzzle: DIAGONAL, clue: CLUE })}`);

describe("Firefox", () => flows(launchFirefox));
describe("WebKit", () => flows(launchWebKit));

function flows(launch) {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser?.close());

  /** Going by way of a blank page makes a change of the hash alone load the page too. */
  async function open(url, width = 1000, height = 900) {
    await browser.goto("about:blank");
    await browser.resize(width, height);
    await browser.goto(url);
  }

  const reaches = (work, expected) => eventually(() => browser.evaluate(work), expected);

  function shows(part, expected, tag = "lights-out") {
    const text = (tag, part) =>
      document.querySelector(tag)?.shadowRoot?.querySelector(`[part=${part}]:not([hidden])`)?.textContent ?? "";
    return eventually(() => browser.evaluate(text, tag, part), expected);
  }

  /** Clicks where the cell is, which must be within the viewport. */
  async function click(row, col) {
    await shows("count", /Presses/);
    const centre = (label) => {
      const { x, y, width, height } = document
        .querySelector("lights-out")
        .shadowRoot.querySelector(`[aria-label^="${label}"]`)
        .getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    await browser.clickAt(await browser.evaluate(centre, `Row ${row + 1}, column ${col + 1}:`));
  }

  async function playToTheEnd() {
    await shows("count", /Presses/);
    const puzzle = await browser.evaluate(() => document.querySelector("lights-out").puzzle);
    for (const [row, col] of pressesOf(await solve(puzzle))) await click(row, col);
  }

  for (const [place, address] of Object.entries({ served: site.url, "from a disk": fileUrl })) {
    test(`play, ${place}: the board is painted, pressed and solved, and its cells cannot be selected`, async () => {
      await open(address("index.html#board=100/010/001"));
      await shows("minimum", "Minimum from here 3");
      const look = () => {
        const canvas = document.querySelector("lights-out").shadowRoot.querySelector("[part=canvas]");
        const [red, green, , alpha] = canvas
          .getContext("2d")
          .getImageData(canvas.width * 0.42, canvas.height / 2, 1, 1).data;
        return [alpha === 255 && red > 150 && green < 100, getComputedStyle(canvas.parentNode).webkitUserSelect];
      };
      await reaches(look, [true, "none"]);
      for (const at of [0, 1, 2]) {
        await click(at, at);
        await shows("minimum", `Minimum from here ${2 - at}`);
      }
      const puzzle = scrambled(61);
      assert.deepEqual(await browser.evaluate((puzzle) => LightsOut.solve(puzzle), puzzle), await solve(puzzle));
    });
  }

  test("keys go on from the cell that was clicked", async () => {
    await open(await link());
    await click(0, 0);
    await click(1, 1);
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await browser.press(key);
    await shows("clue", CLUE);
  });

  test("a lock's link and its exported file lie inside a low window, open, and stay open", async () => {
    for (const url of [await link(), PLAIN_LOCK]) {
      await open(url, 800, 560);
      await shows("count", "Presses 0");
      const { faults, cell } = await browser.evaluate(measure);
      assert.deepEqual([faults, cell > 39], [[], true]);
      await playToTheEnd();
      await shows("clue", CLUE);
      await browser.reload();
      await shows("clue", CLUE);
    }
  });

  test("a lock with the author's pictures and words plays from its file", async () => {
    await open(HAUNTED_HOUSE, 800, 700);
    await reaches(inspect, SHUT);
    assert.deepEqual((await browser.evaluate(measure)).faults, []);
    await playToTheEnd();
    await reaches(inspect, OPEN);
  });

  test("the designer shows the theme's colours, and warns of none of them", async () => {
    await open(fileUrl("designer.html"), 1280, 900);
    const shown = () => [
      document.querySelector("#colour-on")?.value,
      document.querySelector("#unreadable").textContent,
    ];
    await reaches(shown, ["#f01d1d", ""]);
  });

  test("a lock fits each small frame, and tells its parent", async () => {
    const listener = "<script>onmessage = ({ data }) => (document.title = data.type)</script>";
    for (const [width, height] of FRAMES) {
      for (const lock of LOCKS) {
        const frame = `<iframe width="${width}" height="${height}" src="embed.html#lock=${lock.code}"></iframe>`;
        await open(site.host(listener + frame));
        await reaches(() => document.title, "lights-out-ready");
        await browser.enterFrame(0);
        assertFits(await browser.evaluate(measure), lock, [width, height]);
      }
    }
    await playToTheEnd();
    await browser.enterFrame(null);
    await reaches(() => document.title, "lights-out-solved");
  });

  test("a room is played to its ending, which a reload keeps", async () => {
    await open(site.url(`embed.html#room=${await sealRoom(CRYPT)}`));
    assert.match(await browser.evaluate(escapeFromWithin, CRYPT_ANSWERS), /Daylight at last/);
    await browser.reload();
    await shows("ending", /Daylight at last/, "lights-out-room");
  });

  const answer = () => document.querySelector("#answer").value;

  test("a picture is read", async () => {
    await open(site.url("index.html#mode=solve"));
    await browser.evaluate(`() => { window.drawBoard = ${drawBoard}; }`);
    await browser.evaluate(choosePicture, DIAGONAL.board);
    await reaches(answer, "100\n010\n001");
  });

  test("a CSP that blocks wasm is named", async () => {
    const headers = { "content-security-policy": "script-src 'self'" };
    await open(site.host(`${SCRIPT}<lights-out board="1"></lights-out>`, headers));
    await shows("error", /'wasm-unsafe-eval'/);
  });

  test("the address keeps up with more edits than WebKit lets it take", async () => {
    await open(site.url("index.html#mode=solve&board=00"));
    await reaches(answer, "00");
    const errors = await browser.evaluate(() => {
      const errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      const invert = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Invert");
      for (let times = 0; times < 151; times++) invert.click();
      return errors;
    });
    assert.deepEqual(errors, []);
    await reaches(() => location.hash, "#mode=solve&board=11");
  });
}
