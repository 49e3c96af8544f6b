// What the pages take from lights-out.js, which they load as any other site would.

import { INTERNALS } from "../lib/element/internals.js";

/** @import { Editing, Internals } from "../lib/element/internals.js" */
/** @typedef {import("../lib/element/element.js").LightsOutElement} LightsOutElement */

/** @type {typeof import("../lib/index.js")} */
export const { solve, parse, generate, seal } = /** @type {any} */ (globalThis).LightsOut;

/**
 * @param {Element} element
 * @param {Editing} [editing]
 * @returns {Internals}
 */
export const internalsOf = (element, editing) => /** @type {any} */ (element)[INTERNALS](editing);

/**
 * The page's element with this id. The pages are built together with their scripts, so it is there.
 * @template {keyof HTMLElementTagNameMap | "lights-out"} Tag
 * @param {Tag} _tag
 * @param {string} id
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : LightsOutElement}
 */
export const byId = (_tag, id) => /** @type {any} */ (document.getElementById(id));

/** @param {unknown} error */
export const messageOf = (error) => /** @type {Error} */ (error).message;
