// The navigation and the language menu that the pages of the site share.

import { errors, languages, site } from "../../generated/texts.js";
import { make } from "../../lib/dom.js";
import { recall, store } from "../../lib/storage.js";
import { addTexts, wordsFor } from "../../lib/words.js";
import { say, setLanguage } from "./language.js";
import { addressOf, linkParameters } from "./link.js";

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
  languages.map((lang) => make("option", { value: lang, lang }, wordsFor(lang)("languageName")));

/** Takes away starting.html, behind which a page has put itself together. */
export const showPage = () => document.getElementById("starting")?.remove();

/** Call it once the page has added its own texts. */
export function showHeader() {
  const links = PAGES.map(([href, name]) => say(make("a", { href }), name));
  const menu = make("select", { class: "language", "data-label": "language" }, ...languageOptions());
  /** The reader's own choice on this page, which wins over any address. @type {string | undefined} */
  let chosen;
  menu.onchange = () => {
    chosen = menu.value;
    store(LANGUAGE_KEY, chosen);
    followAddress();
  };
  const brand = make(
    "a",
    { href: PAGES[0][0], class: "brand" },
    make("img", { src: `${document.querySelector("link[rel=icon]")?.getAttribute("href")}`, alt: "" }),
    make("span", {}, "Lights Out"),
  );
  document.body.prepend(make("header", { class: "site" }, brand, make("nav", {}, ...links), menu));

  function followAddress() {
    if (chosen && linkParameters().has("lang"))
      history.replaceState(history.state, "", location.hash.replace(/([#&]lang=)[^&]*/, `$1${chosen}`));
    const parameters = linkParameters();
    setLanguage(chosen ?? parameters.get("lang") ?? recall(LANGUAGE_KEY) ?? navigator.language);
    menu.value = document.documentElement.lang;
    const page = parameters.get("mode") === "solve" ? "solve" : document.body.dataset.page;
    for (const link of links)
      link.ariaCurrent = link.href.includes(`${page}`, link.href.lastIndexOf("/")) ? "page" : null;
    for (const [link, hash] of ownLinks) link.hash = addressOf(hash).slice(1);
  }
  // A linked language and theme go along to wherever the site's own links lead.
  const ownLinks = [...document.querySelectorAll("a")]
    .filter((link) => link.matches('.site a, [href^="#"]:not([id])'))
    .map((link) => /** @type {const} */ ([link, link.hash.slice(1)]));
  followAddress();
  addEventListener("hashchange", followAddress);
}
