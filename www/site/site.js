// The navigation and the language switch that every page of the site shares.

import { make } from "../lib/dom.js";
import { recall, store } from "../lib/storage.js";
import { isChinese, localise, say } from "./language.js";
import { linkParameters } from "./link.js";

const LANGUAGE_KEY = "lights-out:language";

/** @type {[string, import("./language.js").Words][]} */
const PAGES = [
  ["index.html#mode=play", ["Play", "游戏"]],
  ["index.html#mode=solve", ["Solve", "求解"]],
  ["designer.html", ["Design", "设计"]],
  ["room.html", ["Room", "密室"]],
];

const links = PAGES.map(([href, words]) => say(make("a", { href }), words));
const switcher = make("button", { type: "button", class: "language" });

/** @param {string} lang */
function setLanguage(lang) {
  document.documentElement.lang = /^zh\b/i.test(lang) ? "zh-Hans" : "en";
  [switcher.lang, switcher.textContent] = isChinese() ? ["en", "English"] : ["zh-Hans", "中文"];
  for (const element of document.querySelectorAll("[data-zh]")) localise(/** @type {HTMLElement} */ (element));
}

function markCurrentPage() {
  const page = linkParameters().get("mode") === "solve" ? "solve" : document.body.dataset.page;
  for (const link of links)
    link.ariaCurrent = link.href.includes(`${page}`, link.href.lastIndexOf("/")) ? "page" : null;
}

switcher.onclick = () => {
  store(LANGUAGE_KEY, switcher.lang);
  setLanguage(switcher.lang);
};
const brand = make(
  "a",
  { href: PAGES[0][0], class: "brand" },
  make("img", { src: "icon.svg", alt: "" }),
  make("span", {}, "Lights Out"),
);
document.body.prepend(make("header", { class: "site" }, brand, make("nav", {}, ...links), switcher));
setLanguage(linkParameters().get("lang") ?? recall(LANGUAGE_KEY) ?? navigator.language);
markCurrentPage();
addEventListener("hashchange", markCurrentPage);
