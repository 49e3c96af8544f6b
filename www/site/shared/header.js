// The navigation and the language menu that the pages of the site share.

import { errors, site } from "../../generated/texts.js";
import { make } from "../../lib/dom.js";
import { recall, store } from "../../lib/storage.js";
import { addTexts, LANGUAGES, wordsFor } from "../../lib/words.js";
import { say, setLanguage } from "./language.js";
import { linkParameters } from "./link.js";

addTexts(site, errors);

const LANGUAGE_KEY = "lights-out:language";

const PAGES = /** @type {const} */ ([
  ["index.html#mode=play", "navPlay"],
  ["index.html#mode=solve", "navSolve"],
  ["designer.html", "navDesign"],
  ["room.html", "navRoom"],
]);

/** Each language, under its own name. */
export const languageOptions = () =>
  LANGUAGES.map((lang) => make("option", { value: lang, lang }, wordsFor(lang)("languageName")));

/** Call it once the page has added its own texts. */
export function showHeader() {
  const links = PAGES.map(([href, name]) => say(make("a", { href }), name));
  const menu = make("select", { class: "language", "data-label": "language" }, ...languageOptions());
  menu.onchange = () => {
    store(LANGUAGE_KEY, menu.value);
    setLanguage(menu.value);
  };
  const brand = make(
    "a",
    { href: PAGES[0][0], class: "brand" },
    make("img", { src: "icon.svg", alt: "" }),
    make("span", {}, "Lights Out"),
  );
  document.body.prepend(make("header", { class: "site" }, brand, make("nav", {}, ...links), menu));
  setLanguage(linkParameters().get("lang") ?? recall(LANGUAGE_KEY) ?? navigator.language);
  menu.value = document.documentElement.lang;

  const markCurrentPage = () => {
    const page = linkParameters().get("mode") === "solve" ? "solve" : document.body.dataset.page;
    for (const link of links)
      link.ariaCurrent = link.href.includes(`${page}`, link.href.lastIndexOf("/")) ? "page" : null;
  };
  markCurrentPage();
  addEventListener("hashchange", markCurrentPage);
}
