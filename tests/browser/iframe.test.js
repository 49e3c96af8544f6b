import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, clickDiagonal, DIAGONAL, eventually, part, says, seal, serve, withBrowser } from "./support.js";

const open = withBrowser();
const [site, parentSite, stranger] = [await serve(), await serve(), await serve()];
const LISTENER = '<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';
const link = async (fields) =>
  site.url(`embed.html#lock=${await seal({ puzzle: DIAGONAL, clue: "Hi", code: "42", allowOpen: true, ...fields })}`);
const framed = (host, src, attributes = 'height="600"') =>
  open(host.host(`${LISTENER}<iframe id="frame" ${attributes} src="${src}"></iframe>`));
const heard = (page) => page.evaluate(() => heard.map(({ type }) => type.replace("lights-out-", "")));
const send = (page, type, fields) =>
  page.evaluate((message) => frame.contentWindow.postMessage(message, "*"), { type: `lights-out-${type}`, ...fields });

test("sandboxed, with no storage, it tells and obeys its parent", async () => {
  const page = await framed(parentSite, await link(), 'height="600" sandbox="allow-scripts"');
  const frame = page.frameLocator("#frame");
  await clickDiagonal(frame);
  await eventually(() => heard(page), ["ready", "press", "press", "press", "solved"]);
  const [, first, , , solved] = await page.evaluate(() => heard);
  assert.deepEqual([solved.code, solved.count, first.row], ["42", 3, 0]);
  await send(page, "reset");
  await says(part(frame, "count"), "Presses 0");
  await send(page, "restore", { progress: first.progress });
  await says(part(frame, "count"), "Presses 1");
  await send(page, "open");
  await eventually(() => page.evaluate(() => heard.at(-1).forced), true);
});

test("it ignores a sibling frame", async () => {
  const page = await open(
    parentSite.host(
      `<iframe id="frame" height="600" src="${await link()}"></iframe><iframe src="${parentSite.host("")}"></iframe>`,
    ),
  );
  const frame = page.frameLocator("#frame");
  await cell(frame, 0, 0).click();
  await page.frames()[2].evaluate(() => parent.frames[0].postMessage({ type: "lights-out-open" }, "*"));
  await cell(frame, 0, 1).click();
  await says(part(frame, "count"), "Presses 2");
});

test("a lock with an origin tells and obeys that origin alone", async () => {
  const src = await link({ origin: `${parentSite.origin}/` });
  const early = `height="600" onload="this.contentWindow.postMessage({ type: 'lights-out-open' }, '*')"`;
  const allowed = await framed(parentSite, src, early);
  await eventually(() => heard(allowed), ["ready", "solved"]);

  const other = await framed(stranger, src, early);
  await cell(other.frameLocator("#frame"), 0, 0).waitFor();
  await send(other, "open");
  await clickDiagonal(other.frameLocator("#frame"));
  await says(part(other.frameLocator("#frame"), "clue"), "Hi");
  assert.deepEqual(await heard(other), []);
});

test("it fits its frame, closed and open", async () => {
  for (const size of ['width="300" height="340"', 'width="700" height="300"', 'width="280" height="700"']) {
    const page = await framed(
      parentSite,
      await link({ title: "A box", hints: 1, clue: "A long clue. ".repeat(100) }),
      size,
    );
    const fits = () =>
      page.frames()[1].evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const controls = document.querySelector("lights-out").shadowRoot.querySelector("[part=controls]");
        return (
          scrollWidth <= innerWidth &&
          scrollHeight <= innerHeight &&
          controls.getBoundingClientRect().bottom <= innerHeight
        );
      });
    await cell(page.frameLocator("#frame"), 0, 0).waitFor();
    assert.ok(await fits(), size);
    await clickDiagonal(page.frameLocator("#frame"));
    assert.ok(await fits(), size);
  }
});

test("as a link it keeps progress, and a cut-off link says so", async () => {
  const page = await open(await link());
  await cell(page, 0, 0).click();
  await page.reload();
  await says(part(page, "count"), "Presses 1");
  await page.goto(await link());
  await says(part(page, "count"), "Presses 0");

  const broken = await framed(parentSite, (await link()).slice(0, -9));
  await says(part(broken.frameLocator("#frame"), "error"), /cut off/);
  await eventually(() => heard(broken), ["error"]);
});
