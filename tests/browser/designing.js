// What authors do in the designer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { downloaded } from "./support.js";

/** The designer as it is built for a published site, which is the test's server unless another is given. */
export const published = (site, address = site.url("")) =>
  site.host(readFileSync("dist/designer.html", "utf8").replace(/data-site="[^"]*"/, `data-site="${address}"`));

const PLACES = { script: "site", iframe: "site", link: "phones", qr: "phones", file: "computer", course: "course" };

/** Says where people will play, so that this way of sharing is offered. */
export const offer = (page, way) => page.check(`#places [value=${PLACES[way]}]`);

/** Shares by a link or a snippet, and returns it. */
export async function sharedText(page, way) {
  await offer(page, way);
  await page.locator("#shared").evaluate((field) => Object.assign(field, { value: "" }));
  await page.click(`#share-${way}`);
  await page.waitForFunction(() => shared.value);
  return page.inputValue("#shared");
}

/** Shares as a file or a course, and returns its path. */
export async function sharedFile(page, way = "file") {
  await offer(page, way);
  return downloaded(page, `#share-${way}`, way === "file" ? "html" : "zip");
}

/** Brings a picture made in the page to an element, by a drop or a paste. Its pixels are noise, which shrinks worst. */
export const bring = (page, selector, way, [width, height], isOpaque = true) =>
  page.locator(selector).evaluate(
    async (target, [way, width, height, isOpaque]) => {
      const tile = new OffscreenCanvas(512, 512).getContext("2d");
      tile.putImageData(
        new ImageData(
          new Uint8ClampedArray(1 << 20).map((_, at) => (at % 4 === 3 ? 255 : Math.imul(at * at, 0x9e3779b1) >>> 24)),
          512,
        ),
        0,
        0,
      );
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(tile.canvas, 0, 0, isOpaque ? width : width / 2, height);
      const blob = await context.canvas.convertToBlob({ type: isOpaque ? "image/jpeg" : "image/png" });
      const data = new DataTransfer();
      data.items.add(new File([blob], "photo", { type: blob.type }));
      const fields = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      target.focus();
      target.dispatchEvent(way === "drop" ? new DragEvent(way, fields) : new ClipboardEvent(way, fields));
    },
    [way, width, height, isOpaque],
  );

export async function assertInSight(locator) {
  const [{ y, height }, viewport] = [await locator.boundingBox(), locator.page().viewportSize()];
  assert.ok(height > 10 && y >= 0 && y + height <= viewport.height + 1);
}
