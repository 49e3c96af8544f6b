// What other people's pages do to a widget.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  cell,
  clickDiagonal,
  DIAGONAL,
  eventsOf,
  eventually,
  example,
  fileUrl,
  looksLit,
  newFolder,
  part,
  SCRIPT,
  says,
  scrambled,
  seal,
  serve,
  withBrowser,
} from "./support.js";

// This name leads to loopback, but the browser does not count it as secure: a stand-in for a LAN address.
const open = withBrowser(["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"]);
const [site, cdn] = [await serve(), await serve()];
const code = await seal({ puzzle: DIAGONAL, clue: "Under the mat", code: "42" });
const LOCK = `<lights-out id="box" lock="${code}"></lights-out>`;
const csp = (policy) => ({ "content-security-policy": policy });
const WASM = "script-src 'self' 'wasm-unsafe-eval'";

async function opens(scope) {
  await clickDiagonal(scope);
  await says(part(scope, "clue"), "Under the mat");
}

/** Counts the wasm compilations, the workers that are refused, and the slices that workers finish. */
const spy = () => {
  Object.assign(window, { compiled: 0, refusals: 0, workerSlices: 0 });
  WebAssembly.compile = new Proxy(WebAssembly.compile, {
    apply: (...call) => ++window.compiled && Reflect.apply(...call),
  });
  window.Worker = class extends Worker {
    constructor(url) {
      try {
        super(url);
      } catch (error) {
        window.refusals++;
        throw error;
      }
      this.addEventListener("error", () => window.refusals++);
      this.addEventListener("message", ({ data }) => data.value && window.workerSlices++);
    }
  };
};

/** Runs a long search until a worker does some of it, or it has gone on after a refusal, and says which. */
const usesWorker = (page) =>
  page.evaluate(async (puzzle) => {
    const stop = new AbortController();
    let reports = 0;
    const onProgress = ({ status }) =>
      status === "unproven" && (workerSlices > 0 || (refusals > 0 && ++reports === 5)) && stop.abort();
    const options = { signal: stop.signal, onProgress, timeLimit: 60 };
    const error = await LightsOut.solve(puzzle, options).catch((error) => error);
    return error.name === "AbortError" ? workerSlices > 0 : error;
  }, scrambled(123));

