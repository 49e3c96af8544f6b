// Defines <lights-out>. On a server this does nothing, and when it is defined already, it only offers its engine.

import { rank } from "../../generated/engine.js";
import { loadEngine } from "../engine/load.js";
import { offerEngine } from "../engine/shared.js";
import { LightsOutElement } from "./element.js";

/** @typedef {LightsOutElement} Element */
/** @typedef {import("../types.js").ChangeDetail} ChangeDetail */
/** @typedef {import("../types.js").ErrorDetail} ErrorDetail */
/** @typedef {import("../types.js").PressDetail} PressDetail */
/** @typedef {import("../types.js").SolvedDetail} SolvedDetail */

if (globalThis.customElements) {
  offerEngine({ rank, load: loadEngine });
  if (!customElements.get("lights-out")) customElements.define("lights-out", LightsOutElement);
}
