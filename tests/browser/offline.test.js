// The site with no network, and when a new build comes.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertAccessible,
  cell,
  clickDiagonal,
  DIAGONAL,
  eventually,
  fileUrl,
  newFolder,
  part,
  says,
  seal,
  serve,
  withWholeBrowser,
} from "./support.js";

const open = withWholeBrowser();
const ALLOWED = { serviceWorkers: "allow" };
const code = await seal({ puzzle: DIAGONAL, clue: "Under the mat" });

/** The files that are kept, once the worker stands by and nothing more is being put by. */
const kept = (page) =>
  page.evaluate(async () => {
    const { held } = await navigator.locks.query();
    if (held.length > 0 || (await navigator.serviceWorker.getRegistration())?.active?.state !== "activated") return [];
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all
      .flat()
      .map(({ url }) => url.split("/").at(-1).split("?")[0])
      .sort();
  });

const INDEX_FILES = ["icon.svg", "icon.svg", "index", "index.css", "index.js", "solver"];

test("after one visit it can be installed, and Play and Solve work with no network", async () => {
  const site = await serve();
  // What is kept must not depend on resource timing, which a browser may withhold.
  const init = () => Object.assign(performance, { getEntriesByType: () => [] });
  const page = await open(site.url("index.html"), { ...ALLOWED, init });
  await eventually(() => kept(page), INDEX_FILES);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.name, manifest.startUrl], [[], "Lights Out", site.url("index.html")]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  site.stop();
  await page.goto(site.url("?from=home#board=100/010/001"));
  await says(part(page, "minimum"), /3/);
  assert.ok(await page.locator("header img").evaluate((icon) => icon.decode().then(() => icon.naturalWidth)));
  await page.goto(site.url("index.html#mode=solve&board=111/111/111"));
  await says(part(page, "minimum"), /5/);
  await page.goto(site.url("solver.html"));
  await says(page.locator("h1"), "The solver");
});

test("with no network, Design and Room say so under the header, which leads back to the game", async () => {
  const site = await serve();
  const page = await open(site.url("index.html#level=classic-2"), ALLOWED);
  await eventually(() => kept(page), INDEX_FILES);
  site.stop();
  for (const name of ["Design", "Room"]) {
    await page.getByRole("link", { name }).click();
    await says(page.locator("header [aria-current]"), name);
    await says(page.locator("h1:visible"), "No connection");
  }
  await assertAccessible(page, "a page that is not kept");
  await page.locator("header").getByRole("link", { name: "Play" }).click();
  await says(page.locator("#round"), "First lights · 2 of 8");
});

test("a new build takes over at the next visit, and one that is half uploaded is neither shown nor kept", async () => {
  const folder = newFolder();
  cpSync("dist", folder, { recursive: true });
  const site = await serve(folder);
  const page = await open(site.url("index.html#board=100/010/001"), ALLOWED);
  await eventually(() => kept(page), INDEX_FILES);

  function upload(build, isWhole) {
    const script = `window.build = ${build};${readFileSync("dist/index.js", "utf8")}`;
    const digest = createHash("sha256").update(script).digest("hex").slice(0, 12);
    const html = readFileSync("dist/index.html", "utf8").replace(/(?<=index\.js\?v=)\w+/, digest);
    writeFileSync(`${folder}/index.html`, html.replace("<html", `<html data-build="${build}"`));
    if (isWhole) writeFileSync(`${folder}/index.js`, script);
  }
  const builds = () => page.evaluate(() => [Number(document.documentElement.dataset.build ?? 1), window.build ?? 1]);
  async function visit() {
    const asked = site.asked.length;
    await page.reload();
    // Once for the visit, and once to put it by.
    await eventually(() => site.asked.slice(asked).filter((name) => name === "index.html").length, 2);
    await eventually(() => kept(page), INDEX_FILES);
  }

  upload(2, true);
  await cell(page, 0, 0).click();
  assert.deepEqual(await builds(), [1, 1]);
  await visit();
  assert.deepEqual(await builds(), [2, 2]);
  upload(3, false);
  await visit();
  assert.deepEqual(await builds(), [2, 2]);
  // A host that rewrites a script has a whole build, though not one that can be checked and kept.
  upload(4, true);
  appendFileSync(`${folder}/index.js`, "\n");
  await visit();
  assert.deepEqual(await builds(), [4, 4]);
  site.stop();
  await page.reload();
  assert.deepEqual(await builds(), [2, 2]);
  await says(part(page, "count"), /1/);
});

test("a lock's link reloads with no network, and fetches nothing else of the site, nor its script twice", async () => {
  const site = await serve();
  const page = await open(site.url(`embed.html#lock=${code}`), ALLOWED);
  await eventually(() => kept(page), ["embed", "embed.css", "embed.js", "lights-out-lock.js"]);
  assert.deepEqual(site.asked.sort(), [
    "embed.css",
    "embed.html",
    "embed.html",
    "embed.js",
    "lights-out-lock.js",
    "offline.js",
  ]);
  site.stop();
  await page.reload();
  await clickDiagonal(page);
  await says(part(page, "clue"), /Under the mat/);
});

test("a frame, a page from a disk and a host's own worker are left alone", async () => {
  const site = await serve();
  const init = () => {
    window.registered = 0;
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (address) {
      top.registered++;
      return register.call(this, address);
    };
  };
  const untouched = async (page) => {
    await clickDiagonal(page.frames().at(-1));
    assert.equal(await page.evaluate(() => registered + document.querySelectorAll("[rel=manifest]").length), 0);
  };
  await untouched(await open(fileUrl("index.html#board=100/010/001"), { ...ALLOWED, init }));
  const page = await open(site.host(`<iframe height="600" src="embed.html#lock=${code}"></iframe>`), {
    ...ALLOWED,
    init,
  });
  await untouched(page);
  // Any script will do for the host's worker.
  await page.evaluate(() =>
    navigator.serviceWorker.register("offline.js?host").then(() => navigator.serviceWorker.ready),
  );
  await page.goto(site.url(`embed.html#storage-key=&lock=${code}`));
  await untouched(page);
});

test("lasting storage is asked for at the first win, but not where that would prompt, nor in a frame", async () => {
  const site = await serve();
  const level = "index.html#level=classic-1";
  const init = () => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => top.asked++;
  };
  for (const [url, userAgent, expected] of [
    [site.url(level), undefined, 1],
    [site.url(level), "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", 0],
    [site.host(`<iframe width="600" height="800" src="${level}"></iframe>`), undefined, 0],
  ]) {
    const page = await open(url, { init, userAgent });
    const frame = page.frames().at(-1);
    await cell(frame, 2, 2).waitFor();
    assert.equal(await page.evaluate(() => asked), 0);
    await cell(frame, 2, 2).click();
    await frame.locator("#next").waitFor();
    assert.equal(await page.evaluate(() => asked), expected, `${url} ${userAgent}`);
  }
});
