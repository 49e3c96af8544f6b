import { icon, make } from "../dom.js";

/** @import { Words } from "../words.js" */

/** @type {(picture: import("../types.js").Picture, words: Words) => HTMLElement[]} */
function enlargeable({ src, alt = "" }, words) {
  const image = () => make("img", { src, alt, referrerpolicy: "no-referrer" });
  const close = make("button", { type: "button", title: words("close") }, icon("m5 5 14 14M19 5 5 19"));
  const dialog = make("dialog", { class: "enlarged", "aria-label": alt || words("enlarge") }, close);
  const opener = make(
    "button",
    { type: "button", class: "picture", title: words("enlarge"), "aria-haspopup": "dialog" },
    image(),
  );
  opener.onclick = () => {
    const large = image();
    dialog.replaceChildren(close, make("div", { tabindex: 0 }, large));
    dialog.onclick = ({ target }) => (target === large ? large.classList.toggle("zoomed") : dialog.close());
    dialog.showModal();
  };
  return [opener, dialog];
}

/** What an open lock gave up; nothing if it held no secret. @type {(note: import("./types.js").Note, words: Words) => HTMLElement[]} */
export const noteContents = ({ clue, picture, next }, words) => [
  ...(picture ? enlargeable(picture, words) : []),
  ...(clue ? [make("p", { dir: "auto" }, clue)] : []),
  // The room must stay open behind it.
  ...(next ? [make("a", { href: next, target: "_blank", rel: "noopener" }, words("next"))] : []),
];
