// Defines <lights-out>. On a server, and when it is defined already, this does nothing.

import { LightsOutElement } from "./element.js";

/** @typedef {LightsOutElement} Element */
/** @typedef {import("../types.js").ChangeDetail} ChangeDetail */
/** @typedef {import("../types.js").ErrorDetail} ErrorDetail */
/** @typedef {import("../types.js").PressDetail} PressDetail */
/** @typedef {import("../types.js").SolvedDetail} SolvedDetail */

if (globalThis.customElements && !customElements.get("lights-out"))
  customElements.define("lights-out", LightsOutElement);
