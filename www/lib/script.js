// The entry of dist/lights-out.js.

import "./element/index.js";
import { generate, parse, seal, solve } from "./index.js";

/** @type {any} */ (globalThis).LightsOut ??= { solve, parse, generate, seal };
