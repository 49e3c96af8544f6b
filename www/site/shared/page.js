/** @typedef {import("../../lib/element/element.js").LightsOutElement} LightsOutElement */
/** @typedef {import("../../lib/room/element.js").RoomElement} RoomElement */

/**
 * The page's element with this id. The pages are built together with their scripts, so it is there.
 * @template {keyof HTMLElementTagNameMap | "lights-out" | "lights-out-room"} Tag
 * @param {Tag} _tag
 * @param {string} id
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : Tag extends "lights-out" ? LightsOutElement : RoomElement}
 */
export const byId = (_tag, id) => /** @type {any} */ (document.getElementById(id));

/**
 * Keeps one child for each item. Those that are there stay, and so does the focus.
 * @param {HTMLElement} parent
 * @param {unknown[]} items
 * @param {(index: number) => HTMLElement} makeChild
 */
export function childrenOf(parent, items, makeChild) {
  while (parent.children.length > items.length) parent.lastChild?.remove();
  while (parent.children.length < items.length) parent.append(makeChild(parent.children.length));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}
