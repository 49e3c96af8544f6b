import { chromium } from "playwright-core";

const DISABLED_FEATURES = [
  // Each new context would start three more renderers for these, which doubles the cost of a short test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // Each navigation would build a new frame and compositor, where the last page's can serve.
  "RenderDocument",
  // This list replaces Playwright's. Of that one, these keep the browser off the network,
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // and these keep navigation predictable.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];

export function launch(args = [], executablePath = process.env.CHROMIUM) {
  if (!executablePath) throw new Error("Set CHROMIUM to the browser's path, or run this through ./build.sh.");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", `--disable-features=${DISABLED_FEATURES}`, ...args],
  });
}
