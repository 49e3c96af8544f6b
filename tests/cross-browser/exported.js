// Files that the designer exports in Chromium, for the other browsers to play.

import { sharedFile } from "../browser/designing.js";
import { designHauntedHouse } from "../browser/haunted.js";
import { launch } from "../browser/launch.js";
import { fileUrl, says } from "../browser/support.js";

export const CLUE = "你好 🦊";

async function designPlainLock(page) {
  await says(page.locator("#verdict"), /Proven/);
  await page.fill("#clue", CLUE);
  return `file://${await sharedFile(page)}`;
}

async function exported(design) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, locale: "en" });
    await page.goto(fileUrl("designer.html"));
    return await design(page);
  } finally {
    await browser.close();
  }
}

export const [PLAIN_LOCK, HAUNTED_HOUSE] = await Promise.all([designPlainLock, designHauntedHouse].map(exported));
