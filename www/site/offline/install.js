import { make } from "../../lib/dom.js";
import { canBeKept } from "./keep.js";

/** Lets the browser install the site. The links are added here, since a page from a disk would log an error for them. */
export function offerInstalling() {
  if (!canBeKept()) return;
  document.head.append(
    make("link", { rel: "manifest", href: "app/manifest.json" }),
    make("link", { rel: "apple-touch-icon", href: "app/icon-192.png" }),
  );
}