test("the script has no syntax that would keep Safari 15 from saying that it is too old", () => {
  const script = readFileSync("dist/lights-out.js", "utf8");
  assert.match(script, /too old/);
  assert.doesNotMatch(script, /static\s*\{|\(\?<[=!]/);
});

test("the host's text styles and direction do not reach the lock", async () => {
  const lock = await seal({ puzzle: DIAGONAL, clue: "sWordFish", hints: 1 });
  const styles =
    "text-transform: uppercase; white-space: nowrap; font-style: italic; word-spacing: 2em; text-indent: 3em";
  const element = `<lights-out lock="${lock}" style="width: 260px"></lights-out>`;
  const page = await open(
    site.host(`${SCRIPT}<div id="plain">${element}</div><div id="styled" dir="rtl" style="${styles}">${element}</div>`),
  );
  const layout = async (id) => {
    await cell(page.locator(id), 0, 0).waitFor();
    return page
      .locator(`${id} .plate`)
      .evaluate((plate) =>
        [...plate.querySelectorAll("[part], b, button")].map((part) => [
          part.offsetLeft,
          part.offsetWidth,
          part.scrollWidth,
          part.textContent,
        ]),
      );
  };
  assert.deepEqual(await layout("#styled"), await layout("#plain"));
  await clickDiagonal(page.locator("#styled"));
  assert.equal(await part(page, "clue").innerText(), "sWordFish");
});

test("it asks for nothing, from any host, and compiles the wasm once for all elements and workers", async () => {
  const script = `<script src="${cdn.url("lights-out.js")}"></script>`;
  const page = await open(site.host(`${script}${LOCK}<lights-out board="1"></lights-out>`), { init: spy });
  await opens(page.locator("#box"));
  assert.equal(await usesWorker(page), true);
  assert.deepEqual(
    await page.evaluate(() => [compiled, performance.getEntriesByType("resource").map(({ name }) => name)]),
    [1, [cdn.url("lights-out.js")]],
  );
});

test("from file://, with a worker", async () => {
  const path = `${newFolder()}/page.html`;
  writeFileSync(path, `<script src="${fileUrl("lights-out.js")}"></script>${LOCK}`);
  const page = await open(`file://${path}`, { init: spy });
  await opens(page);
  assert.equal(await usesWorker(page), true);
});

for (const [name, policy, hasWorker] of [
  ["the docs' strict CSP", example("docs/embedding.md", "csp").trim(), true],
  ["a CSP that blocks workers", `default-src 'none'; ${WASM}`, false],
  ["Trusted Types", `${WASM}; worker-src blob:; require-trusted-types-for 'script'`, false],
]) {
  test(`under ${name} it is styled, opens and searches`, async () => {
    const page = await open(site.host(SCRIPT + LOCK, csp(policy)), { init: spy });
    await eventually(
      () => page.locator(".plate").evaluate((plate) => getComputedStyle(plate).backgroundColor),
      "rgb(185, 190, 196)",
    );
    await opens(page);
    assert.equal(await usesWorker(page), hasWorker);
  });
}

test("a CSP that blocks wasm gets a message with both cures, and the iframe cure works", async () => {
  const frame = `<iframe height="600" src="${cdn.url(`embed.html#lock=${code}`)}"></iframe>`;
  const page = await open(
    site.host(SCRIPT + LOCK + frame, csp(`default-src 'none'; script-src 'self'; frame-src ${cdn.origin}`)),
  );
  await says(part(page, "error"), /'wasm-unsafe-eval'.*iframe/);
  assert.equal((await eventsOf(page, "error")).length, 1);
  await opens(page.frameLocator("iframe"));
});

test("a browser without WebAssembly, or too old, is told so", async () => {
  for (const [init, cause] of [
    ["delete window.WebAssembly", /WebAssembly is switched off/],
    ["delete window.DecompressionStream", /too old/],
    ["WebAssembly.validate = () => false; WebAssembly.compile = () => Promise.reject(new Error())", /too old/],
  ]) {
    await says(part(await open(site.host(SCRIPT + LOCK), { init }), "error"), cause);
  }
});

test("on plain http, without crypto.subtle, it seals and opens", async () => {
  const page = await open(site.host(`${SCRIPT}<lights-out id="box"></lights-out>`).replace("127.0.0.1", "room.test"));
  assert.equal(await page.evaluate(() => crypto.subtle), undefined);
  await page.evaluate(
    async (puzzle) => box.setAttribute("lock", await LightsOut.seal({ puzzle, clue: "Under the mat" })),
    DIAGONAL,
  );
  await opens(page);
});

test("the game survives being moved, hidden, resized and transformed", async () => {
  const page = await open(site.host(`${SCRIPT}${LOCK}<div id="other" hidden style="margin: 90px 200px"></div>`));
  await cell(page, 0, 0).click();
  await page.evaluate(() => other.append(box));
  await page.evaluate(() => other.removeAttribute("hidden"));
  await page.evaluate(() => box.setAttribute("style", "width: 240px; transform: scale(1.3) rotate(20deg)"));
  await eventually(async () => [await looksLit(page, 3, 0, 1), await looksLit(page, 3, 0, 0)], [true, false]);
  await cell(page, 1, 1).click();
  await page.evaluate(() => box.setAttribute("style", "zoom: 0.6; direction: rtl"));
  await cell(page, 2, 2).click();
  assert.deepEqual(await page.evaluate(() => events.map(({ type }) => type)), [
    "ready",
    "press",
    "press",
    "press",
    "solved",
  ]);
});

test("a click on a large scaled board is measured where it falls", async () => {
  const page = await open(
    site.host(`${SCRIPT}<lights-out id="box" board="${scrambled(40).board.join("/")}"></lights-out>`),
  );
  await button(page, "Hint").waitFor();
  await page.evaluate(() => box.setAttribute("style", "margin: 120px; transform: scale(1.25)"));
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  await page.mouse.click(x + width * (33.5 / 40), y + height * (20.5 / 40));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.deepEqual(
    (await eventsOf(page, "press")).map(({ row, col }) => [row, col]),
    [
      [20, 33],
      [21, 33],
    ],
  );
});

test("the canvas follows its size and the pixel ratio", async () => {
  const page = await open(site.host(SCRIPT + LOCK), { deviceScaleFactor: 2 });
  const ratio = () =>
    part(page, "canvas").evaluate((canvas) => Math.round((canvas.width / canvas.clientWidth) * 10) / 10);
  await eventually(ratio, 2);
  await page.evaluate(() => box.setAttribute("style", "width: 200px"));
  await eventually(ratio, 2);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 1000,
    height: 900,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await eventually(ratio, 3);
});
