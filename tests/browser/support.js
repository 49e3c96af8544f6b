import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname } from "node:path";
import { after, afterEach } from "node:test";
import { launch } from "./launch.js";

export { generate, seal, solve } from "../../pkg/index.js";

export const DIAGONAL = { board: ["100", "010", "001"] };
export const SCRIPT = '<script src="lights-out.js"></script>';
export const fileUrl = (path) => new URL(`../../dist/${path}`, import.meta.url).href;

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
};

const scratch = mkdtempSync(`${tmpdir()}/lights-out-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** An empty folder, which goes when the test file ends. */
export const newFolder = () => mkdtempSync(`${scratch}/`);

/** Serves a folder from a subfolder on loopback, with any made-up host pages beside its files. */
export async function serve(folder = "dist") {
  const pages = new Map();
  const asked = [];
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace("/some/folder/", "") || "index.html";
    asked.push(name);
    const page =
      pages.get(name) ??
      (/^[\w./-]+\.\w+$/.test(name) && existsSync(`${folder}/${name}`) && { body: readFileSync(`${folder}/${name}`) });
    if (!page) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": `${TYPES[extname(name)]}; charset=utf-8`, ...page.headers })
      .end(page.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const origin = `http://127.0.0.1:${server.address().port}`;
  const url = (path) => `${origin}/some/folder/${path}`;
  const host = (html, headers) => {
    const name = `host-${pages.size}.html`;
    pages.set(name, { body: `<!doctype html><html lang="en"><link rel="icon" href="data:,"><body>${html}`, headers });
    return url(name);
  };
  return { origin, url, host, asked, stop: () => server.close().closeAllConnections() };
}

/**
 * Returns a function that opens a page in a fresh context of a Chromium, which starts when the file first needs it.
 * Each page records the element's events in `events` and `changes`. An uncaught error or an outside request fails the test.
 * `init` runs before each page's scripts. With `now`, the date stands at that moment, and `page.clock` can move time on.
 */
function withChromium(path, args = []) {
  let browser;
  const faults = [];
  after(async () => (await browser)?.close());
  afterEach(async () => {
    const contexts = (await browser)?.contexts() ?? [];
    await Promise.all(contexts.map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  return async (url, { init, now, ...options } = {}) => {
    // Where there is no GPU, emulating one costs more than painting without it.
    browser ??= launch(["--disable-gpu", "--disable-software-rasterizer", ...args], path);
    const context = await (await browser).newContext({
      viewport: { width: 1280, height: 900 },
      locale: "en",
      serviceWorkers: "block",
      ...options,
    });
    context.on("request", (request) => {
      if (!/^(file:|blob:|data:|http:\/\/(127\.0\.0\.1|localhost|room\.test):)/.test(request.url()))
        faults.push(`asked for ${request.url()}`);
    });
    await context.addInitScript(() => {
      window.events = [];
      for (const type of ["ready", "press", "solved", "error"]) {
        addEventListener(`lights-out-${type}`, ({ detail }) => events.push({ type, ...detail }));
      }
      window.changes = [];
      addEventListener("lights-out-change", ({ detail }) => changes.push(detail));
    });
    if (now) await context.clock.setFixedTime(now);
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(url);
    return page;
  };
}

/** Chromium's headless shell, where there is one: it builds no window for each page, which saves a third of the work. */
export const withBrowser = (args) => withChromium(process.env.CHROMIUM_SHELL || process.env.CHROMIUM, args);

/** The shell finds every page installable, and denies another site's frame no storage. Tests of those need this one. */
export const withWholeBrowser = (args) => withChromium(process.env.CHROMIUM, args);

/** For `init`: little time passes between two looks at the clock, so a busy machine runs into no time limit. */
export function patientClock() {
  const realNow = performance.now.bind(performance);
  let [last, time] = [0, 0];
  performance.now = () => {
    const now = realNow();
    time += Math.min(now - last, 15);
    last = now;
    return time;
  };
}

/** The same server under another name, which browsers count as another site. */
export const otherSite = (url) => url.replace("127.0.0.1", "localhost");

/** The designer's draft, as it is kept. */
export const draft = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("lights-out"));
    const drafts = database.transaction("drafts").objectStore("drafts");
    const [keys, values] = await Promise.all([drafts.getAllKeys(), drafts.getAll()].map(done));
    database.close();
    const stored = (key) => values[keys.indexOf(key)];
    return JSON.parse(JSON.stringify(stored("draft") ?? null), (_, part) =>
      part?.stored ? stored(part.stored) : part,
    );
  });

