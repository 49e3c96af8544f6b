// With no network, the worker gives index.html in place of a page that is not kept.

import { showHeader, showPage } from "../shared/header.js";
import { byId } from "../shared/page.js";

/** The page that was asked for, if it is not this one. */
export const missedPage = location.pathname.match(/\/(embed|solver|designer|room)(\.html)?$/)?.[1];

/** Says that the page needs a network, and opens it once there is one. */
export function standIn() {
  document.body.dataset.page = missedPage;
  showHeader();
  for (const section of document.querySelectorAll("main > section"))
    section.toggleAttribute("hidden", section.id !== "offline");
  showPage();
  byId("button", "retry").onclick = () => location.reload();
  addEventListener("online", () => location.reload());
}
