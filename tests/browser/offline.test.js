// The site with no network, and when a new build comes.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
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
  withBrowser,
} from "./support.js";

const open = withBrowser();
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

const INDEX_FILES = ["icon.svg", "index", "index.css", "index.js"];

test("after one visit it can be installed, and Play and Solve work with no network", async () => {
  const site = await serve();
  const page = await open(site.url("index.html"), ALLOWED);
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
});

test("a new build takes over at the next visit, and one that is half uploaded is not kept", async () => {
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
