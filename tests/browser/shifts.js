// Measures how far a page jumps while it loads.

import { eventually } from "./support.js";

/** For `init`. Shifts are summed, which is stricter than the largest burst that browsers report. */
export function watchShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
  window.framesPass = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  };
  // The engine comes only after the page has been drawn without it.
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => framesPass(5).then(() => compile(bytes));
}

/** Loads a page whose script is held back until the rest has been painted. */
export async function loadScriptLate(page, url) {
  const held = [];
  await page.route(/\.js(\?|$)/, (route) => held.push(route), { times: 1 });
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  await eventually(() => held.length, 1);
  await held[0].continue();
}

/** The sum of the shifts, once something that `ready` selects has been painted. */
export async function shiftOnce(page, ready) {
  await page.locator(ready).filter({ visible: true }).first().waitFor();
  await page.waitForLoadState();
  return page.evaluate(() => framesPass(4).then(() => shift));
}
