import assert from "node:assert/strict";
import { test } from "node:test";
import { published } from "./designing.js";
import { assertAccessible, clickAll, part, pressesOf, read, says, serve, solve, withBrowser } from "./support.js";
import { designMoonDial } from "./themed/moon-dial.js";

const open = withBrowser();
const [site, owner] = [await serve(), await serve()];
const style = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);

test("a lock made in the designer takes on an escape room's page, closed and open, on a phone and a desktop", async () => {
  const designer = await open(published(site));
  const url = owner.host(await designMoonDial(designer));
  await says(designer.locator("#unreadable"), "");
  for (const width of [360, 1280]) {
    const page = await open(url, { viewport: { width, height: 800 }, reducedMotion: "reduce" });
    const [lock, font] = [page.locator("lights-out"), await style(page.locator("h1"), "fontFamily")];
    await says(part(page, "goal"), "Darken all eight moons");
    assert.equal(await style(part(page, "goal"), "color"), await style(page.locator("h1"), "color"));
    await assertAccessible(page, `closed at ${width}`);
    const height = await read(lock, "offsetHeight");

    await clickAll(page, pressesOf(await solve(await read(lock, "puzzle"))));
    await says(part(page, "reward"), "ECLIPSE15");
    const link = page.getByRole("link", { name: "Book the study" });
    assert.equal(await link.getAttribute("href"), "https://example.com/book");
    assert.equal(await style(link, "backgroundColor"), "color(srgb 0.85098 0.713726 0.435294)");
    for (const text of [part(page, "title"), page.getByText("Well observed"), link])
      assert.equal(await style(text, "fontFamily"), font);
    assert.ok(await page.locator(".card").evaluate((card) => card.scrollHeight <= card.clientHeight + 1));
    assert.equal(await read(lock, "offsetHeight"), height);
    await assertAccessible(page, `open at ${width}`);
  }
});
