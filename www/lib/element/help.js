import { make } from "../dom.js";

/** @param {HTMLElement} opener */
const isOpen = (opener) => opener.getAttribute("aria-expanded") === "true";

/** @type {(opener: HTMLElement, opens?: boolean) => void} */
export const toggleHelp = (opener, opens = !isOpen(opener)) => opener.setAttribute("aria-expanded", `${opens}`);

/**
 * Folds the kinds of help behind one button. The style sheet shows that button only where room is short.
 * @type {(opener: HTMLElement, kinds: HTMLElement[]) => HTMLElement}
 */
export function foldedHelp(opener, kinds) {
  const list = make("div", {}, ...kinds);
  const element = make("div", { class: "help" }, opener, list);
  function close() {
    opener.focus();
    toggleHelp(opener, false);
  }
  list.onclick = close;
  element.onkeydown = (event) => {
    if (event.key !== "Escape" || !isOpen(opener)) return;
    // The host may have the element in a dialog, which would close too.
    event.preventDefault();
    close();
  };
  element.addEventListener("focusout", ({ relatedTarget }) => {
    // Safari gives a button no focus when it is pressed, so a focus that goes nowhere may be a choice.
    if (relatedTarget && !element.contains(/** @type {Node} */ (relatedTarget))) toggleHelp(opener, false);
  });
  toggleHelp(opener, false);
  return element;
}
