// What stands under the opened box after a win.

import { make } from "../../lib/dom.js";
import { pageWords } from "../shared/language.js";
import { byId } from "../shared/page.js";
import { starRow } from "./stars.js";

/** @typedef {{ name: string, act: () => void }} Choice */

/**
 * @typedef {object} Result
 * @property {number} [stars]
 * @property {(string | false | undefined)[]} [details]
 * @property {string | false} [advice] The small print that bears on this result.
 * @property {HTMLElement} [trophy]
 * @property {Choice} [again]
 * @property {Choice} [next]
 */

const card = byId("div", "result");
const game = byId("lights-out", "game");

/** A line breaks between these before it breaks within one. @param {(string | false | undefined)[]} texts */
export const facts = (texts) =>
  texts.flatMap((text) => (text ? [" ", make("span", { class: "fact" }, text)] : [])).slice(1);

/** @param {HTMLButtonElement} button @param {Choice} [choice] */
function offer(button, choice) {
  Object.assign(button, { hidden: !choice, textContent: choice?.name });
  button.onclick = () => choice?.act();
  // The key that made the last press may still be down.
  button.onkeydown = (event) => (event.repeat && event.key === "Enter" ? event.preventDefault() : undefined);
}

/** Puts the focus on the board's one tab stop. */
function focusBoard() {
  const cell = game.shadowRoot?.querySelector('[role="gridcell"][tabindex="0"]');
  /** @type {HTMLElement | undefined} */ (cell)?.focus({ preventScroll: true });
}

/** On a phone, what starts a game stands below the board, which may have been scrolled away. */
export function scrollToBoard() {
  if (game.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
}

/** @param {Result} [result] */
export function showResult(result) {
  const [wasHidden, hadFocus] = [card.hidden, card.contains(document.activeElement)];
  card.hidden = !result;
  game.classList.toggle("scored", !!result?.stars);
  if (!result && !wasHidden) scrollToBoard();
  if (!result) return hadFocus ? focusBoard() : undefined;
  const { stars, details = [], advice, trophy, again, next } = result;
  const milestone = Object.assign(byId("div", "milestone"), { hidden: !trophy });
  // Putting the same card in again would replay its entrance.
  if (milestone.textContent !== trophy?.textContent) milestone.replaceChildren(trophy ?? "");
  byId("p", "advice").textContent = advice || "";
  const starPlace = byId("span", "result-stars");
  if (wasHidden || starPlace.dataset.stars !== `${stars}`) starPlace.replaceChildren(stars ? starRow(stars) : "");
  starPlace.dataset.stars = `${stars}`;
  starPlace.ariaLabel = pageWords()("starsOf", { stars, total: 3 });
  starPlace.hidden = !stars;
  byId("p", "details").replaceChildren(...facts(details));
  byId("div", "score").hidden = !stars && details.length === 0;
  offer(byId("button", "again"), again);
  offer(byId("button", "next"), next);
  if (hadFocus || (wasHidden && stars && document.activeElement === game)) {
    if (!card.querySelector("button:focus:not([hidden])")) byId("button", next ? "next" : "again").focus();
  }
}
