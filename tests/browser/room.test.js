import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  chooseLanguage,
  clickAll,
  eventsOf,
  eventually,
  part,
  pressesOf,
  read,
  SCRIPT,
  says,
  serve,
  solve,
  withBrowser,
} from "./support.js";

const open = withBrowser();
const site = await serve();
const answer = async (page, id) => pressesOf(await solve(await read(page.locator(`#${id} lights-out`), "puzzle")));

async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.locator(`${selector}:focus`).count()) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reached ${selector}`);
}

test("the room is played to its end by keyboard alone, from what its clues say", async () => {
  const page = await open(site.url("room.html"));
  await part(page, "count").waitFor();
  for (const id of ["chest", "fuses", "dials"]) {
    await tabTo(page, `#${id} [role=gridcell]`);
    for (const [row, col] of await answer(page, id)) {
      const keys = ["Control+Home", ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"), "Enter"];
      for (const key of keys) await page.keyboard.press(key);
    }
    await tabTo(page, `#${id} .onward`);
    await page.keyboard.press("Enter");
  }
  const notes = await page.textContent("#notes");
  const numbers = "zero one two three four five six seven eight nine".split(" ");
  const digit = (thing) => numbers.indexOf(notes.match(new RegExp(`(\\w+) ${thing.toUpperCase()}`))[1].toLowerCase());
  const digits = notes
    .match(/asks for (\w+), then (\w+), then (\w+)/)
    .slice(1)
    .map(digit)
    .join("");

  await tabTo(page, "input");
  await page.keyboard.type(`${[...digits].reverse().join("")}\n`);
  await page.locator("#stuck").waitFor();
  await page.keyboard.press("Control+a");
  await page.keyboard.type(`${digits}\n`);
  await page.locator("#ending:focus").waitFor();

  const source = ["html", "js", "css"].map((type) => readFileSync(`dist/room.${type}`, "utf8")).join();
  const sentences = (await eventsOf(page, "solved")).flatMap(({ clue }) => clue.match(/[\w ]{15,}/g));
  assert.deepEqual(
    [...sentences, `"${digits}"`].filter((secret) => source.includes(secret)),
    [],
  );

  await page.reload();
  await page.locator("#ending").waitFor();
  page.on("dialog", (dialog) => dialog.accept());
  await page.click("#start-over");
  await says(part(page, "count"), "Presses 0");
  assert.equal(await page.locator("#notes li").count(), 0);
});

test("each language's locks have the same puzzles, hints and digits, and a clue of their own", async () => {
  const page = await open(site.host(`${SCRIPT}<lights-out id="box"></lights-out>`));
  const catalogues = readdirSync("www/locales").map((file) => JSON.parse(readFileSync(`www/locales/${file}`, "utf8")));
  for (const id of ["chest", "fuses", "dials"]) {
    const found = [];
    for (const { room } of catalogues) {
      await page.evaluate((lock) => Object.assign(box, { lock }), room.sealedLock[id]);
      const terms = [
        (await part(page, "controls").innerText()).match(/\d+/)[0],
        await page.locator(".plate").getAttribute("data-theme"),
      ];
      const puzzle = await read(page.locator("#box"), "puzzle");
      await page.evaluate((cells) => cells.map((cell) => box.press(...cell)), pressesOf(await solve(puzzle)));
      const { clue, code } = (await eventsOf(page, "solved")).at(-1);
      found.push({ clue, rest: JSON.stringify([puzzle, terms, code]) });
    }
    assert.deepEqual(
      [new Set(found.map(({ clue }) => clue)).size, [...new Set(found.map(({ rest }) => rest))]],
      [catalogues.length, [found[0].rest]],
    );
  }
});

test("later locks wait for earlier ones, and progress survives a reload and a change of language", async () => {
  const page = await open(site.url("room.html"));
  await button(page, "Fuse box").click();
  await page.getByText("A fuse is missing").waitFor();
  assert.equal(await page.getByRole("grid").count(), 0);
  await button(page, "Chest").click();
  await part(page, "count").waitFor();
  await clickAll(page, await answer(page, "chest"));
  await page.reload();
  await page.getByText("The fuse fits").waitFor();
  await chooseLanguage(page, "中文");
  await says(page.locator("#notes"), /保险丝/);
  await eventually(() => page.getByRole("gridcell").count(), 10);
});
