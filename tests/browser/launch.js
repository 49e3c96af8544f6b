import { chromium } from "playwright-core";

export function launch(args = []) {
  if (!process.env.CHROMIUM) throw new Error("Set CHROMIUM to the browser's path, or run this through ./build.sh.");
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic", ...args] });
}