export const chooseDesignFile = (page, text) =>
  page.setInputFiles("#open + input", { name: "my.json", mimeType: "application/json", buffer: Buffer.from(text) });

const agreeToOpen = (dialog) => dialog.message().includes("my.json") && dialog.accept();

export const openDesignFile = (page, text) =>
  chooseDesignFile(page.off("dialog", agreeToOpen).on("dialog", agreeToOpen), text);

/** Opens a lock or a room in the designer. */
export async function loadDesign(page, design) {
  await openDesignFile(page, JSON.stringify({ version: 1, ...design }));
  await eventually(() => draft(page), JSON.parse(JSON.stringify({ version: 1, ...design })));
}

/** Axe finds nothing, and nothing scrolls sideways. */
export async function assertAccessible(page, name) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE}; 0`);
  // Describing and sending every node that passes would take longer than checking it.
  const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ["violations"] })).violations);
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" ")}`),
    [],
    name,
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} scrolls sideways`);
}

/** A second tab of the same browser. */
export async function anotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Clicks a button that downloads a file, and returns the file's path. */
export async function downloaded(page, selector, extension = "html", click = {}) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 90_000 }),
    page.click(selector, click),
  ]);
  // The suggested name is not used: outside a UTF-8 locale, Chromium drops one that is not ASCII.
  const path = `${newFolder()}/lock.${extension}`;
  await download.saveAs(path);
  return path;
}

export const chooseLanguage = (page, name) => page.locator("select.language").selectOption({ label: name });
export const part = (scope, name) => scope.locator(`[part=${name}]:visible`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const cell = (scope, row, col) => scope.getByRole("gridcell", { name: `Row ${row + 1}, column ${col + 1}:` });
export const eventsOf = (page, type) => page.evaluate((type) => events.filter((event) => event.type === type), type);
export const read = (element, name) => element.evaluate((element, name) => element[name], name);

/** Waits for a value that the page reaches by itself, and fails with the last one seen. */
export async function eventually(get, expected) {
  for (const end = Date.now() + 20_000; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    const actual = await get();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const says = (locator, expected) => eventually(() => locator.textContent(), expected);

/** The cells of a Result's presses, each as often as it is pressed. */
export const pressesOf = ({ presses }) =>
  presses.flatMap((digits, row) => [...digits].flatMap((times, col) => Array(Number(times)).fill([row, col])));

export async function clickAll(scope, cells) {
  for (const [row, col] of cells) await cell(scope, row, col).click();
}

export const clickDiagonal = (scope) => clickAll(scope, pressesOf({ presses: DIAGONAL.board }));

/** The canvas's colour, a little left of the centre of a cell of a square board. */
export const colourAt = (scope, side, row, col) =>
  part(scope, "canvas").evaluate(
    (canvas, [side, row, col]) => {
      const scale = canvas.width / (side + 0.2);
      return [...canvas.getContext("2d").getImageData((col + 0.35) * scale, (row + 0.6) * scale, 1, 1).data];
    },
    [side, row, col],
  );

/** Whether a cell is drawn lit, in the default theme. A blank canvas is neither lit nor unlit. */
export const looksLit = (scope, side, row, col) =>
  colourAt(scope, side, row, col).then(([red, green, , alpha]) =>
    alpha === 255 ? red > 150 && green < 100 : undefined,
  );

/** A fenced block of the docs, by the comment above it. */
export function example(file, name) {
  const block = readFileSync(file, "utf8").match(new RegExp(`<!-- example: ${name} -->\\n\`\`\`\\w*\\n([^]*?)\`\`\``));
  assert.ok(block, `${file} has no example named ${name}`);
  return block[1];
}

/** A solvable square board from seeded random presses, with the rule written out. At 123 it is too hard to prove. */
export function scrambled(side) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 0x7fffffff;
    return (state >> 12) & 1;
  };
  const presses = Array.from({ length: side }, () => Array.from({ length: side }, random));
  const light = (row, col) =>
    [
      presses[row][col],
      presses[row][col - 1],
      presses[row][col + 1],
      presses[row - 1]?.[col],
      presses[row + 1]?.[col],
    ].filter(Boolean).length % 2;
  return { board: presses.map((cells, row) => cells.map((_, col) => light(row, col)).join("")) };
}
